import { unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { atan2, QUARTER_TURN } from '../math/trig.ts';
import { length, set, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';

/** The stick is hard over at five degrees off. */
const STICK_PER_RADIAN = 11.46;
/** How many moves of its present turn a pilot allows for, so as not to overshoot. */
const DAMPING_MOVES = 6;
/** The cosine of 18 degrees, within which a fighter yaws at a point rather than banking. */
const STRAIGHT_AHEAD = 0.951;
/** A banking fighter pulls its nose round once its roll is this near, in radians. */
const BANKED_WITHIN = 0.8;

const local = vec3();
/** The pitch, yaw and roll that would put the nose on the point. */
const wanted = vec3();

/**
 * Sets the stick to turn the ship toward a point. Fighters bank, and the rest turn flat.
 * @param limit The most of the stick to use.
 * @param ease From 0 to 1: how far the turn may swing past the point.
 */
export function steerAt(ship: SpaceObject, point: Vec3, limit = 1, ease = 0): void {
  unrotate(local, ship.orientation, subtract(local, point, ship.position));
  if (ship.data.turnsFlat || local.z > STRAIGHT_AHEAD * length(local)) wantFlatTurn();
  else {
    const roll = atan2(local.x, -local.y);
    set(wanted, Math.abs(roll) < BANKED_WITHIN ? atan2(-local.y, local.z) : 0, 0, roll);
  }
  pushStick(ship, limit, ease);
}

/** As `steerAt`, but without waiting to bank first: for a dodge, or a small correction. */
export function swerveToward(ship: SpaceObject, point: Vec3): void {
  unrotate(local, ship.orientation, subtract(local, point, ship.position));
  wantFlatTurn();
  pushStick(ship, 1, 0);
}

function wantFlatTurn(): void {
  if (local.z >= 0) set(wanted, atan2(-local.y, local.z), atan2(local.x, local.z), 0);
  else set(wanted, 0, local.x < 0 ? -QUARTER_TURN : QUARTER_TURN, 0);
}

function pushStick(ship: SpaceObject, limit: number, ease: number): void {
  const { stick, turnRate, stats, stride } = ship;
  // A stick that is held for several moves must be let go that much sooner.
  const lookAhead = Math.max(DAMPING_MOVES, 1.5 * stride);
  const damping = (stride > 1 ? 1 : 1 - ease) * lookAhead;
  let { pitchInertia, yawInertia, rollInertia } = stats;
  // Compounded and clamped in place: V8 runs out of inlining here, and boxes each number passed to a helper.
  for (let move = 1; move < stride; move++) {
    pitchInertia *= stats.pitchInertia;
    yawInertia *= stats.yawInertia;
    rollInertia *= stats.rollInertia;
  }
  // A departure: a very lively axis gets less than the original's gain, with which it would shudder.
  const pitchGain = Math.min(STICK_PER_RADIAN, 1 / (lookAhead * stats.pitchRate * (1 - pitchInertia)));
  const yawGain = Math.min(STICK_PER_RADIAN, 1 / (lookAhead * stats.yawRate * (1 - yawInertia)));
  const rollGain = Math.min(STICK_PER_RADIAN, 1 / (lookAhead * stats.rollRate * (1 - rollInertia)));
  stick.x = Math.max(-limit, Math.min(limit, (wanted.x - damping * turnRate.x) * pitchGain));
  stick.y = Math.max(-limit, Math.min(limit, (wanted.y - damping * turnRate.y) * yawGain));
  stick.z = Math.max(-limit, Math.min(limit, (wanted.z - damping * turnRate.z) * rollGain));
}

/** After `steerAt`, and once the ship is nearly on course, rolls its belly toward `down`. */
export function rollLevel(ship: SpaceObject, down: Vec3): void {
  const { stick, turnRate } = ship;
  if (Math.abs(stick.x) + Math.abs(stick.y) + Math.abs(stick.z) >= 1) return;
  unrotate(local, ship.orientation, down);
  stick.z = clamp(atan2(-local.x, local.y) - 2 * DAMPING_MOVES * turnRate.z, -0.5, 0.5);
}

/** The cosine of the angle between the ship's nose and a point: 1 dead ahead and -1 dead astern. */
export function facing(ship: SpaceObject, point: Vec3): number {
  const { orientation } = ship;
  const range = length(subtract(local, point, ship.position));
  return range > 0
    ? (local.x * orientation[2] + local.y * orientation[5] + local.z * orientation[8]) / range
    : 1;
}

/** The radius of its tightest turn at full speed. */
export function turningRadius({ stats }: SpaceObject): number {
  return stats.pitchRate > 0 ? stats.maxSpeed / stats.pitchRate : 0;
}

/** Sets the throttle for a speed, as near as the engines allow. */
export function flyAtSpeed(ship: SpaceObject, speed: number): void {
  const { cruiseSpeed } = ship;
  ship.throttle = cruiseSpeed > 0 ? clamp(speed / cruiseSpeed, 0, 1) : 0;
}
