import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely } from '../ai/lookout.ts';
import { headingFor, rollLevel, turningRadius } from '../flight/steering.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, distance, vec3 } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf } from '../world/world.ts';
import { retaliate } from './engaging.ts';
import { newOrder, popOrder } from './stack.ts';

const ARRIVED_WITHIN = 2000;
/** The cosine off the nose beyond which a near point lies inside the ship's turn. */
const WIDE_OF_NOSE = 0.9;
const TURNING_THROTTLE = 0.1;
const WORLD_DOWN = vec3(0, 1, 0);

interface FlyTo extends Order<'flying'> {
  readonly route: Vec3[];
  readonly throttle: number;
  readonly lookout: Lookout;
  leg: number;
}

/** Flies through some points in turn, and stops at the last. After a fight it takes the route up again. */
export const FLY_TO: OrderKind<FlyTo> = {
  name: 'fly-to',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    const { helm } = ship;
    const { route } = order;
    if (retaliate(world, ship)) return;
    if (order.leg === route.length) {
      letGo(helm);
      popOrder(world, ship);
      return;
    }
    const point = route[order.leg];
    if (hasArrived(ship, point)) order.leg++;
    flyToward(world, ship, order, point);
  },
};

export function flyTo(route: readonly Vec3[], throttle = 1): FlyTo {
  const points = route.map((point) => copy(vec3(), point));
  return { ...newOrder(FLY_TO), route: points, throttle, lookout: createLookout(), leg: 0 };
}

export function hasArrived({ body }: SpaceObject, point: Vec3): boolean {
  return distance(body.position, point) < ARRIVED_WITHIN + body.radius;
}

export function flyToward(
  world: World,
  ship: SpaceObject,
  { throttle, lookout }: Pick<FlyTo, 'throttle' | 'lookout'>,
  point: Vec3,
): void {
  const { body, helm } = ship;
  // At speed it would orbit a point inside its turning circle for ever.
  const wouldOrbit =
    distance(body.position, point) < 3 * turningRadius(designOf(world, ship).stats) &&
    headingFor(ship, point) < WIDE_OF_NOSE;
  const dodging = steerSafely(world, ship, lookout, point);
  helm.throttle = wouldOrbit && !dodging ? Math.min(throttle, TURNING_THROTTLE) : throttle;
  if (!dodging) rollLevel(ship, WORLD_DOWN);
}
