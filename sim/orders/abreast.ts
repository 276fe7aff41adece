import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { set, vec3 } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { canBeAimedAt } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { retaliate } from './engaging.ts';
import { finishOrder, newOrder } from './stack.ts';
import { keepStation, sideOf } from './station.ts';

const SPACING = 3000;
/** Beside a large leader the line begins farther out, so as to leave this much room. */
const LEAST_ROOM = 1500;

interface Abreast extends Order<'flying'> {
  readonly leader: ObjectId;
  readonly place: number;
  readonly lookout: Lookout;
}

const offset = vec3();

/** The original's Formation: a line abreast of a leader, for as long as the leader can be aimed at. */
export const ABREAST: OrderKind<Abreast> = {
  name: 'abreast',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, { leader: id, place, lookout }): void {
    const leader = findObject(world, id);
    if (!leader || !canBeAimedAt(leader)) finishOrder(world, ship);
    else if (!retaliate(world, ship)) {
      const nearest = Math.max(SPACING, leader.body.radius + ship.body.radius + LEAST_ROOM);
      const out = nearest + SPACING * Math.floor(place / 2);
      keepStation(world, ship, lookout, leader.body, set(offset, sideOf(place) * out, 0, 0));
    }
  },
};

export function abreast(leader: SpaceObject, place: number): Abreast {
  return { ...newOrder(ABREAST), leader: leader.id, place, lookout: createLookout() };
}
