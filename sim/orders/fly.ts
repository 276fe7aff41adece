import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { noseOf } from '../math/matrix.ts';
import { addScaled, distance, vec3 } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { retaliate } from './engaging.ts';
import { flyToward } from './fly-to.ts';
import { finishOrder, newOrder } from './stack.ts';

const ARRIVED_WITHIN = 2000;

interface Fly extends Order<'flying'> {
  /** Null is straight on, for ever. */
  readonly target: ObjectId | null;
  /** Per move. Null is full throttle. */
  readonly speed: number | null;
  readonly lookout: Lookout;
}

const nose = vec3();

/** Flies to a marker or a ship, wherever that is by now, and stops there. What has no engines glides along its nose. */
export const FLY: OrderKind<Fly> = {
  name: 'fly',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    if (retaliate(world, ship)) return;
    const { body, helm } = ship;
    const goal = findObject(world, order.target)?.body;
    // A solid target cannot be flown into, so its edge will do.
    const reach = ARRIVED_WITHIN + (goal?.radius ? goal.radius + body.radius : 0);
    if (order.target !== null && (!goal || distance(body.position, goal.position) <= reach)) {
      finishOrder(world, ship);
      return;
    }
    const { maxSpeed } = designOf(world, ship).stats;
    if (maxSpeed === 0) {
      addScaled(body.position, body.position, noseOf(nose, body.orientation), order.speed ?? 0);
      return;
    }
    const throttle = Math.min(1, (order.speed ?? maxSpeed) / maxSpeed);
    if (goal) flyToward(world, ship, { throttle, lookout: order.lookout }, goal.position);
    else {
      letGo(helm);
      helm.throttle = throttle;
    }
  },
};

export function fly(target: SpaceObject | null, speed: number | null = null): Fly {
  return { ...newOrder(FLY), target: target?.id ?? null, speed, lookout: createLookout() };
}
