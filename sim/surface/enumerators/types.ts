import type { Tile } from '../types.ts';

/**
 * The shape that every enumerator has: `init(...)`, then `while (tiles.next())` read `x` and `y`.
 * An enumerator may be used again and again, so that hot loops need not make one each time.
 */
export interface MapEnumerator {
  readonly x: number;
  readonly y: number;
  /** Steps to the next tile, or returns false when there are no more. */
  next(): boolean;
}

/** One bit an octant. Bit 0 lies between north (-y) and north-east, and the rest follow clockwise. */
export const ALL_OCTANTS = 0xff;

/** The step for each of the eight facings, clockwise from north. */
export const FACING_STEPS: readonly Tile[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
