import { copyTile } from '../../math/tiles/geometry.ts';
import { typeOf } from '../../weapons/machine/instance.ts';
import { isActorHeld, type WeaponMachine } from '../../weapons/machine/machine.ts';
import { describeCrate } from './crates.ts';
import { podLoadout } from './loadout.ts';
import type { ArmourySnapshot, ItemSnapshot } from './snapshot.ts';
import type { Armoury } from './state.ts';

function itemSnapshot({ state, program }: WeaponMachine, itemId: number): ItemSnapshot {
  const item = state.items[itemId];
  const { id, name, cost, attributes } = typeOf(program, item);
  const values = Array.from(attributes.values(), (each) => [each.id, item.attributes[each.index]]);
  return { id, name, cost, attributes: Object.fromEntries(values), jammed: item.fault !== null };
}

export function armourySnapshot(armoury: Armoury, seat: number): ArmourySnapshot {
  const { machine, state } = armoury;
  const { actor, items, selected, actionPoints, reloads, picker } = podLoadout(armoury, seat);
  return {
    items: items.map((item) => itemSnapshot(machine, item)),
    selected,
    actionPoints,
    held: isActorHeld(machine, actor),
    reloads,
    crates: state.crates.map((crate) => describeCrate(crate, machine.program)),
    aim: picker && {
      origin: copyTile(picker.origin),
      tiles: picker.tiles.map(copyTile),
      hostiles: picker.hostiles.map(copyTile),
      cursor: copyTile(picker.cursor),
    },
  };
}
