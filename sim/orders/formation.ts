import type { Lookout } from '../ai/lookout.ts';
import { createLookout, dodge, steerSafely } from '../ai/lookout.ts';
import { cruiseSpeedOf } from '../flight/flight-model.ts';
import { facing, flyAtSpeed, rollLevel, swerveToward } from '../flight/steering.ts';
import { downOf, noseOf } from '../math/matrix.ts';
import { addScaled, distance, dot, set, subtract, vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { speedOf, toWorld } from '../world/body.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { engageNear, retaliate } from './engaging.ts';
import { newOrder, popOrder, stageTicks } from './stack.ts';

const SPACING = 3000;
/** Each place stands this share of the spacing behind the last, which makes a V. */
const SWEEP_BACK = 0.4;
/** A ship in its place steers for a point this far ahead of it. */
const LOOK_AHEAD = 8000;
/** Farther out of place than this, it heads straight for its place. */
const JOINING_BEYOND = 12_000;
const BURN_BEYOND = 20_000;
/** Behind a leader at full throttle, only the afterburner makes up a lag of more than this. */
const SLACK = 1000;
/** Speed added for each unit that it lags. */
const CLOSING_PER_UNIT = 0.025;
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

const station = vec3();
const heading = vec3();
const point = vec3();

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
    keepPlace(world, ship, order, leader.body);
  },
};

export function formation(leader: SpaceObject, place: number, holdTicks: number | null = null): Formation {
  return { ...newOrder(FORMATION), leader: leader.id, place, holdTicks, lookout: createLookout() };
}

function keepPlace(world: World, ship: SpaceObject, { place, lookout }: Formation, leader: Body): void {
  const { body, helm } = ship;
  const design = designOf(world, ship);
  const out = leader.radius + body.radius + SPACING * (Math.floor(place / 2) + 0.5);
  toWorld(station, leader, set(station, place % 2 === 0 ? -out : out, 0, -SWEEP_BACK * out));
  const gap = distance(body.position, station);
  if (gap > JOINING_BEYOND) {
    steerSafely(world, ship, lookout, station);
    helm.throttle = 1;
    helm.afterburner = gap > BURN_BEYOND && facing(body, station) > 0;
    return;
  }
  noseOf(heading, leader.orientation);
  const lag = dot(subtract(point, station, body.position), heading);
  const wanted = speedOf(leader) + CLOSING_PER_UNIT * lag;
  flyAtSpeed(ship, design.stats, wanted);
  helm.afterburner = lag > SLACK && wanted > cruiseSpeedOf(ship, design.stats) && speedOf(body) < wanted;
  // Measured from the ship's own station along the line, so that one ahead of its place never turns back.
  addScaled(point, station, heading, LOOK_AHEAD - Math.min(0, lag));
  if (dodge(world, ship, lookout, point)) return;
  swerveToward(ship, design, point);
  rollLevel(ship, downOf(point, leader.orientation));
}
