import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely } from '../ai/lookout.ts';
import { mix, vec3 } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { retaliate } from './engaging.ts';
import { finishOrder, newOrder } from './stack.ts';

const THROTTLE = 0.5;
/** It steers for a point so many times as far from the threat as it is itself. */
const FAR_SIDE = 100;

interface RunAway extends Order<'flying'> {
  readonly from: ObjectId;
  readonly lookout: Lookout;
}

const point = vec3();

/** Flies straight away from an object, until that is gone. */
export const RUN_AWAY: OrderKind<RunAway> = {
  name: 'run-away',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, { from, lookout }): void {
    const threat = findObject(world, from);
    if (!threat) finishOrder(world, ship);
    else if (!retaliate(world, ship)) {
      steerSafely(world, ship, lookout, mix(point, threat.body.position, ship.body.position, FAR_SIDE));
      ship.helm.throttle = THROTTLE;
    }
  },
};

export function runAway(from: SpaceObject): RunAway {
  return { ...newOrder(RUN_AWAY), from: from.id, lookout: createLookout() };
}
