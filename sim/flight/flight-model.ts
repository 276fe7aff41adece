import type { Mat3 } from '../math/matrix.ts';
import { rotate, unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { dot, scale, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { ShipStats } from '../world/types.ts';

/** The share of its velocity that an object keeps each move. */
const VELOCITY_KEPT = { brake: 0.97, drift: 0.99 };
const AFTERBURNER_THROTTLE = 2;
const REVERSE_THROTTLE = -1;
const STRAFE_SHARE = 0.25;

/** What flying needs to know of an object. */
export type Craft = Pick<SpaceObject, 'body' | 'helm' | 'defences'>;

const local = vec3();

/** The throttle that the engines are really at: 2 under afterburner and -1 in reverse. */
export function thrustOf({ body, helm }: Craft): number {
  if (body.unpowered || helm.enginesDisabled || (body.motion !== 'fly' && body.motion !== 'guided')) return 0;
  if (helm.afterburner && helm.fuel > 0) return AFTERBURNER_THROTTLE;
  if (helm.reverseThrust && helm.fuel > 0) return REVERSE_THROTTLE;
  return clamp(helm.throttle, 0, 1) * (helm.astern ? -1 : 1);
}

/** Its speed at full throttle, as power and damage now stand. */
export function cruiseSpeedOf({ helm, defences }: Craft, stats: ShipStats): number {
  const condition = defences.invulnerability === 'none' ? defences.condition.engines : 1;
  return stats.maxSpeed * helm.power.engines * condition * defences.enginesLeft;
}

/** Sets the velocity for this move, and turns the ship through it. */
export function manoeuvre(ship: Craft, stats: ShipStats): void {
  const { body } = ship;
  const { velocity, turnRate } = body;
  if (body.frozen) return;
  const motion = body.unpowered ? 'none' : body.motion;
  if (motion === 'fly') fly(ship, stats);
  else if (motion === 'guided') obeyStick(ship, stats, 1);
  else if (motion !== 'none') scale(velocity, velocity, VELOCITY_KEPT[motion]);
  if (turnRate.x !== 0 || turnRate.y !== 0 || turnRate.z !== 0) turnBy(body.orientation, turnRate);
}

/** The original's flight model, in which every quantity settles toward a goal through an inertia. */
function fly(ship: Craft, stats: ShipStats): void {
  const { helm } = ship;
  const { velocity, orientation } = ship.body;
  const thrust = thrustOf(ship);
  const burning = (helm.afterburner || helm.reverseThrust) && helm.fuel > 0 && !helm.enginesDisabled;
  if (burning) helm.fuel = Math.max(0, helm.fuel - 1);

  // A ship at rest turns a third as fast as one at full throttle.
  obeyStick(ship, stats, 1 / Math.max(1, 3 - 2 * Math.abs(thrust)));

  const { inertia } = stats;
  const topSpeed = burning ? stats.maxSpeed : cruiseSpeedOf(ship, stats);
  const goal = thrust * topSpeed;
  unrotate(local, orientation, velocity);
  // Along the nose it is the signed square of the speed that settles.
  const square = settle(local.z * Math.abs(local.z), goal * Math.abs(goal), inertia);
  local.z = square < 0 ? -Math.sqrt(-square) : Math.sqrt(square);
  local.x = settle(local.x, helm.strafe * STRAFE_SHARE * topSpeed, inertia);
  local.y *= inertia;
  rotate(velocity, orientation, local);
}

function obeyStick({ helm: { stick }, body: { turnRate } }: Craft, stats: ShipStats, agility: number): void {
  turnRate.x = settle(turnRate.x, clamp(stick.x, -1, 1) * stats.pitchRate * agility, stats.pitchInertia);
  turnRate.y = settle(turnRate.y, clamp(stick.y, -1, 1) * stats.yawRate * agility, stats.yawInertia);
  turnRate.z = settle(turnRate.z, clamp(stick.z, -1, 1) * stats.rollRate * agility, stats.rollInertia);
}

export function settle(value: number, goal: number, inertia: number): number {
  return value * inertia + goal * (1 - inertia);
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
