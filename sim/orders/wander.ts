import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { cos, FULL_TURN, sin } from '../math/trig.ts';
import { distance, vec3 } from '../math/vector.ts';
import type { Stance } from '../world/body.ts';
import { copyStance, shifted } from '../world/hold.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { flyToward } from './fly-to.ts';
import { newOrder } from './stack.ts';

const MOST_SWINGS = 3;
const POINTS = 20;
/** Half the figure's width for each swing and one more, and how far it swings ahead and back. */
const FIGURE = { aside: 25_000, ahead: 50_000 };
const THROTTLE = [0.4, 0.7] as const;
const ARRIVED_WITHIN = 1000;

interface Wander extends Order<'flying'> {
  readonly from: Stance;
  /** How often it swings ahead and back on the way round. One makes a circle. */
  readonly swings: number;
  /** 1 or -1: which side of its start the figure lies on. */
  readonly hand: number;
  readonly throttle: number;
  readonly lookout: Lookout;
  point: number;
}

/** The original's Fly Aimlessly: round and round a closed figure that begins where the ship stands. */
export const WANDER: OrderKind<Wander> = {
  name: 'wander',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    const { from, swings, hand } = order;
    const round = (FULL_TURN * order.point) / POINTS;
    const aside = hand * (cos(round) - 1) * (swings + 1) * FIGURE.aside;
    const { position } = shifted(from, vec3(aside, 0, sin(swings * round) * FIGURE.ahead));
    flyToward(world, ship, order, position);
    if (distance(ship.body.position, position) < ARRIVED_WITHIN + ship.body.radius) order.point++;
  },
};

export function wander(ship: SpaceObject): Wander {
  const random = randomOf(ship);
  return {
    ...newOrder(WANDER),
    from: copyStance(ship.body),
    swings: 1 + random.below(MOST_SWINGS),
    hand: random.pick([1, -1]),
    throttle: random.between(...THROTTLE),
    lookout: createLookout(),
    point: 1,
  };
}
