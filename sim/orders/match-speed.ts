import { flyAtSpeed } from '../flight/steering.ts';
import { speedOf } from '../world/body.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { canBeAimedAt } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { finishOrder, newOrder } from './stack.ts';

interface MatchSpeed extends Order<'flying'> {
  readonly target: ObjectId;
}

/** Flies straight on as fast as its target, for as long as that can be aimed at. */
export const MATCH_SPEED: OrderKind<MatchSpeed> = {
  name: 'match-speed',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    const target = findObject(world, order.target);
    if (!target || !canBeAimedAt(target)) {
      finishOrder(world, ship);
      return;
    }
    letGo(ship.helm);
    flyAtSpeed(ship, designOf(world, ship).stats, speedOf(target.body));
  },
};

export function matchSpeed(target: SpaceObject): MatchSpeed {
  return { ...newOrder(MATCH_SPEED), target: target.id };
}
