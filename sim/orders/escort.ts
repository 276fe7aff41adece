import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { set, vec3 } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { finishOrder, newOrder } from './stack.ts';
import { keepStation, sideOf } from './station.ts';

/** The room between the escorted ship and each pair of its escorts. */
const SPACING = 2000;

interface Escort extends Order<'flying'> {
  readonly escorted: ObjectId;
  /** Among that ship's escorts, from 0. */
  readonly place: number;
  readonly lookout: Lookout;
}

const offset = vec3();

/**
 * Stays with a ship until it is gone, and picks no fights.
 * A departure: each escort has its own place, where the original's all make for the ship's own line and jostle it.
 */
export const ESCORT: OrderKind<Escort> = {
  name: 'escort',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, { escorted, place, lookout }): void {
    const leader = findObject(world, escorted)?.body;
    if (!leader) {
      finishOrder(world, ship);
      return;
    }
    const { radius } = ship.body;
    const out = leader.radius - radius + (2 * radius + SPACING) * (Math.floor(place / 2) + 1);
    keepStation(world, ship, lookout, leader, set(offset, sideOf(place) * out, 0, 0));
  },
};

export function escort(escorted: SpaceObject, place: number): Escort {
  return { ...newOrder(ESCORT), escorted: escorted.id, place, lookout: createLookout() };
}
