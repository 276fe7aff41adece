import { isSolid } from '../flight/collisions.ts';
import { nearestOnHull } from '../flight/hull-tests.ts';
import type { StickTouch } from '../flight/steering.ts';
import { steerAt, swerveToward } from '../flight/steering.ts';
import { rightOf } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, distance, dot, length, normalize, subtract, vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { speedOf } from '../world/body.ts';
import type { ObjectId } from '../world/ids.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, isDue, isLarge } from '../world/world.ts';

/** Pilots look about in turn, so that a crowd's searches are spread over the moves. */
const MOVES_BETWEEN_LOOKS = 2;
/** A pilot looks as far ahead as it takes to turn through this many radians. */
const TURN_AHEAD = 2.5;
const LOOK_AHEAD_MOVES = [24, 160] as const;
/** The room to leave beyond both radii. */
const MARGIN = 1200;
/** How many times the needed berth a dodge aims for. */
const WIDE_BERTH = 2.5;

/** What a pilot last saw that the ship is on course to hit. */
export interface Lookout {
  hazard: ObjectId | null;
}

const offset = vec3();
const closing = vec3();
const miss = vec3();
const ahead = vec3();
const detour = vec3();

export function createLookout(): Lookout {
  return { hazard: null };
}

/** As `steerAt`, unless something is in the way. Returns whether it is dodging. */
export function steerSafely(
  world: World,
  ship: SpaceObject,
  lookout: Lookout,
  point: Vec3,
  touch?: StickTouch,
): boolean {
  const dodging = dodge(world, ship, lookout, point);
  if (!dodging) steerAt(ship, designOf(world, ship), point, touch);
  return dodging;
}

/** Takes the stick if the ship, bound for `goal`, is about to hit something. */
export function dodge(world: World, ship: SpaceObject, lookout: Lookout, goal: Vec3): boolean {
  if (!ship.crew.avoidsOthers) return false;
  if (isDue(world, ship, MOVES_BETWEEN_LOOKS)) lookout.hazard = findHazard(world, ship, goal);
  const hazard = findObject(world, lookout.hazard)?.body;
  if (!hazard) return false;
  addScaled(detour, hazard.position, hazard.velocity, nearestApproach(ship.body, hazard));
  addScaled(detour, detour, wayClearOf(ship.body, hazard), WIDE_BERTH * berthOf(ship.body, hazard));
  swerveToward(ship, designOf(world, ship), detour);
  return true;
}

/** The direction that widens the miss with another object. Two pilots who both take it part. */
export function wayClearOf(body: Body, other: Body): Vec3 {
  nearestApproach(body, other);
  if (length(miss) < 1) rightOf(miss, body.orientation);
  return normalize(miss, miss);
}

/** Whether the two would pass too near each other within so many moves. */
export function isOnCollisionCourse(body: Body, other: Body, withinMoves: number): boolean {
  const moves = nearestApproach(body, other);
  return moves > 0 && moves < withinMoves && length(miss) < berthOf(body, other);
}

function findHazard(world: World, ship: SpaceObject, goal: Vec3): ObjectId | null {
  const { grid } = world;
  const { body } = ship;
  const { stats } = designOf(world, ship);
  const horizon = clamp(TURN_AHEAD / (stats.pitchRate || 1), LOOK_AHEAD_MOVES[0], LOOK_AHEAD_MOVES[1]);
  const reach = (speedOf(body) * horizon) / 2 + body.radius + MARGIN;
  const count = grid.search(addScaled(ahead, body.position, body.velocity, horizon / 2), reach);
  let soonest = horizon;
  let hazard: ObjectId | null = null;
  for (let index = 0; index < count; index++) {
    const other = world.state.objects[grid.found[index]];
    if (other === null || other === ship || !mustAvoid(world, ship, other)) continue;
    const moves = nearestApproach(body, other.body);
    const berth = berthOf(body, other.body);
    if (moves <= 0 || length(miss) >= berth) continue;
    const movesToContact = Math.max(0, moves - berth / length(closing));
    if (movesToContact >= soonest) continue;
    // A goal inside a large hull's sphere can be reached only by minding the faces themselves.
    const bound = isLarge(world, other) && distance(goal, other.body.position) < berth;
    if (bound && !nearestOnHull(detour, world, other, ahead, reach)) continue;
    soonest = movesToContact;
    hazard = other.id;
  }
  return hazard;
}

/** A large ship holds its course for anything small. */
function mustAvoid(world: World, ship: SpaceObject, other: SpaceObject): boolean {
  return (
    isSolid(world, other) &&
    (isLarge(world, other) || !isLarge(world, ship)) &&
    other.id !== ship.body.passesThrough
  );
}

function berthOf(body: Body, other: Body): number {
  return body.radius + other.radius + MARGIN;
}

/** In how many moves the two are nearest. It leaves in `miss` the way from the other to the body then. */
function nearestApproach(body: Body, other: Body): number {
  subtract(offset, body.position, other.position);
  subtract(closing, body.velocity, other.velocity);
  const square = dot(closing, closing);
  const moves = square > 0 ? Math.max(0, -dot(offset, closing) / square) : 0;
  addScaled(miss, offset, closing, moves);
  return moves;
}
