import { unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { atan2, QUARTER_TURN } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { length, scale, set, subtract, vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { toBody } from '../world/body.ts';
import type { Design } from '../world/design.ts';
import type { ShipStats } from '../world/types.ts';
import type { Craft } from './flight-model.ts';
import { cruiseSpeedOf } from './flight-model.ts';

/** The stick is hard over at five degrees off. */
const STICK_PER_RADIAN = 11.46;
/** How many moves of its present turn a pilot allows for, so as not to overshoot. */
const DAMPING_MOVES = 6;
/** The cosine of 18 degrees, within which a fighter yaws at a point rather than banking. */
const STRAIGHT_AHEAD = 0.951;
/** A banking fighter pulls its nose round once its roll is this near, in radians. */
const BANKED_WITHIN = 0.8;

/** How a pilot uses the stick. */
export interface StickTouch {
  /** The most of the stick to use. */
  turnLimit: number;
  /** From 0 to 1: how far the turn may swing past the point. */
  turnEase: number;
}

const FIRM: StickTouch = { turnLimit: 1, turnEase: 0 };

const local = vec3();
/** The pitch, yaw and roll that would put the nose on the point. */
const wanted = vec3();

/** Sets the stick to turn the ship toward a point. Fighters bank, and the rest turn flat. */
export function steerAt(ship: Craft, design: Design, point: Vec3, touch = FIRM): void {
  sight(ship, point);
  if (design.data.turnsFlat || ship.helm.astern || local.z > STRAIGHT_AHEAD * length(local)) wantFlatTurn();
  else {
    const roll = atan2(local.x, -local.y);
    set(wanted, Math.abs(roll) < BANKED_WITHIN ? atan2(-local.y, local.z) : 0, 0, roll);
  }
  pushStick(ship, design.stats, touch);
}

/** As `steerAt`, but without waiting to bank first: for a dodge, or a small correction. */
export function swerveToward(ship: Craft, design: Design, point: Vec3): void {
  sight(ship, point);
  wantFlatTurn();
  pushStick(ship, design.stats, FIRM);
}

/** Leaves the point in `local`. Turning the nose away from a point turns the tail to it. */
function sight({ body, helm }: Craft, point: Vec3): void {
  toBody(local, body, point);
  if (helm.astern) scale(local, local, -1);
}

function wantFlatTurn(): void {
  if (local.z >= 0) set(wanted, atan2(-local.y, local.z), atan2(local.x, local.z), 0);
  else set(wanted, 0, local.x < 0 ? -QUARTER_TURN : QUARTER_TURN, 0);
}

function pushStick(
  { helm: { stick }, body: { turnRate } }: Craft,
  stats: ShipStats,
  touch: StickTouch,
): void {
  const limit = touch.turnLimit;
  const damping = (1 - touch.turnEase) * DAMPING_MOVES;
  // A departure: a very lively axis gets less than the original's gain, with which it would shudder.
  const pitchGain = Math.min(
    STICK_PER_RADIAN,
    1 / (DAMPING_MOVES * stats.pitchRate * (1 - stats.pitchInertia)),
  );
  const yawGain = Math.min(STICK_PER_RADIAN, 1 / (DAMPING_MOVES * stats.yawRate * (1 - stats.yawInertia)));
  const rollGain = Math.min(STICK_PER_RADIAN, 1 / (DAMPING_MOVES * stats.rollRate * (1 - stats.rollInertia)));
  // Clamped in place: V8 runs out of inlining here, and boxes each number passed to a helper.
  stick.x = Math.max(-limit, Math.min(limit, (wanted.x - damping * turnRate.x) * pitchGain));
  stick.y = Math.max(-limit, Math.min(limit, (wanted.y - damping * turnRate.y) * yawGain));
  stick.z = Math.max(-limit, Math.min(limit, (wanted.z - damping * turnRate.z) * rollGain));
}

/** After `steerAt`, and once the ship is nearly on course, rolls its belly toward `down`. */
export function rollLevel({ helm: { stick }, body }: Craft, down: Vec3): void {
  if (Math.abs(stick.x) + Math.abs(stick.y) + Math.abs(stick.z) >= 1) return;
  unrotate(local, body.orientation, down);
  stick.z = clamp(atan2(-local.x, local.y) - 2 * DAMPING_MOVES * body.turnRate.z, -0.5, 0.5);
}

/** The cosine of the angle between a body's nose and a point: 1 dead ahead and -1 dead astern. */
export function facing({ position, orientation }: Body, point: Vec3): number {
  const range = length(subtract(local, point, position));
  return range > 0
    ? (local.x * orientation[2] + local.y * orientation[5] + local.z * orientation[8]) / range
    : 1;
}

/** As `facing`, for whichever end of the ship goes first. */
export function headingFor({ body, helm }: Craft, point: Vec3): number {
  return facing(body, point) * (helm.astern ? -1 : 1);
}

/** The radius of a ship's tightest turn at full speed. */
export function turningRadius(stats: ShipStats): number {
  return stats.pitchRate > 0 ? stats.maxSpeed / stats.pitchRate : 0;
}

/** Sets the throttle for a speed, as near as the engines allow. */
export function flyAtSpeed(ship: Craft, stats: ShipStats, speed: number): void {
  const cruiseSpeed = cruiseSpeedOf(ship, stats);
  ship.helm.throttle = cruiseSpeed > 0 ? clamp(speed / cruiseSpeed, 0, 1) : 0;
}
