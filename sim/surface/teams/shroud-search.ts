import { RingMapEnumerator } from '../../math/tiles/ring.ts';
import type { Tile } from '../types.ts';
import { isShrouded } from './house.ts';
import type { Shroud } from './state.ts';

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
    if (isShrouded(shroud, rings.x, rings.y)) found.push([rings.x, rings.y]);
  }
  return found;
}
