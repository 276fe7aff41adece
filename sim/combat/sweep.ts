import { isSolid } from '../flight/collisions.ts';
import { hullHit, MISS, segmentMeetsHull } from '../flight/hull-tests.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, addScaled, dot, length, subtract, vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import type { ObjectId } from '../world/ids.ts';
import { NO_PART } from '../world/layout.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { isLarge } from '../world/world.ts';
import { courseAsSeen } from './lag.ts';

/** Where on the object the last `sweep` struck. */
export const struckAt = vec3();
/** And on which part, if it was a large hull. */
export const struckPart = { index: NO_PART };

const middle = vec3();
const start = vec3();
const path = vec3();
const offset = vec3();

/**
 * The first object met by something that goes from `from` by `velocity` in the move just made. The
 * path is taken relative to each object's own, so that nothing slips through between two moves. With a
 * `lag`, it meets the objects where they were so many ticks ago.
 */
export function sweep(
  world: World,
  from: Vec3,
  velocity: Vec3,
  owner: ObjectId | null,
  lag = 0,
): SpaceObject | null {
  const { grid } = world;
  const { objects } = world.state;
  // The grid holds only the present.
  const count =
    lag > 0 ? objects.length : grid.search(addScaled(middle, from, velocity, 0.5), length(velocity) / 2);
  let first: SpaceObject | null = null;
  let earliest = MISS;
  for (let index = 0; index < count; index++) {
    const object = objects[lag > 0 ? index : grid.found[index]];
    if (object === null || object.id === owner || !isSolid(world, object)) continue;
    const { body } = object;
    if (lag === 0) {
      add(start, from, body.velocity);
      subtract(path, velocity, body.velocity);
    } else if (!passesAsSeen(world, object, from, velocity, lag)) continue;
    const share = isLarge(world, object)
      ? segmentMeetsHull(world, object, start, path)
      : segmentMeetsSphere(body);
    if (share >= earliest) continue;
    earliest = share;
    first = object;
    struckPart.index = isLarge(world, object) ? hullHit.part : NO_PART;
    addScaled(struckAt, start, path, share);
  }
  return first;
}

/** Carries the segment from the object's past to its present, and says whether it meets the object's sphere. */
function passesAsSeen(world: World, object: SpaceObject, from: Vec3, velocity: Vec3, lag: number): boolean {
  const { body, status } = object;
  if (body.radius === 0 || status.disabled) return false;
  const seen = courseAsSeen(world, object, lag);
  add(start, subtract(start, body.position, seen.position), add(path, from, seen.velocity));
  subtract(path, velocity, seen.velocity);
  return segmentMeetsSphere(body) !== MISS;
}

function segmentMeetsSphere({ position, radius }: Body): number {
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
