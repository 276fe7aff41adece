import { cheapest } from '../math/cheapest.ts';
import { distanceSquared } from '../math/vector.ts';
import { shipsOf } from '../world/flights.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { OrderKind } from '../world/world.ts';
import { objectsOf } from '../world/world.ts';
import { EJECT } from './eject.ts';
import { isClaimed, scoopUp } from './scoop-up.ts';
import { newOrder, orderOfKind, pushOrder } from './stack.ts';

interface FindScoopUp extends Order<'searching'> {
  /** The flight whose pods it looks for, or null for anyone's. */
  readonly flight: string | null;
}

/** Scoops up the nearest pod, then the next. Unlike the original's, it waits when there is none. */
export const FIND_SCOOP_UP: OrderKind<FindScoopUp> = {
  name: 'find-scoop-up',
  stages: ['searching'],
  pace: 'move',

  tick(world, ship, { flight }): void {
    // A player's pod is never adrift: its fate is for the odds to settle.
    const pods = (flight === null ? objectsOf(world) : shipsOf(world, flight)).filter(
      (pod) => orderOfKind(pod, EJECT)?.stage === 'adrift' && !isClaimed(world, pod),
    );
    const nearest = cheapest(pods, (pod) => distanceSquared(ship.body.position, pod.body.position));
    if (nearest) pushOrder(world, ship, scoopUp(nearest));
    else letGo(ship.helm);
  },
};

export function findScoopUp(flight: string | null): FindScoopUp {
  return { ...newOrder(FIND_SCOOP_UP), flight };
}
