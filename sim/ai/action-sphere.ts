import type { Vec3 } from '../math/vector.ts';
import { distance, normalize, subtract } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject, isLarge } from '../world/world.ts';

export const DEFAULT_ACTION_RADIUS = 220_000;
/** A pilot this near a player is where the action is. */
const NEAR_A_PLAYER = 100_000;
/** From farther off than this, chasing a target that is inside the sphere brings the pilot back anyway. */
const DISTANT_TARGET = 200_000;

/**
 * Whether a dogfight has strayed out of the action sphere, where no player would see it. If so, it writes the
 * direction of the sphere's centre into `out`.
 */
export function findWayBack(out: Vec3, world: World, ship: SpaceObject, target: SpaceObject): boolean {
  const sphere = world.state.actionSphere;
  const centre = sphere && findObject(world, sphere.centre)?.body.position;
  if (!centre || target.crew.seat !== null || isLarge(world, ship) || isLarge(world, target)) return false;
  const { position } = ship.body;
  const isOutside = ({ body }: SpaceObject): boolean => distance(body.position, centre) > sphere.radius;
  const strayed =
    isOutside(ship) &&
    (isOutside(target) || distance(position, target.body.position) < DISTANT_TARGET) &&
    world.seats.every((seat) => distance(seat.lastPosition, position) > NEAR_A_PLAYER);
  if (strayed) normalize(out, subtract(out, centre, position));
  return strayed;
}
