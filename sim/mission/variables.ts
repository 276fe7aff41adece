// The numbers that an original mission's script shares with the game and the campaign.

import { clamp } from '../math/scalar.ts';
import type { Verdict } from './types.ts';

export const Variable = {
  jumpReady: 0,
  backupAvailable: 3,
  missionOver: 9,
  landingCleared: 10,
  rating: 14,
  players: 15,
} as const;

/** As many as a byte can name. */
const VARIABLE_COUNT = 256;
/** What a new campaign sets to 1, less those that each attempt at a mission clears. */
const SET_AT_FIRST = [5, 6, 7, 8, 13, 16, 17, 18, 19, 20, 21, 22, 23, 29, 30, 31, 32, 35, 36];

/** The script's numbers for these run from -1. */
const RATINGS = [
  'total-failure',
  'failure',
  'partial-failure',
  'partial-success',
  'success',
  'bonus',
] as const;
export type Rating = (typeof RATINGS)[number];

export function createVariables(seats: number): number[] {
  const variables = Array.from({ length: VARIABLE_COUNT }, (_, index) =>
    Number(SET_AT_FIRST.includes(index)),
  );
  variables[Variable.players] = seats;
  return variables;
}

export function ratingOf(variables: readonly number[]): Rating {
  return RATINGS[clamp(variables[Variable.rating] + 1, 0, RATINGS.length - 1)];
}

/** How the mission ends for a pilot who lives through it. */
export function ratedOutcome(variables: readonly number[]): Verdict {
  return RATINGS.indexOf(ratingOf(variables)) >= RATINGS.indexOf('partial-success') ? 'won' : 'lost';
}
