// What a pilot does with scripted items: picks them up, uses them, aims them and reloads them.
import { type Controls, wasPressed } from '../../controls.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { findItem } from '../../weapons/language/compiler.ts';
import {
  cancelChoice,
  chooseTile,
  isActorHeld,
  isChoosing,
  reloadItem,
  tileChoices,
  useItem,
  type WeaponMachine,
} from '../../weapons/machine/machine.ts';
import { clearanceOf } from '../pod.ts';
import { isAtLarge, localPodTile, type Moon, podPilot, soundOnMoon } from '../state.ts';
import { FUEL_CAPACITY } from '../types.ts';
import { describeCrate, takeCrate } from './crates.ts';
import { canAfford, recoverPoints, takeItem } from './loadout.ts';
import { unitsOnTile } from './moon-arena.ts';
import { createPicker, steerPicker } from './picker.ts';
import type { Crate } from './sortie.ts';
import type { Armoury, Picker, PodLoadout } from './state.ts';
import { WEAPON_CEILING_TILES } from './types.ts';

const POINTS_PER_TICK = 3.75 / TICKS_PER_SECOND;

export function stepPodWeapons(moon: Moon, { state, machine }: Armoury, loadout: PodLoadout): void {
  const { actor, seat } = loadout;
  const pilot = podPilot(moon, seat);
  const controls = moon.host.controlsOf(seat);
  recoverPoints(loadout, POINTS_PER_TICK);
  if (isAtLarge(pilot)) {
    const crate = takeCrate(state, pilot.pod);
    if (crate) unpack(moon, machine, loadout, crate);
    if (loadout.picker) aimPicker(machine, loadout, loadout.picker, controls);
    else obey(moon, machine, loadout, controls);
  } else {
    cancelChoice(machine, actor);
  }
  if (!isChoosing(machine, actor)) loadout.picker = null;
  else {
    loadout.picker ??= createPicker(
      localPodTile(moon, pilot),
      pilot.pod.heading,
      tileChoices(machine, actor),
      (tile) => unitsOnTile(moon, tile).some(({ side }) => side === 'enemy'),
    );
  }
}

export function aimPicker(
  machine: WeaponMachine,
  loadout: PodLoadout,
  picker: Picker,
  controls: Controls,
): void {
  steerPicker(picker, controls);
  if (wasPressed(controls, 'cancel-aim')) cancelChoice(machine, loadout.actor);
  else if (!wasPressed(controls, 'use-weapon') || !chooseTile(machine, loadout.actor, picker.cursor)) return;
  loadout.picker = null;
}

function obey(moon: Moon, machine: WeaponMachine, loadout: PodLoadout, controls: Controls): void {
  const { items, selected } = loadout;
  if (items.length === 0) return;
  if (wasPressed(controls, 'next-weapon')) loadout.selected = (selected + 1) % items.length;
  else if (isActorHeld(machine, loadout.actor)) return;
  else if (wasPressed(controls, 'use-weapon')) use(moon, machine, loadout, items[selected]);
  else if (wasPressed(controls, 'reload')) reload(moon, machine, loadout, items[selected]);
}

function use(moon: Moon, machine: WeaponMachine, loadout: PodLoadout, item: number): void {
  if (clearanceOf(podPilot(moon, loadout.seat).pod) > WEAPON_CEILING_TILES)
    tell(moon, loadout, 'Too high to aim');
  else if (!canAfford(machine, loadout)) tell(moon, loadout, 'Not enough action points');
  else useItem(machine, loadout.actor, item);
}

/** What a reload means is up to the script. One that changes nothing is not spent. */
function reload(moon: Moon, machine: WeaponMachine, loadout: PodLoadout, item: number): void {
  if (loadout.reloads === 0) {
    tell(moon, loadout, 'No reloads left');
    return;
  }
  const { attributes } = machine.state.items[item];
  const before = [...attributes];
  reloadItem(machine, loadout.actor, item);
  const hasChanged = attributes.some((value, index) => value !== before[index]);
  if (hasChanged || isActorHeld(machine, loadout.actor)) loadout.reloads--;
}

function unpack(moon: Moon, machine: WeaponMachine, loadout: PodLoadout, crate: Crate): void {
  const { seat } = loadout;
  const { pod } = podPilot(moon, seat);
  const { kind, tile, label } = describeCrate(crate, machine.program);
  if ('item' in crate)
    takeItem(machine, loadout, findItem(machine.program, crate.item, "the sortie's crates"));
  else if ('fuel' in crate) pod.fuel = Math.min(pod.fuel + crate.fuel, FUEL_CAPACITY);
  else loadout.reloads += crate.reloads;
  moon.host.emit({ event: 'crate-opened', kind, tile, ...('item' in crate && { item: crate.item }), seat });
  soundOnMoon(moon, 'PICKUP', pod.position, seat);
  tell(moon, loadout, `Picked up: ${label}`);
}

function tell({ host }: Moon, { actor, seat }: PodLoadout, text: string): void {
  host.emit({ event: 'message', text, actor, seat });
}
