import { DataError } from '../../data-error.ts';
import { compileScripts } from '../../weapons/language/compiler.ts';
import type { WeaponProgram } from '../../weapons/language/program.ts';
import { setAttribute, typeOf } from '../../weapons/machine/instance.ts';
import { addItem, openMachine, type WeaponMachine } from '../../weapons/machine/machine.ts';
import type { Instance } from '../../weapons/machine/state.ts';
import type { ScriptFile } from '../../weapons/types.ts';
import type { Moon } from '../state.ts';
import { restockCrates } from './crates.ts';
import type { ItemLoadout } from './state.ts';

/** Swaps the scripts and drops every use under way. Scripts with a mistake are turned down, with false. */
export function reloadMoonWeapons({ armoury, host }: Moon, scripts: readonly ScriptFile[]): boolean {
  if (!armoury) return true;
  let program: WeaponProgram;
  try {
    program = compileScripts(scripts);
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    host.emit({ event: 'script-error', text: error.message });
    return false;
  }
  const { state, machine: old } = armoury;
  const oldItems = state.machine.items.splice(0);
  state.machine.uses = [];
  armoury.machine = openMachine(state.machine, program, old.arena);
  for (const loadout of [...state.pods, ...state.units])
    refit(armoury.machine, loadout, old.program, oldItems);
  for (const loadout of state.pods) loadout.picker = null;
  restockCrates(armoury);
  state.warned = false;
  host.emit({ event: 'scripts-reloaded' });
  return true;
}

/** What play has changed, such as a spent charge, stays; the rest is the new script's. */
function refit(
  machine: WeaponMachine,
  loadout: ItemLoadout,
  oldProgram: WeaponProgram,
  oldItems: Instance[],
): void {
  const { program, state } = machine;
  const carried = loadout.items.map((item) => oldItems[item]);
  const inHand = carried.at(loadout.selected);
  loadout.items = [];
  loadout.selected = 0;
  for (const old of carried) {
    const type = program.items.get(old.type);
    if (!type || type.isStatic) continue;
    const item = addItem(machine, type);
    for (const { id, index, value } of typeOf(oldProgram, old).attributes.values()) {
      const played = old.attributes[index];
      if (played !== value && type.attributes.has(id)) setAttribute(program, state.items[item], id, played);
    }
    if (old === inHand) loadout.selected = loadout.items.length;
    loadout.items.push(item);
  }
}
