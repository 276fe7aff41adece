import { clamp } from '../../math/scalar.ts';
import { AStarMapEnumerator } from '../../math/tiles/a-star.ts';
import { contains, offsetLength, tileIndex, tilesOf } from '../../math/tiles/geometry.ts';
import { RectMapEnumerator } from '../../math/tiles/rect.ts';
import { RingMapEnumerator } from '../../math/tiles/ring.ts';
import type { Area, Tile } from '../types.ts';
import type { Ground } from './field.ts';

const NO_REGION = 0;

/**
 * Finds the way for units. It knows from the start which tiles are joined to which, so that a
 * destination in the sea costs no search of the whole shore. Walkable ground only ever grows, as
 * objects are wrecked, so what was joined stays joined. It goes by the ground as the sortie began,
 * so it comes out the same when it is rebuilt on restoring.
 */
export class Routes {
  private readonly regions: Uint16Array;
  private readonly paths: AStarMapEnumerator;
  private readonly rings = new RingMapEnumerator();
  private readonly area: Area;

  constructor(private readonly map: Ground) {
    const area = map.playable;
    const tunnels = map.tunnels.filter(({ from, to }) => map.wasWalkable(...from) && map.wasWalkable(...to));
    this.area = area;
    this.paths = new AStarMapEnumerator({ isWalkable: (x, y) => map.isWalkable(x, y), tunnels }, area);
    this.regions = new Uint16Array(area.width * area.height);
    let count = 0;
    for (const tiles = new RectMapEnumerator().init(area); tiles.next(); ) {
      if (this.isUnclaimed(tiles.x, tiles.y)) this.flood([tiles.x, tiles.y], ++count);
    }
  }

  regionOf(x: number, y: number): number {
    return contains(this.area, x, y) ? this.regions[tileIndex(this.area, x, y)] : NO_REGION;
  }

  /** The tile nearest to `goal` in a region, or in any region if none is given. */
  nearest(goal: Tile, region?: number): Tile {
    const { x, y, width, height } = this.area;
    const start: Tile = [clamp(goal[0], x, x + width - 1), clamp(goal[1], y, y + height - 1)];
    const rings = this.rings.init(start, Math.max(width, height));
    let nearest = start;
    let least = Number.POSITIVE_INFINITY;
    while (rings.next() && rings.ring < least) {
      const here = this.regionOf(rings.x, rings.y);
      if (here === NO_REGION || here !== (region ?? here)) continue;
      const away = offsetLength(rings.x - start[0], rings.y - start[1]);
      if (away >= least) continue;
      nearest = [rings.x, rings.y];
      least = away;
    }
    return nearest;
  }

  path(from: Tile, goal: Tile, region: number): Tile[] {
    return tilesOf(this.paths.init(from, this.nearest(goal, region)));
  }

  private isUnclaimed(x: number, y: number): boolean {
    return contains(this.area, x, y) && this.regionOf(x, y) === NO_REGION && this.map.wasWalkable(x, y);
  }

  /** No path cuts a corner, so four neighbours join all that eight would. */
  private flood(start: Tile, region: number): void {
    const frontier: Tile[] = [];
    const claim = (x: number, y: number): void => {
      if (!this.isUnclaimed(x, y)) return;
      this.regions[tileIndex(this.area, x, y)] = region;
      frontier.push([x, y]);
    };
    claim(...start);
    for (const [x, y] of frontier) {
      claim(x + 1, y);
      claim(x - 1, y);
      claim(x, y + 1);
      claim(x, y - 1);
      const exit = this.paths.tunnelExit(x, y);
      if (exit) claim(...exit);
    }
  }
}
