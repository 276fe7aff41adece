import { isOnCollisionCourse, wayClearOf } from '../ai/lookout.ts';
import { swerveToward } from '../flight/steering.ts';
import { add, set, vec3 } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { newOrder, popOrder } from './stack.ts';

const LOOK_AHEAD_MOVES = 250;

interface AvoidTarget extends Order<'swerving'> {
  readonly target: ObjectId;
}

const goal = vec3();

/** Turns aside until the ship is no longer on course to hit its target. */
export const AVOID_TARGET: OrderKind<AvoidTarget> = {
  name: 'avoid-target',
  stages: ['swerving'],
  pace: 'move',

  tick(world, ship, order): void {
    const { body, helm } = ship;
    const other = findObject(world, order.target)?.body;
    if (!other || !isOnCollisionCourse(body, other, LOOK_AHEAD_MOVES)) {
      set(helm.stick, 0, 0, 0);
      popOrder(world, ship);
      return;
    }
    helm.throttle = 1;
    swerveToward(ship, designOf(world, ship), add(goal, body.position, wayClearOf(body, other)));
  },
};

export function avoidTarget(target: SpaceObject): AvoidTarget {
  return { ...newOrder(AVOID_TARGET), target: target.id };
}
