import { fromAngles, mat3, multiply, orthonormalize, rotate, unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { add, scale, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';

/** The share of its velocity that an object keeps each move. */
const BRAKING_KEEPS = 0.97;
const DRIFTING_KEEPS = 0.99;
const AFTERBURNER_THROTTLE = 2;
const REVERSE_THROTTLE = -1;
const STRAFE_SHARE = 0.25;
/** Rounding builds up slowly, so each object's axes are squared up this seldom. */
const TICKS_BETWEEN_SQUARING = 1024;

const local = vec3();
const turn = mat3();

/** The throttle that the engines are really at: 2 under afterburner and -1 in reverse. */
export function thrustOf(ship: SpaceObject): number {
  if (ship.unpowered || ship.motion !== 'fly') return 0;
  if (ship.fuel > 0 && ship.afterburner) return AFTERBURNER_THROTTLE;
  if (ship.fuel > 0 && ship.reverseThrust) return REVERSE_THROTTLE;
  return clamp(ship.throttle, 0, 1);
}

/** Sets the velocity and turn rates for this move. */
export function accelerate(ship: SpaceObject): void {
  if (ship.frozen || ship.unpowered) return;
  if (ship.motion === 'fly') fly(ship);
  else if (ship.motion === 'brake') scale(ship.velocity, ship.velocity, BRAKING_KEEPS);
  else if (ship.motion === 'drift') scale(ship.velocity, ship.velocity, DRIFTING_KEEPS);
}

export function advance(ship: SpaceObject): void {
  if (ship.frozen) return;
  const { position, orientation, turnRate } = ship;
  add(position, position, ship.velocity);
  if (turnRate.x === 0 && turnRate.y === 0 && turnRate.z === 0) return;
  multiply(orientation, orientation, fromAngles(turn, turnRate.x, turnRate.y, turnRate.z));
  if ((ship.world.tick + 4 * ship.slot) % TICKS_BETWEEN_SQUARING === 0) orthonormalize(orientation);
}

/** The original's flight model, in which every quantity settles toward a goal through an inertia. */
function fly(ship: SpaceObject): void {
  const { stats, stick, turnRate, velocity, orientation } = ship;
  const thrust = thrustOf(ship);
  const burning = thrust === AFTERBURNER_THROTTLE || thrust === REVERSE_THROTTLE;
  if (burning) ship.fuel = Math.max(0, ship.fuel - 1);

  // A ship at rest turns a third as fast as one at full throttle.
  const agility = 1 / Math.max(1, 3 - 2 * Math.abs(thrust));
  turnRate.x = settle(turnRate.x, clamp(stick.x, -1, 1) * stats.pitchRate * agility, stats.pitchInertia);
  turnRate.y = settle(turnRate.y, clamp(stick.y, -1, 1) * stats.yawRate * agility, stats.yawInertia);
  turnRate.z = settle(turnRate.z, clamp(stick.z, -1, 1) * stats.rollRate * agility, stats.rollInertia);

  const topSpeed = burning ? stats.maxSpeed : ship.cruiseSpeed;
  const goal = thrust * topSpeed;
  unrotate(local, orientation, velocity);
  // Along the nose it is the signed square of the speed that settles.
  const square = settle(local.z * Math.abs(local.z), goal * Math.abs(goal), stats.inertia);
  local.z = square < 0 ? -Math.sqrt(-square) : Math.sqrt(square);
  local.x = settle(local.x, ship.strafe * STRAFE_SHARE * topSpeed, stats.inertia);
  local.y *= stats.inertia;
  rotate(velocity, orientation, local);
}

export function settle(value: number, goal: number, inertia: number): number {
  return value * inertia + goal * (1 - inertia);
}
