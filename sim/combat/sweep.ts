import { MISS, segmentMeetsHull } from '../flight/hull-tests.ts';
import { add, addScaled, dot, length, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { World } from '../world/world.ts';

/** Where on the object the last `sweep` struck. */
export const struckAt = vec3();

const middle = vec3();
const start = vec3();
const path = vec3();
const offset = vec3();

/**
 * The first object met by something that goes from `from` by `velocity` in the move just made. The
 * path is taken relative to each object's own, so that nothing slips through between two moves.
 */
export function sweep(
  world: World,
  from: Vec3,
  velocity: Vec3,
  owner: SpaceObject | null,
): SpaceObject | null {
  const { grid, slots } = world;
  const count = grid.search(addScaled(middle, from, velocity, 0.5), length(velocity) / 2);
  let first: SpaceObject | null = null;
  let earliest = MISS;
  for (let index = 0; index < count; index++) {
    const object = slots[grid.found[index]];
    if (object === null || object === owner || !isSolid(object)) continue;
    add(start, from, object.velocity);
    subtract(path, velocity, object.velocity);
    const share = object.large ? segmentMeetsHull(object, start, path) : segmentMeetsSphere(object);
    if (share >= earliest) continue;
    earliest = share;
    first = object;
    addScaled(struckAt, start, path, share);
  }
  return first;
}

/** A planet is scenery, and what is about to blow up stops nothing. */
export function isSolid(object: SpaceObject): boolean {
  return object.data.class !== ShipClass.planet && (!object.exploding || object.large);
}

function segmentMeetsSphere({ position, radius }: SpaceObject): number {
  subtract(offset, start, position);
  const outside = dot(offset, offset) - radius * radius;
  if (outside <= 0) return 0;
  const closing = -dot(offset, path);
  const square = dot(path, path);
  const discriminant = closing * closing - square * outside;
  if (closing <= 0 || discriminant < 0) return MISS;
  const share = (closing - Math.sqrt(discriminant)) / square;
  return share <= 1 ? share : MISS;
}
