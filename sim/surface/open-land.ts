import { RingMapEnumerator } from '../math/tiles/ring.ts';
import type { MoonMap } from './moon-map.ts';
import type { Tile } from './types.ts';

const SEARCH_RINGS = 24;
/** The most that the ground may rise from one tile to the next. */
const GENTLE_SLOPE = 0.3;

/** Dry, bare and gentle, and so are the eight tiles round it. */
function isOpenLand(map: MoonMap, x: number, y: number): boolean {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (!map.isWalkable(x + dx, y + dy)) return false;
  }
  const here = map.altitude(x, y);
  const rise = Math.abs(map.altitude(x + 1, y) - here) + Math.abs(map.altitude(x, y + 1) - here);
  return rise < GENTLE_SLOPE && map.isPlayable(x, y);
}

/** The nearest tile where a pod can set down with room to spare. */
export function nearestOpenLand(map: MoonMap, x: number, y: number, rings = SEARCH_RINGS): Tile | undefined {
  for (const tiles = new RingMapEnumerator().init([x, y], rings); tiles.next(); ) {
    if (isOpenLand(map, tiles.x, tiles.y)) return [tiles.x, tiles.y];
  }
  return undefined;
}
