import type { Fate, Odds } from './types.ts';

/**
 * Settles a pilot's fate by a roll of 0 or more. The sums wrap at 32 bits, and `%` keeps the
 * roll's sign as the original's signed division does, so odds below zero fall as they did there.
 */
export function fateOf([rescued, captured, killed]: Readonly<Odds>, roll: number): Fate {
  const total = (rescued + captured + killed) | 0;
  // Fix: the original divides by zero.
  if (total === 0) return 'rescued';
  const remainder = roll % total;
  if (remainder < rescued) return 'rescued';
  return remainder < ((rescued + captured) | 0) ? 'captured' : 'killed';
}
