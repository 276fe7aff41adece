import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { set, vec3 } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { engageNear, retaliate } from './engaging.ts';
import { newOrder, popOrder, stageTicks } from './stack.ts';
import { keepStation, sideOf } from './station.ts';

const SPACING = 3000;
/** Each place stands this share of the spacing behind the last, which makes a V. */
const SWEEP_BACK = 0.4;
/** It leaves its place to fight any enemy this near the leader. */
const DEFENDS_WITHIN = 45_000;

interface Formation extends Order<'flying'> {
  readonly leader: ObjectId;
  /** From 0: even places are on the leader's left and odd ones on the right, farther out in turn. */
  readonly place: number;
  /** It stays out of every fight for this long, and then the order ends. */
  readonly holdTicks: number | null;
  readonly lookout: Lookout;
}

const offset = vec3();

/** Keeps a place beside a leader, and defends it. It ends once the leader is out of the fight. */
export const FORMATION: OrderKind<Formation> = {
  name: 'formation',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    const { holdTicks } = order;
    const leader = findObject(world, order.leader);
    if (!leader || !isActive(leader) || (holdTicks !== null && stageTicks(world, order) >= holdTicks)) {
      letGo(ship.helm);
      popOrder(world, ship);
      return;
    }
    const { position, radius } = leader.body;
    const free = holdTicks === null;
    if (free && (retaliate(world, ship) || engageNear(world, ship, position, DEFENDS_WITHIN + radius)))
      return;
    const { place, lookout } = order;
    const out = radius + ship.body.radius + SPACING * (Math.floor(place / 2) + 0.5);
    keepStation(world, ship, lookout, leader.body, set(offset, sideOf(place) * out, 0, -SWEEP_BACK * out));
  },
};

export function formation(leader: SpaceObject, place: number, holdTicks: number | null = null): Formation {
  return { ...newOrder(FORMATION), leader: leader.id, place, holdTicks, lookout: createLookout() };
}
