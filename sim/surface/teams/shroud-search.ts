import { RingMapEnumerator } from '../enumerators/ring.ts';
import type { Tile } from '../types.ts';
import type { Shroud } from './house.ts';

const LAST_RING = 31;
const MAX_CANDIDATES = 24;

/**
 * The cells that Goto nearby shroud chooses among: the first shrouded ones in square rings around
 * the start. The search stops at the last of them, even in the middle of a ring.
 */
export function nearbyShroud(shroud: Shroud, start: Tile): Tile[] {
  const found: Tile[] = [];
  const rings = new RingMapEnumerator().init(start, LAST_RING);
  while (found.length < MAX_CANDIDATES && rings.next()) {
    if (shroud.covers(rings.x, rings.y)) found.push([rings.x, rings.y]);
  }
  return found;
}
