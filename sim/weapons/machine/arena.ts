import type { Random } from '../../math/random.ts';
import type { Tile, TileMap } from '../../math/tiles/types.ts';
import type { WeaponEvent } from '../events.ts';
import type { Actor } from './values.ts';

/** All that a script can reach. */
export interface Arena {
  readonly map: Pick<TileMap, 'blocksSight'>;
  readonly random: Random;
  actor(id: number): Actor;
  /** Takes action points from the actor, as far as they go. */
  charge(actor: Actor, points: number): void;
  isOccupied(tile: Tile): boolean;
  /** Lands a blow on the tile's occupant. */
  strike(tile: Tile, strength: number, by: Actor): void;
  sound(sample: string, tile: Tile, pitch: number): void;
  emit(event: WeaponEvent): void;
}

/** A wall or a building, as against a ridge, which hides things only from those below it. */
export function isWall(arena: Arena, [x, y]: Tile): boolean {
  return arena.map.blocksSight(x, y, x, y);
}
