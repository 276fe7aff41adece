import { type Mat3, orthonormalize, rotate, unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { dot, scale, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';

/** The share of its velocity that an object keeps each move. */
const VELOCITY_KEPT = { brake: 0.97, drift: 0.99 };
const AFTERBURNER_THROTTLE = 2;
const REVERSE_THROTTLE = -1;
const STRAFE_SHARE = 0.25;
/** Rounding builds up slowly, so each object's axes are squared up this seldom. */
const MOVES_BETWEEN_SQUARING = 256;

const local = vec3();

/** The throttle that the engines are really at: 2 under afterburner and -1 in reverse. */
export function thrustOf(ship: SpaceObject): number {
  if (ship.unpowered || ship.motion !== 'fly') return 0;
  if (ship.fuel > 0 && ship.afterburner) return AFTERBURNER_THROTTLE;
  if (ship.fuel > 0 && ship.reverseThrust) return REVERSE_THROTTLE;
  return clamp(ship.throttle, 0, 1);
}

/** Sets the velocity for the moves of this turn, and turns the ship through them. */
export function manoeuvre(ship: SpaceObject): void {
  const { velocity, turnRate, orientation, stride } = ship;
  if (ship.frozen) return;
  const motion = ship.unpowered ? 'none' : ship.motion;
  if (motion === 'fly') fly(ship);
  else if (motion !== 'none') scale(velocity, velocity, compound(VELOCITY_KEPT[motion], stride));
  if (turnRate.x === 0 && turnRate.y === 0 && turnRate.z === 0) return;
  turnBy(orientation, scale(local, turnRate, stride));
  if (ship.isDue(MOVES_BETWEEN_SQUARING)) orthonormalize(orientation);
}

/** The original's flight model, in which every quantity settles toward a goal through an inertia. */
function fly(ship: SpaceObject): void {
  const { stats, stick, turnRate, velocity, orientation, stride } = ship;
  const thrust = thrustOf(ship);
  const burning = thrust === AFTERBURNER_THROTTLE || thrust === REVERSE_THROTTLE;
  if (burning) ship.fuel = Math.max(0, ship.fuel - stride);

  // A ship at rest turns a third as fast as one at full throttle.
  const agility = 1 / Math.max(1, 3 - 2 * Math.abs(thrust));
  const pitch = clamp(stick.x, -1, 1) * stats.pitchRate * agility;
  const yaw = clamp(stick.y, -1, 1) * stats.yawRate * agility;
  const roll = clamp(stick.z, -1, 1) * stats.rollRate * agility;
  turnRate.x = settle(turnRate.x, pitch, compound(stats.pitchInertia, stride));
  turnRate.y = settle(turnRate.y, yaw, compound(stats.yawInertia, stride));
  turnRate.z = settle(turnRate.z, roll, compound(stats.rollInertia, stride));

  const inertia = compound(stats.inertia, stride);
  const topSpeed = burning ? stats.maxSpeed : ship.cruiseSpeed;
  const goal = thrust * topSpeed;
  unrotate(local, orientation, velocity);
  // Along the nose it is the signed square of the speed that settles.
  const square = settle(local.z * Math.abs(local.z), goal * Math.abs(goal), inertia);
  local.z = square < 0 ? -Math.sqrt(-square) : Math.sqrt(square);
  local.x = settle(local.x, ship.strafe * STRAFE_SHARE * topSpeed, inertia);
  local.y *= inertia;
  rotate(velocity, orientation, local);
}

export function settle(value: number, goal: number, inertia: number): number {
  return value * inertia + goal * (1 - inertia);
}

/** The share that is kept over some moves, of something of which `share` is kept over one. */
function compound(share: number, moves: number): number {
  let kept = share;
  for (let move = 1; move < moves; move++) kept *= share;
  return kept;
}

/**
 * Turns a body about its own axes by a small pitch, yaw and roll at once. It goes by way of a
 * quaternion, whose half-angle tangent three terms of a series give, and so needs no sine or cosine.
 */
export function turnBy(orientation: Mat3, angles: Vec3): void {
  const square = dot(angles, angles);
  const half = 0.5 + square / 24 + (square * square) / 240;
  const x = angles.x * half;
  const y = angles.y * half;
  const z = angles.z * half;
  const twice = 2 / (1 + x * x + y * y + z * z);
  for (let row = 0; row < 9; row += 3) {
    const a = orientation[row];
    const b = orientation[row + 1];
    const c = orientation[row + 2];
    const u = b * z - c * y;
    const v = c * x - a * z;
    const w = a * y - b * x;
    orientation[row] = a + twice * (u + v * z - w * y);
    orientation[row + 1] = b + twice * (v + w * x - u * z);
    orientation[row + 2] = c + twice * (w + u * y - v * x);
  }
}
