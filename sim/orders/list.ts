import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { set, vec3 } from '../math/vector.ts';
import { toBody } from '../world/body.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, isLarge } from '../world/world.ts';
import { enterStage, newOrder, orderOfKind, popOrder, pushOrder, stageTicks } from './stack.ts';

/** Turns are in radians a move, toward the side that it lists to. */
const STAGE = {
  heel: { ticks: 200, yaw: 0.006, roll: 0.01 },
  recover: { ticks: 300, yaw: -0.0048, roll: -0.006 },
};

interface List extends Order<keyof typeof STAGE> {
  readonly side: 'left' | 'right';
}

/** A large ship heels over to one side, and rights itself. */
export const LIST: OrderKind<List> = {
  name: 'list',
  stages: ['heel', 'recover'],
  pace: 'move',

  tick(world, ship, order): void {
    const { stick } = ship.helm;
    const { ticks, yaw, roll } = STAGE[order.stage];
    if (stageTicks(world, order) < ticks) {
      const { yawRate, rollRate } = designOf(world, ship).stats;
      const way = order.side === 'left' ? -1 : 1;
      set(stick, 0, stickFor(way * yaw, yawRate), stickFor(way * roll, rollRate));
    } else if (order.stage === 'heel') enterStage(world, ship, order, 'recover');
    else {
      set(stick, 0, 0, 0);
      popOrder(world, ship);
    }
  },
};

export function listTo(side: List['side']): List {
  return { ...newOrder(LIST), side };
}

/** A torpedo has struck the ship at a point. If it is one that lists, it heels away from the blow. */
export function lurchFrom(world: World, ship: SpaceObject, point: Vec3): void {
  if (!ship.crew.lists || !isLarge(world, ship) || orderOfKind(ship, LIST)) return;
  pushOrder(world, ship, listTo(toBody(vec3(), ship.body, point).x > 0 ? 'left' : 'right'));
}

function stickFor(turn: number, fullRate: number): number {
  return fullRate > 0 ? clamp(turn / fullRate, -1, 1) : 0;
}
