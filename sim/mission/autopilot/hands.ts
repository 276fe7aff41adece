import type { Action } from '../../actions.ts';
import type { Lookout } from '../../ai/lookout.ts';
import { copy, type Vec3, vec3 } from '../../math/vector.ts';
import type { SpaceObject } from '../../world/space-object.ts';

/** Where each control should stand. One that is left out is let go. */
export type Hands = Partial<Record<Action, number | boolean>>;

/** The cosine off the nose within which a point counts as ahead. */
export const AHEAD = 0.9;

/** Borrows the computer pilots' steering, which sets the ship's stick, and then puts the stick back. */
export function steerToward({ stick }: SpaceObject, lookout: Lookout, point: Vec3): Hands {
  const before = copy(vec3(), stick);
  lookout.steer(point);
  const hands = { pitch: stick.x, yaw: stick.y, roll: stick.z };
  copy(stick, before);
  return hands;
}

/** Measures a stretch of time. It starts at tick 0. */
export class Timer {
  private startedAt = 0;

  constructor(
    private readonly clock: { readonly tick: number },
    private readonly ticks: number,
  ) {}

  get isUp(): boolean {
    return this.clock.tick - this.startedAt >= this.ticks;
  }

  restart(): void {
    this.startedAt = this.clock.tick;
  }

  /** Whether the time is up, in which case it starts again. */
  lap(): boolean {
    const { isUp } = this;
    if (isUp) this.restart();
    return isUp;
  }
}
