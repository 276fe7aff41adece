import { cheapest } from '../math/cheapest.ts';
import { distanceSquared } from '../math/vector.ts';
import { shipsOf } from '../world/flights.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { objectsOf } from '../world/world.ts';
import { EJECT } from './eject.ts';
import { LOOSE_POD } from './loose-pod.ts';
import { isClaimed, scoopUp } from './scoop-up.ts';
import { newOrder, orderOfKind, popOrder, pushOrder } from './stack.ts';

interface FindScoopUp extends Order<'searching'> {
  /** The flight that it looks among, or null for everything. */
  readonly flight: string | null;
  /** `pods` waits for one when there is none. `ships`, the original's way, takes whole ships too and then ends. */
  readonly takes: 'pods' | 'ships';
}

/** Scoops up the nearest, then the next. It leaves a player's pod, whose fate is settled elsewhere. */
export const FIND_SCOOP_UP: OrderKind<FindScoopUp> = {
  name: 'find-scoop-up',
  stages: ['searching'],
  pace: 'move',

  tick(world, ship, { flight, takes }): void {
    const wanted = (flight === null ? objectsOf(world) : shipsOf(world, flight)).filter(
      (other) => (takes === 'pods' ? isAdrift(other) : canScoopUp(ship, other)) && !isClaimed(world, other),
    );
    const nearest = cheapest(wanted, (other) => distanceSquared(ship.body.position, other.body.position));
    if (nearest) {
      pushOrder(world, ship, scoopUp(nearest));
      return;
    }
    letGo(ship.helm);
    if (takes === 'ships') popOrder(world, ship);
  },
};

export function findScoopUp(flight: string | null, takes: FindScoopUp['takes'] = 'pods'): FindScoopUp {
  return { ...newOrder(FIND_SCOOP_UP), flight, takes };
}

export function canScoopUp(ship: SpaceObject, other: SpaceObject): boolean {
  const { targetable, pod, exploding, disabled, sheltered } = other.status;
  return (
    other !== ship &&
    other.crew.seat === null &&
    !other.podSystems &&
    (targetable || pod) &&
    !exploding &&
    !disabled &&
    !sheltered
  );
}

/** A player's fate is for the odds to settle, and a played pod is raced for under Fetch Pod. */
function isAdrift(pod: SpaceObject): boolean {
  const order = orderOfKind(pod, EJECT) ?? orderOfKind(pod, LOOSE_POD);
  return order?.stage === 'adrift' && !pod.podSystems && pod.crew.seat === null;
}
