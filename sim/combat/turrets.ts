import { chooseEnemy } from '../ai/targets.ts';
import { MISS, segmentMeetsHull } from '../flight/hull-tests.ts';
import { addScaled, normalize, scale, subtract, vec3 } from '../math/vector.ts';
import type { Battery } from '../world/design.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { leadPoint, rangeOf } from './aiming.ts';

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

/** A gun that picks its own target and fires in bursts wherever its ship's hull is not in the way. */
export class Turret {
  private target: SpaceObject | null = null;
  private shotsLeft = 0;
  private readyAt = 0;

  constructor(
    private readonly ship: SpaceObject,
    private readonly battery: Battery,
  ) {}

  step(): void {
    const { ship, battery } = this;
    const { tick, shots } = ship.world;
    if (tick < this.readyAt || !ship.active || ship.hidden) return;
    ship.toWorld(muzzle, battery.muzzles[0]);
    if (this.shotsLeft === 0) {
      this.target = chooseEnemy(ship, muzzle, Math.min(LONGEST_REACH, rangeOf(battery.stats)));
      this.shotsLeft = BURST_SHOTS;
    }
    if (this.aim()) {
      shots.fire(ship, battery, muzzle, direction);
      this.shotsLeft--;
    } else this.shotsLeft = 0;
    this.readyAt =
      tick + (this.shotsLeft > 0 ? battery.stats.intervalTicks : ship.random.between(...REST_TICKS));
  }

  private aim(): boolean {
    const { ship, target } = this;
    if (!target?.canBeAimedAt) return false;
    leadPoint(direction, muzzle, this.battery.stats.speed, target.position, target.velocity);
    normalize(direction, subtract(direction, direction, muzzle));
    direction.x += ship.random.spread(SCATTER);
    direction.y += ship.random.spread(SCATTER);
    direction.z += ship.random.spread(SCATTER);
    normalize(direction, direction);
    if (!ship.large) return true;
    addScaled(clearOfHousing, muzzle, direction, HOUSING);
    return segmentMeetsHull(ship, clearOfHousing, scale(path, direction, 2 * ship.radius)) === MISS;
  }
}
