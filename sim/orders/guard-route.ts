import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Order } from '../world/order.ts';
import type { OrderKind } from '../world/world.ts';
import { engageNear, retaliate } from './engaging.ts';
import { flyToward, hasArrived } from './fly-to.ts';
import { newOrder } from './stack.ts';

interface GuardRoute extends Order<'flying'> {
  readonly route: Vec3[];
  readonly throttle: number;
  /** How near an enemy must come to be fought. */
  readonly range: number;
  readonly lookout: Lookout;
  leg: number;
}

/** Flies round a route for ever. Unlike the original's patrol it fights, and then takes the route up again. */
export const GUARD_ROUTE: OrderKind<GuardRoute> = {
  name: 'guard-route',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    const { route } = order;
    if (retaliate(world, ship) || engageNear(world, ship, ship.body.position, order.range)) return;
    if (hasArrived(ship, route[order.leg])) order.leg = (order.leg + 1) % route.length;
    flyToward(world, ship, order, route[order.leg]);
  },
};

export function guardRoute(route: Vec3[], throttle: number, range: number): GuardRoute {
  return { ...newOrder(GUARD_ROUTE), route, throttle, range, lookout: createLookout(), leg: 0 };
}
