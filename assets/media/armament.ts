import { designOfType } from '../../sim/world/design.ts';
import type { GameData } from '../../sim/world/types.ts';
import type { ArmamentListing } from './types.ts';

/** A type's racks and guns as the rules have them, for the loadout screen. */
export function armamentOf(data: GameData, type: number): ArmamentListing {
  const { hardpoints, batteries } = designOfType(data, type);
  return {
    racks: hardpoints.map(({ missileType, position }) => ({ missileType, across: position.x })),
    gunGroups: batteries.map(({ type: gunType, muzzles }) => ({ gunType, barrels: muzzles.length })),
  };
}
