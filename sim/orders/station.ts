// How a ship keeps a place beside another, for every order that does.

import type { Lookout } from '../ai/lookout.ts';
import { dodge, steerSafely } from '../ai/lookout.ts';
import { cruiseSpeedOf } from '../flight/flight-model.ts';
import { facing, flyAtSpeed, rollLevel, swerveToward } from '../flight/steering.ts';
import { downOf, noseOf } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, distance, dot, subtract, vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { speedOf, toWorld } from '../world/body.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf } from '../world/world.ts';

/** A ship in its place steers for a point this far ahead of it. */
const LOOK_AHEAD = 8000;
/** Farther out of place than this, it heads straight for its place. */
const JOINING_BEYOND = 12_000;
const BURN_BEYOND = 20_000;
/** Behind a leader at full throttle, only the afterburner makes up a lag of more than this. */
const SLACK = 1000;
/** Speed added for each unit that it lags. */
const CLOSING_PER_UNIT = 0.025;

const station = vec3();
const heading = vec3();
const point = vec3();

/** Even places are on the leader's left, which is -1, and odd ones on its right. */
export function sideOf(place: number): number {
  return place % 2 === 0 ? -1 : 1;
}

/** Flies one move. `offset` is in the leader's frame. */
export function keepStation(
  world: World,
  ship: SpaceObject,
  lookout: Lookout,
  leader: Body,
  offset: Vec3,
): void {
  const { body, helm } = ship;
  const design = designOf(world, ship);
  toWorld(station, leader, offset);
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
