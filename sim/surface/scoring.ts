import type { Hasher } from '../math/hash.ts';

export const POINTS_PER_OBJECT = 20;
export const POINTS_PER_BULLET = -1;

/** In tiles a frame, each frame. */
const FIRST_GRAVITY = 3 / 256;
const GRAVITY_STEPS = [
  { score: 1024, gravity: 5 / 256 },
  { score: 1488, gravity: 7 / 256 },
] as const;
const ROCKS_FROM_SCORE = 800;
/** Each point above that adds one chance in this many of a rock, each frame. */
export const ROCK_ODDS = 16384;

/** The score, and the gravity that it brings. */
export class Scoring {
  gravity = FIRST_GRAVITY;

  constructor(public score: number) {}

  get rockChances(): number {
    return Math.max(0, this.score - ROCKS_FROM_SCORE);
  }

  /** Below the first step gravity stays as it was. The original's test is unsigned, so a debt passes both. */
  updateGravity(): void {
    for (const step of GRAVITY_STEPS) if (this.score >>> 0 >= step.score) this.gravity = step.gravity;
  }

  hashInto(hasher: Hasher): void {
    hasher.number(this.score).number(this.gravity);
  }
}
