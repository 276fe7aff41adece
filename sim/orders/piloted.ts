import { workTargeting } from '../combat/targeting.ts';
import { workLevers } from '../flight/levers.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { newOrder } from './stack.ts';
import { workWingKeys } from './wing.ts';

interface Piloted extends Order<'flying'> {
  readonly seat: number;
}

/** A seat's controls fly a ship that is not its own. `mission/pods/nanny.ts` gives the order, and takes it away. */
export const PILOTED: OrderKind<Piloted> = {
  name: 'piloted',
  stages: ['flying'],
  pace: 'tick',

  tick(world, ship, order): void {
    const seat = world.seats[order.seat];
    workTargeting(world, seat, ship);
    workLevers(seat, ship, designOf(world, ship).stats, findObject(world, seat.target)?.body ?? null);
    workWingKeys(world, seat, ship);
  },

  end: (_world, ship) => letGo(ship.helm),
};

export function piloted(seat: number): Piloted {
  return { ...newOrder(PILOTED), seat };
}
