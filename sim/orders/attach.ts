import { holdAt, release, stanceOn } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { finishOrder, newOrder } from './stack.ts';

interface Attach extends Order<'riding'> {
  readonly carrier: ObjectId;
}

/** Rides another object from where it stands, turned as that is, until that is gone. */
export const ATTACH: OrderKind<Attach> = {
  name: 'attach',
  stages: ['riding'],
  pace: 'move',

  begin(world, ship, order): void {
    const carrier = findObject(world, order.carrier);
    if (!carrier) return;
    ship.body.orientation.set(carrier.body.orientation);
    holdAt(world, ship, carrier, stanceOn(carrier.body, ship.body));
  },

  tick(world, ship, order): void {
    if (!findObject(world, order.carrier)) finishOrder(world, ship);
  },

  end: (_world, ship) => release(ship),
};

export function attach(carrier: SpaceObject): Attach {
  return { ...newOrder(ATTACH), carrier: carrier.id };
}
