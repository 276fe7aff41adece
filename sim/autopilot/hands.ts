import type { Action } from '../actions.ts';
import type { Lookout } from '../ai/lookout.ts';
import { steerSafely } from '../ai/lookout.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';

/** Where each control should stand. One that is left out is let go. */
export type Hands = Partial<Record<Action, number | boolean>>;

/** The cosine off the nose within which a point counts as ahead. */
export const AHEAD = 0.9;

/** Borrows the computer pilots' steering, which sets the ship's stick, and then puts the stick back. */
export function steerToward(world: World, ship: SpaceObject, lookout: Lookout, point: Vec3): Hands {
  const { stick } = ship.helm;
  const before = copy(vec3(), stick);
  steerSafely(world, ship, lookout, point);
  const hands = { pitch: stick.x, yaw: stick.y, roll: stick.z };
  copy(stick, before);
  return hands;
}

/** Measures a stretch of time. */
export interface Stopwatch {
  readonly ticks: number;
  startedAt: number;
}

export function createStopwatch(ticks: number, startedAt = 0): Stopwatch {
  return { ticks, startedAt };
}

export function isUp(timer: Stopwatch, now: number): boolean {
  return now - timer.startedAt >= timer.ticks;
}

/** Whether the time is up, in which case it starts again. */
export function lap(timer: Stopwatch, now: number): boolean {
  if (!isUp(timer, now)) return false;
  timer.startedAt = now;
  return true;
}
