import type { Vec3 } from '../math/vector.ts';
import { distance } from '../math/vector.ts';
import type { Design } from '../world/design.ts';
import type { Craft } from './flight-model.ts';
import { facing, turningRadius } from './steering.ts';

const FULL_THROTTLE_BEYOND = 20_000;
const SLOW_THROTTLE_BEYOND = 10_000;
const SLOW_THROTTLE = 0.4;
/** Within this many turning radii, it turns on the spot until the cosine off its nose is `FACING`. */
const NEAR_TURNING_RADII = 6;
const FACING = 0.7;
const STILL_INPUT = 0.025;
/** Radians a move. */
const STILL_TURN = 0.02;

/** Sets the throttle of a ship that is steering at `point`, to stop short of it. True once it has settled. */
export function approachToRest({ body, helm }: Craft, { stats }: Design, point: Vec3): boolean {
  const range = distance(body.position, point);
  if (range < NEAR_TURNING_RADII * turningRadius(stats) && facing(body, point) < FACING) {
    helm.throttle = 0;
    return false;
  }
  helm.throttle = range > FULL_THROTTLE_BEYOND ? 1 : range > SLOW_THROTTLE_BEYOND ? SLOW_THROTTLE : 0;
  return (
    helm.throttle <= STILL_INPUT && largest(helm.stick) <= STILL_INPUT && largest(body.turnRate) <= STILL_TURN
  );
}

function largest({ x, y, z }: Vec3): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
}
