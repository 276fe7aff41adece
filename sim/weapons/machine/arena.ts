import type { Random } from '../../math/random.ts';
import type { Tile, TileMap } from '../../surface/types.ts';
import type { WeaponEvent } from '../events.ts';
import type { Actor } from './values.ts';

/** All that a script can reach. */
export interface Arena {
  readonly map: Pick<TileMap, 'blocksSight'>;
  readonly random: Random;
  isOccupied(tile: Tile): boolean;
  /** Lands a blow on the tile's occupant. */
  strike(tile: Tile, strength: number, by: Actor): void;
  sound(sample: string, tile: Tile, pitch: number): void;
  emit(event: WeaponEvent): void;
}

/** A wall or a building, as against a ridge, which hides things only from those below it. */
export function isSolid(arena: Arena, [x, y]: Tile): boolean {
  return arena.map.blocksSight(x, y, x, y);
}
