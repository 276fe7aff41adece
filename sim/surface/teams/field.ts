import type { Random } from '../../math/random.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { PodOnMap } from '../system.ts';
import { type Area, type Tile, type TileMap, wrappedDelta } from '../types.ts';
import type { TeamEvent } from './events.ts';

interface Ground extends Pick<TileMap, 'blocksSight' | 'isWalkable' | 'tunnels'> {
  readonly playable: Area;
  altitude(x: number, y: number): number;
}

/** What the teams need of the surface. */
export interface Field {
  readonly map: Ground;
  readonly random: Random;
  readonly clock: number;
  readonly pod: Pick<PodOnMap, 'tile' | 'clearance' | 'alive'>;
  emit(event: TeamEvent): void;
  explode(at: Readonly<Vec3>, clusters: number): void;
}

/**
 * The moon wraps, but teams and weapons count in plain coordinates around the playable area. This
 * gives the one of a tile's many names that lies nearest that area.
 */
export function localTile({ x, y, width, height }: Area, tile: Tile): Tile {
  const middleX = x + Math.floor(width / 2);
  const middleY = y + Math.floor(height / 2);
  return [middleX + wrappedDelta(middleX, tile[0]), middleY + wrappedDelta(middleY, tile[1])];
}
