import { TWO_PART_MISSION } from '../../mission/original-tables.ts';
import type { GameSetup } from '../../mission/setup.ts';
import { ShipType } from '../../world/types.ts';

const TWINS_FROM_MISSION = 14;

/** What a ship of the players' wing flies: a Kamov in one mission, and later in the war its fighter's twin. */
export function wingTypeOf({ sortie: { missionNumber = 0 }, data }: GameSetup, type: number): number {
  if (type > ShipType.phoenix || missionNumber < TWINS_FROM_MISSION) return type;
  return missionNumber === TWO_PART_MISSION ? ShipType.kamov : (data.twinOf?.(type) ?? type);
}
