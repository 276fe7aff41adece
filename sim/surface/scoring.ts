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
export interface Scoring {
  score: number;
  gravity: number;
}

export const createScoring = (score: number): Scoring => ({ score, gravity: FIRST_GRAVITY });

export const rockChances = ({ score }: Scoring): number => Math.max(0, score - ROCKS_FROM_SCORE);

/** Below the first step gravity stays as it was. The original's test is unsigned, so a debt passes both. */
export function updateGravity(scoring: Scoring): void {
  for (const step of GRAVITY_STEPS) if (scoring.score >>> 0 >= step.score) scoring.gravity = step.gravity;
}
