// The numbers that an original mission's script shares with the game and the campaign.

import { z } from 'zod';
import { clamp } from '../math/scalar.ts';
import type { Verdict } from './types.ts';

export const Variable = {
  jumpReady: 0,
  warpReady: 1,
  backupAvailable: 3,
  missilesLeft: 4,
  missionOver: 9,
  landingCleared: 10,
  rating: 14,
  players: 15,
  countdownSeconds: 33,
  ionLocksHeld: 37,
} as const;

/** As many as a byte can name. */
const VARIABLE_COUNT = 256;
/** What a new campaign sets to 1, less those that each attempt at a mission clears. */
const SET_AT_FIRST = [5, 6, 7, 8, 13, 16, 17, 18, 19, 20, 21, 22, 23, 29, 30, 31, 32, 35, 36];

/** The script's numbers for these run from -1. */
export const RATINGS = [
  'total-failure',
  'failure',
  'partial-failure',
  'partial-success',
  'success',
  'bonus',
] as const;
export type Rating = (typeof RATINGS)[number];

/** By number, those that differ from a new campaign's. */
export const changedVariables = z.record(
  z.string().refine((key) => /^\d+$/.test(key) && Number(key) < VARIABLE_COUNT),
  z.int32(),
);
export type ChangedVariables = z.infer<typeof changedVariables>;

const valueAtFirst = (index: number): number => Number(SET_AT_FIRST.includes(index));

export function changesIn(variables: readonly number[]): ChangedVariables {
  return Object.fromEntries(
    [...variables.entries()].filter(([index, value]) => value !== valueAtFirst(index)),
  );
}

export function createVariables(seats: number, changed: ChangedVariables = {}): number[] {
  const variables = Array.from(
    { length: VARIABLE_COUNT },
    (_, index) => changed[index] ?? valueAtFirst(index),
  );
  variables[Variable.players] = seats;
  return variables;
}

export function ratingOfNumber(number: number): Rating {
  return RATINGS[clamp(number + 1, 0, RATINGS.length - 1)];
}

export function ratingNumber(rating: Rating): number {
  return RATINGS.indexOf(rating) - 1;
}

export function ratingOf(variables: readonly number[]): Rating {
  return ratingOfNumber(variables[Variable.rating]);
}

/** How the mission ends for a pilot who lives through it. */
export function ratedOutcome(variables: readonly number[]): Verdict {
  return RATINGS.indexOf(ratingOf(variables)) >= RATINGS.indexOf('partial-success') ? 'won' : 'lost';
}
