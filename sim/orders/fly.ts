import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { distance } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { retaliate } from './engaging.ts';
import { flyToward } from './fly-to.ts';
import { newOrder, popOrder } from './stack.ts';

const ARRIVED_WITHIN = 2000;

interface Fly extends Order<'flying'> {
  /** Null is straight on, for ever. */
  readonly target: ObjectId | null;
  readonly throttle: number;
  readonly lookout: Lookout;
}

/** Flies to a marker or a ship, wherever that is by now, and stops there. */
export const FLY: OrderKind<Fly> = {
  name: 'fly',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    if (retaliate(world, ship)) return;
    const goal = findObject(world, order.target)?.body;
    // A solid target cannot be flown into, so its edge will do.
    const reach = ARRIVED_WITHIN + (goal?.radius ? goal.radius + ship.body.radius : 0);
    if (goal && distance(ship.body.position, goal.position) > reach) {
      flyToward(world, ship, order, goal.position);
      return;
    }
    letGo(ship.helm);
    if (order.target === null) ship.helm.throttle = order.throttle;
    else popOrder(world, ship);
  },
};

export function fly(target: SpaceObject | null, throttle = 1): Fly {
  return { ...newOrder(FLY), target: target?.id ?? null, throttle, lookout: createLookout() };
}
