import { MISS, segmentMeetsHull } from '../flight/hull-tests.ts';
import { addScaled, normalize, scale, subtract, vec3 } from '../math/vector.ts';
import type { Turret } from '../world/arms.ts';
import { toWorld } from '../world/body.ts';
import type { Battery } from '../world/design.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { canBeAimedAt, isActive, randomOf } from '../world/space-object.ts';
import type { GunStats } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { findObject, isLarge } from '../world/world.ts';
import { leadPoint, rangeOf } from './aiming.ts';
import { chooseEnemy } from './choose-enemy.ts';
import { fireShot } from './shots.ts';

const LONGEST_REACH = 40_000;
const BURST_SHOTS = 3;
/** Between bursts, and between searches that find nothing. */
const REST_TICKS = [100, 200] as const;
/** Radians either way, so that a fighter that keeps turning is seldom hit. */
const SCATTER = 0.04;
/** The turret's own housing, which does not block its fire. */
const HOUSING = 600;

const muzzle = vec3();
const direction = vec3();
const clearOfHousing = vec3();
const path = vec3();

/** A turret picks its own target, and fires in bursts wherever its ship's hull is not in the way. */
export function workTurret(world: World, ship: SpaceObject, turret: Turret, battery: Battery): void {
  const { tick } = world;
  if (tick < turret.readyAt || !isActive(ship) || ship.status.hidden) return;
  toWorld(muzzle, ship.body, battery.muzzles[0]);
  if (turret.shotsLeft === 0) {
    turret.target =
      chooseEnemy(world, ship, muzzle, Math.min(LONGEST_REACH, rangeOf(battery.stats)))?.id ?? null;
    turret.shotsLeft = BURST_SHOTS;
  }
  if (aim(world, ship, findObject(world, turret.target), battery.stats)) {
    fireShot(world, ship, battery, muzzle, direction);
    turret.shotsLeft--;
  } else turret.shotsLeft = 0;
  turret.readyAt =
    tick + (turret.shotsLeft > 0 ? battery.stats.intervalTicks : randomOf(ship).between(...REST_TICKS));
}

function aim(world: World, ship: SpaceObject, target: SpaceObject | null, gun: GunStats): boolean {
  if (!target || !canBeAimedAt(target)) return false;
  const random = randomOf(ship);
  leadPoint(direction, muzzle, gun.speed, target.body.position, target.body.velocity);
  normalize(direction, subtract(direction, direction, muzzle));
  direction.x += random.spread(SCATTER);
  direction.y += random.spread(SCATTER);
  direction.z += random.spread(SCATTER);
  normalize(direction, direction);
  if (!isLarge(world, ship)) return true;
  addScaled(clearOfHousing, muzzle, direction, HOUSING);
  return segmentMeetsHull(world, ship, clearOfHousing, scale(path, direction, 2 * ship.body.radius)) === MISS;
}
