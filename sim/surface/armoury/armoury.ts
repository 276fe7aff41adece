import { copyTile } from '../../math/tiles/geometry.ts';
import { compileScripts } from '../../weapons/language/compiler.ts';
import { openMachine, stepMachine } from '../../weapons/machine/machine.ts';
import { createMachineState } from '../../weapons/machine/state.ts';
import { MAX_ACTION_POINTS } from '../../weapons/types.ts';
import type { Moon } from '../state.ts';
import { podId } from '../types.ts';
import { armUnit, stepArmedUnit } from './armed-units.ts';
import { checkNamedItems } from './check.ts';
import { restockCrates } from './crates.ts';
import { podLoadout, takeItem } from './loadout.ts';
import { moonArena } from './moon-arena.ts';
import { aimPicker, stepPodWeapons } from './pod-weapons.ts';
import type { ArmouryPlan } from './sortie.ts';
import type { Armoury, ArmouryState, PodLoadout } from './state.ts';

/** @throws DataError if the scripts have a mistake, or lack an item that the sortie names. */
export function createArmoury(moon: Moon, plan: ArmouryPlan): Armoury {
  const state: ArmouryState = {
    machine: createMachineState(),
    pods: [],
    units: [],
    crates: plan.crates.map((crate) => ({ ...crate, at: copyTile(crate.at) })),
    racked: [],
    warned: false,
  };
  const armoury = openArmoury(moon, state, plan);
  checkNamedItems(moon.host.plan, armoury.machine.program);
  restockCrates(armoury);
  for (const { id, weapon } of moon.teams?.unitsById.filter(Boolean) ?? []) {
    if (weapon) state.units.push(armUnit(armoury.machine, id, weapon));
  }
  return armoury;
}

export function openArmoury(moon: Moon, state: ArmouryState, plan: ArmouryPlan): Armoury {
  const program = compileScripts(moon.host.weapons);
  return { state, plan, machine: openMachine(state.machine, program, moonArena(moon, state)) };
}

export function armPod({ state, plan, machine }: Armoury, seat: number): void {
  const loadout: PodLoadout = {
    actor: podId(seat),
    items: [],
    selected: 0,
    actionPoints: MAX_ACTION_POINTS,
    seat,
    reloads: plan.reloads,
    picker: null,
  };
  for (const id of plan.carried) {
    // The scripts may have been edited since the sortie was checked.
    const type = machine.program.items.get(id);
    if (type && !type.isStatic) takeItem(machine, loadout, type);
  }
  loadout.selected = 0;
  state.pods.push(loadout);
}

export function isAiming({ armoury }: Moon, seat: number): boolean {
  return armoury !== null && podLoadout(armoury, seat).picker !== null;
}

/** A tick on which time waits, and only the cursor moves. Returns false if nobody is aiming. */
export function stepAiming({ host }: Moon, { state, machine }: Armoury): boolean {
  for (const loadout of state.pods) {
    if (!loadout.picker) continue;
    aimPicker(machine, loadout, loadout.picker, host.controlsOf(loadout.seat));
    return true;
  }
  return false;
}

export function stepArmoury(moon: Moon, armoury: Armoury): void {
  const { state, machine } = armoury;
  const { host, teams } = moon;
  if (!state.warned)
    for (const text of machine.program.warnings) host.emit({ event: 'script-warning', text });
  state.warned = true;
  stepMachine(machine);
  if (teams) for (const loadout of state.units) stepArmedUnit(machine, teams, loadout);
  for (const loadout of state.pods) stepPodWeapons(moon, armoury, loadout);
}
