import type { Random } from '../../math/random.ts';
import type { TileMap } from '../../math/tiles/types.ts';
import type { Vec3 } from '../../math/vector.ts';
import { type Area, type Tile, wrappedDelta } from '../types.ts';
import type { TeamEvent } from './events.ts';

export interface Ground extends Pick<TileMap, 'blocksSight' | 'isWalkable' | 'tunnels'> {
  readonly playable: Area;
  /** As the sortie began, before anything was wrecked. */
  wasWalkable(x: number, y: number): boolean;
  altitude(x: number, y: number): number;
}

/** A pod that is in play. Its tile is counted round the playable area. */
export interface PodInField {
  readonly id: number;
  readonly kind: 'pod';
  readonly seat: number;
  readonly tile: Tile;
  readonly clearance: number;
}

/** What the teams need of the surface. */
export interface Field {
  readonly map: Ground;
  readonly random: Random;
  readonly clock: number;
  pods(): readonly PodInField[];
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
