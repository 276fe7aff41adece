import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { distance } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { flyToward } from './fly-to.ts';
import { findHost } from './passage.ts';
import { newOrder, popOrder } from './stack.ts';

/** Between the two hulls' spheres. It leaves a nanny ship room to stop. */
const HANDS_OVER_WITHIN = 12_000;

interface Ferry extends Order<'flying'> {
  readonly carrier: ObjectId;
  readonly throttle: number;
  readonly lookout: Lookout;
}

/** A nanny ship takes the pilots that it has rescued to the carrier. */
export const FERRY: OrderKind<Ferry> = {
  name: 'ferry',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    const carrier = findHost(world, order.carrier);
    if (carrier && gapToCarrier(ship, carrier) > 0) flyToward(world, ship, order, carrier.body.position);
    else popOrder(world, ship);
  },

  end: (_world, ship) => letGo(ship.helm),
};

export function ferry(carrier: SpaceObject): Ferry {
  return { ...newOrder(FERRY), carrier: carrier.id, throttle: 1, lookout: createLookout() };
}

/** How much farther the ship must go to hand a pilot over. */
export function gapToCarrier({ body }: SpaceObject, carrier: SpaceObject): number {
  return (
    distance(body.position, carrier.body.position) - body.radius - carrier.body.radius - HANDS_OVER_WITHIN
  );
}
