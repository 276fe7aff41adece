import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely } from '../ai/lookout.ts';
import { cruiseSpeedOf } from '../flight/flight-model.ts';
import type { Mat3 } from '../math/matrix.ts';
import { lookAlong, mat3, rotate } from '../math/matrix.ts';
import { cos, sin } from '../math/trig.ts';
import { add, set, subtract, vec3 } from '../math/vector.ts';
import { aimPointOf } from '../world/components.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isTargetable } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { retaliate } from './engaging.ts';
import { newOrder, popOrder, stageTicks } from './stack.ts';

const MILL_TICKS = 500;
const RADIUS = 50_000;
/** How far round the circle its goal goes in a tick, in radians for each unit of the ship's speed. */
const RADIANS_PER_SPEED = 0.000005;

interface Mill extends Order<'circling'> {
  readonly target: ObjectId;
  readonly component: number | null;
  /** The circle lies flat in these axes, whose nose points to where the ship began. */
  readonly axes: Mat3;
  readonly lookout: Lookout;
}

const goal = vec3();

/** Circles a ship for five seconds, waiting for a turn to attack it. */
export const MILL: OrderKind<Mill> = {
  name: 'mill',
  stages: ['circling'],
  pace: 'move',

  begin(world, ship, order): void {
    const target = findObject(world, order.target);
    if (target) lookAlong(order.axes, subtract(goal, ship.body.position, target.body.position));
  },

  tick(world, ship, order): void {
    if (retaliate(world, ship)) return;
    const target = findObject(world, order.target);
    const ticks = stageTicks(world, order);
    if (!target || !isTargetable(target) || ticks >= MILL_TICKS) {
      popOrder(world, ship);
      return;
    }
    const angle = ticks * RADIANS_PER_SPEED * cruiseSpeedOf(ship, designOf(world, ship).stats);
    rotate(goal, order.axes, set(goal, RADIUS * sin(angle), 0, RADIUS * cos(angle)));
    ship.helm.throttle = 1;
    steerSafely(
      world,
      ship,
      order.lookout,
      add(goal, goal, aimPointOf(world, target, order.component).position),
    );
  },
};

export function mill(target: SpaceObject, component: number | null): Mill {
  return { ...newOrder(MILL), target: target.id, component, axes: mat3(), lookout: createLookout() };
}
