import { facing } from '../flight/steering.ts';
import { distance } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';

/** The cosine of the widest angle off the nose at which a lock holds. */
const LOCK_CONE = 0.7;
/** The display's rings take this long to close, however quick the missile. */
const SHORTEST_LOCK_TICKS = 100;

/** A missile's seeker, which locks on an enemy that stays ahead and in range for long enough. */
export class Lock {
  /** From 0 to 1, at which it is locked. */
  progress = 0;
  private target: SpaceObject | null = null;
  private missileType = -1;
  private beganAt = 0;

  constructor(private readonly ship: SpaceObject) {}

  get locked(): boolean {
    return this.progress >= 1;
  }

  track(target: SpaceObject | null, missileType: number): void {
    const { ship } = this;
    const { lockRange, lockTicks } = ship.world.data.missile(missileType);
    const inView =
      target?.canBeAimedAt &&
      ship.isEnemyOf(target) &&
      facing(ship, target.position) >= LOCK_CONE &&
      distance(ship.position, target.position) <= lockRange;
    if (!inView || target !== this.target || missileType !== this.missileType) {
      this.target = inView ? target : null;
      this.missileType = missileType;
      this.beganAt = ship.world.tick;
    }
    this.progress = Math.min(1, (ship.world.tick - this.beganAt) / Math.max(lockTicks, SHORTEST_LOCK_TICKS));
  }

  drop(): void {
    this.target = null;
    this.progress = 0;
  }
}
