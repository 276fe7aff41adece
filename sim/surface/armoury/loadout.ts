import type { ObjectType } from '../../weapons/language/program.ts';
import { typeOf } from '../../weapons/machine/instance.ts';
import { addItem, type WeaponMachine } from '../../weapons/machine/machine.ts';
import type { Instance } from '../../weapons/machine/state.ts';
import { MAX_ACTION_POINTS } from '../../weapons/types.ts';
import type { Armoury, ItemLoadout, PodLoadout } from './state.ts';

export function podLoadout({ state }: Armoury, seat: number): PodLoadout {
  const loadout = state.pods.find((each) => each.seat === seat);
  if (!loadout) throw new Error(`seat ${seat} has no pod on the moon`);
  return loadout;
}

export function itemInHand({ state }: WeaponMachine, { items, selected }: ItemLoadout): Instance | undefined {
  return selected < items.length ? state.items[items[selected]] : undefined;
}

export function canAfford(machine: WeaponMachine, loadout: ItemLoadout): boolean {
  const item = itemInHand(machine, loadout);
  return item !== undefined && loadout.actionPoints >= typeOf(machine.program, item).cost;
}

export function recoverPoints(loadout: ItemLoadout, points: number): void {
  loadout.actionPoints = Math.min(loadout.actionPoints + points, MAX_ACTION_POINTS);
}

/** Takes a new item in hand. It replaces one of the same type, so a second crate is a fresh weapon. */
export function takeItem(machine: WeaponMachine, loadout: ItemLoadout, type: ObjectType): void {
  const held = loadout.items.findIndex((item) => machine.state.items[item].type === type.id);
  loadout.selected = held < 0 ? loadout.items.length : held;
  loadout.items[loadout.selected] = addItem(machine, type);
}
