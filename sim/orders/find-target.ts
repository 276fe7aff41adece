import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely } from '../ai/lookout.ts';
import { chooseAmong, chooseEnemy } from '../combat/choose-enemy.ts';
import type { StickTouch } from '../flight/steering.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, vec3 } from '../math/vector.ts';
import { shipsOf } from '../world/flights.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { engage, engageNear } from './engaging.ts';
import { newOrder, popOrder } from './stack.ts';

const LOITERING_THROTTLE = 0.4;
const LOITERING: StickTouch = { turnLimit: 0.4, turnEase: 0 };
const ANYWHERE = Number.POSITIVE_INFINITY;

interface FindTarget extends Order<'searching'> {
  /** The flight to fight, or null for any enemy. */
  readonly flight: string | null;
  readonly station: Vec3;
  readonly lookout: Lookout;
  searched: boolean;
}

/**
 * Fights one enemy after another. Given a flight, it fights only that and ends once all of it is out of
 * the fight. With nobody to fight, it circles where it is.
 */
export const FIND_TARGET: OrderKind<FindTarget> = {
  name: 'find-target',
  stages: ['searching'],
  pace: 'move',

  begin(_world, ship, order): void {
    copy(order.station, ship.body.position);
    order.searched = false;
  },

  tick(world, ship, order): void {
    const among = order.flight === null ? null : shipsOf(world, order.flight);
    if (among && !among.some(isActive)) {
      letGo(ship.helm);
      popOrder(world, ship);
      return;
    }
    if (among ? engage(world, ship, chooseAmong(world, ship, among)) : engageAnyone(world, ship, order))
      return;
    ship.helm.throttle = LOITERING_THROTTLE;
    steerSafely(world, ship, order.lookout, order.station, LOITERING);
  },
};

export function findTarget(flight: string | null = null): FindTarget {
  return { ...newOrder(FIND_TARGET), flight, station: vec3(), lookout: createLookout(), searched: false };
}

/** The first search comes at once, so that a pilot goes straight from one kill to the next. */
function engageAnyone(world: World, ship: SpaceObject, order: FindTarget): boolean {
  const { position } = ship.body;
  if (order.searched) return engageNear(world, ship, position, ANYWHERE);
  order.searched = true;
  return engage(world, ship, chooseEnemy(world, ship, position, ANYWHERE));
}
