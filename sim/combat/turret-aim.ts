// Which way a turret must turn to point at something, and whether it may.

import { MISS, segmentMeetsHull } from '../flight/hull-tests.ts';
import { unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { atan2, FULL_TURN, HALF_TURN, QUARTER_TURN, wrapAngle } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, scale, set, vec3 } from '../math/vector.ts';
import type { AimedTurretDesign } from '../world/armament.ts';
import { partPoint } from '../world/body.ts';
import { NO_PART } from '../world/layout.ts';
import type { Axes, FiringArc, PartData } from '../world/model-types.ts';
import { carrierOf } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, isLarge, isNearSeat, partsOf } from '../world/world.ts';

const DEGREE = HALF_TURN / 180;
/** A warship this far past a turret's pitch limit counts as on it. The original allows this to capital guns alone. */
const WARSHIP_OVERREACH = 20 * DEGREE;
const ARC_ROWS = 32;
const ARC_COLUMNS = 16;
/** A turret turns this far each way in a move. */
const TURN_PER_MOVE = 0.02 * TICKS_PER_MOVE;
/** Turrets are too small to see turning from farther off than this, beyond their ship's radius. */
const SEEN_WITHIN = 40_000;
/** A line of fire is tested from this far beyond the muzzle, so that it does not meet the barrel. */
const MUZZLE_CLEARANCE = 100;

/** In radians. */
export interface Angles {
  yaw: number;
  pitch: number;
}

const local = vec3();
const way = vec3();
const start = vec3();
const path = vec3();

/** Where the point that a part turns about stands in the world. */
export function pivotOf(out: Vec3, world: World, ship: SpaceObject, part: number): Vec3 {
  const { mount } = designOf(world, ship).model.parts[part];
  return partPoint(out, ship.body, partsOf(world, ship)[part], set(out, mount[0], mount[1], mount[2]));
}

/** A direction in the world, as the frame that carries a turret's base has it. */
export function toCarrier(out: Vec3, world: World, ship: SpaceObject, base: number, direction: Vec3): Vec3 {
  const carrier = carrierOf(designOf(world, ship).model, base);
  unrotate(out, ship.body.orientation, direction);
  return carrier === NO_PART ? out : unrotate(out, partsOf(world, ship)[carrier].turn, out);
}

/** From the carrier's frame to the axes that a part turns about. */
export function toOwnAxes(out: Vec3, { axes: m }: PartData, { x, y, z }: Vec3): Vec3 {
  return set(
    out,
    m[0] * x + m[1] * y + m[2] * z,
    m[3] * x + m[4] * y + m[5] * z,
    m[6] * x + m[7] * y + m[8] * z,
  );
}

/** Finds the angles that point a turret along a direction. Returns false if its limits or its firing arc forbid them. */
export function findAngles(
  out: Angles,
  world: World,
  ship: SpaceObject,
  design: AimedTurretDesign,
  direction: Vec3,
  atWarship: boolean,
): boolean {
  const { parts } = designOf(world, ship).model;
  const [base, cradle] = [parts[design.slots[0]], parts[design.cradle]];
  toOwnAxes(local, base, toCarrier(way, world, ship, design.slots[0], direction));
  // Fix: the original's tail guns face away from their own aim, and so never fire.
  if (design.reversed) set(local, local.x, -local.y, -local.z);
  const pitch = -atan2(local.x, Math.sqrt(local.y * local.y + local.z * local.z));
  out.pitch = withinLimits(pitch, cradle, 1);
  if (Math.abs(out.pitch - pitch) > (atWarship ? WARSHIP_OVERREACH : 0)) return false;
  out.yaw = atan2(local.y, -local.z);
  return (
    withinLimits(out.yaw, base, 0) === out.yaw &&
    (design.arc === null || isInArc(design.arc, base.mountingAxes, way))
  );
}

/** One move's turn toward an angle, the short way round. */
export function turnToward(angle: number, wanted: number): number {
  const gap = wrapAngle(wanted - angle);
  return Math.abs(gap) <= TURN_PER_MOVE ? wanted : wrapAngle(angle + Math.sign(gap) * TURN_PER_MOVE);
}

/** Whether a player is near enough to see a ship's turrets move. */
export function areTurretsSeen(world: World, { body }: SpaceObject): boolean {
  for (const seat of world.seats)
    if (isNearSeat(world, seat, body.position, SEEN_WITHIN + body.radius)) return true;
  return false;
}

/** Whether a turret's own hull lies along a unit direction. A fighter's turret has its limits to keep it clear. */
export function isHullInTheWay(world: World, ship: SpaceObject, from: Vec3, direction: Vec3): boolean {
  if (!isLarge(world, ship)) return false;
  addScaled(start, from, direction, MUZZLE_CLEARANCE);
  return segmentMeetsHull(world, ship, start, scale(path, direction, 2 * ship.body.radius)) !== MISS;
}

function withinLimits(angle: number, { leastDegrees, mostDegrees }: PartData, axis: number): number {
  if (leastDegrees[axis] === mostDegrees[axis]) return angle;
  return clamp(angle, leastDegrees[axis] * DEGREE, mostDegrees[axis] * DEGREE);
}

/** The four cells round the direction must all be open. Past the horizon the columns start again, as in the original. */
function isInArc({ rows }: FiringArc, m: Axes, { x, y, z }: Vec3): boolean {
  const right = m[0] * x + m[3] * y + m[6] * z;
  const down = m[1] * x + m[4] * y + m[7] * z;
  const ahead = m[2] * x + m[5] * y + m[8] * z;
  const row = Math.floor((atan2(right, ahead) / FULL_TURN) * ARC_ROWS) + ARC_ROWS;
  const column = Math.ceil(
    (atan2(Math.sqrt(right * right + ahead * ahead), -down) / QUARTER_TURN) * ARC_COLUMNS,
  );
  const cells = (1 << (column % ARC_COLUMNS)) | (1 << ((column + 1) % ARC_COLUMNS));
  return (rows[row % ARC_ROWS] & rows[(row + 1) % ARC_ROWS] & cells) === cells;
}
