// What ends a trigger that loops or spawns without end. The sortie goes on without it.

import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { TriggerProgress } from './state.ts';

/** A trigger can fire once a move, which is 1,500 times a minute. */
const MOST_FIRINGS_A_MINUTE = 500;
const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
/** Beyond the waves that the flights list. */
export const MOST_EXTRA_SHIPS = 1000;

/** Its message says what the trigger has done. */
export class PastLimit extends Error {}

export function countFiring(progress: TriggerProgress, tick: number): void {
  const minute = Math.floor(tick / TICKS_PER_MINUTE);
  progress.firingsThatMinute = minute === progress.minute ? progress.firingsThatMinute + 1 : 1;
  progress.minute = minute;
  if (progress.firingsThatMinute > MOST_FIRINGS_A_MINUTE)
    throw new PastLimit(`it loops: a trigger may fire at most ${MOST_FIRINGS_A_MINUTE} times in a minute`);
  progress.firings++;
}
