import type { Seat } from '../world/seat.ts';
import type { RackedObject } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { baseType, MissileType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, isNearSeat } from '../world/world.ts';

/** Farther than this from a seat's ship and its target, a fighter's missiles are too small to see. */
const RACKS_SEEN_WITHIN = 30_000;

/** The ships in a seat's sight whose hardpoints no longer hold what their models name. */
export function rackedObjects(world: World, seat: Seat, objects: readonly SpaceObject[]): RackedObject[] {
  const racked: RackedObject[] = [];
  for (const object of objects) {
    const { hardpoints, data } = designOf(world, object);
    if (hardpoints.length === 0 || !isNearSeat(world, seat, object.body.position, RACKS_SEEN_WITHIN))
      continue;
    const types: (number | null)[] = hardpoints.map(() => null);
    // A pod is let go with its last missile.
    for (const { hardpoint, missileType, count } of object.arms?.racks ?? [])
      if (count > 0) types[hardpoint] = baseType(missileType);
    for (const hardpoint of object.arms?.fuelPods ?? []) types[hardpoint] = MissileType.fuelPod;
    if (data.fittings?.missiles || types.some((type, place) => type !== hardpoints[place].missileType))
      racked.push({ slot: object.slot, types });
  }
  return racked;
}
