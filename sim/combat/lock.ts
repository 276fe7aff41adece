import { facing } from '../flight/steering.ts';
import { distance } from '../math/vector.ts';
import type { Seeker } from '../world/arms.ts';
import { aimPointOf } from '../world/components.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt } from '../world/space-object.ts';
import type { World } from '../world/world.ts';

/** The cosine of the widest angle off the nose at which a lock holds. */
const LOCK_CONE = 0.7;
/** The display's rings take this long to close, however quick the missile. */
const SHORTEST_LOCK_TICKS = 100;

export function isLocked(seeker: Seeker): boolean {
  return seeker.progress >= 1;
}

/** Keeps a ship's seeker on a target. It starts again whenever that leaves its view or changes. */
export function trackTarget(
  world: World,
  ship: SpaceObject,
  seeker: Seeker,
  target: SpaceObject | null,
  missileType: number,
  component: number | null = null,
): void {
  const { lockRange, lockTicks } = world.data.missile(missileType);
  const place = target && aimPointOf(world, target, component).position;
  const inView =
    target !== null &&
    place !== null &&
    canBeAimedAt(target) &&
    areEnemies(ship, target) &&
    facing(ship.body, place) >= LOCK_CONE &&
    distance(ship.body.position, place) <= lockRange;
  if (!inView || target.id !== seeker.target || missileType !== seeker.missileType) {
    seeker.target = inView ? target.id : null;
    seeker.missileType = missileType;
    seeker.beganAt = world.tick;
  }
  seeker.progress = Math.min(1, (world.tick - seeker.beganAt) / Math.max(lockTicks, SHORTEST_LOCK_TICKS));
}

export function dropLock(seeker: Seeker): void {
  seeker.target = null;
  seeker.progress = 0;
}
