import type { Area, MapEnumerator, Tile } from './types.ts';

const TAN_HALF_OCTANT = Math.SQRT2 - 1;

export function contains(rect: Area, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function offsetLength(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** A radius reaches half a tile further than its number, so that its outline has no lone spikes. */
export function isWithinRadius(dx: number, dy: number, radius: number): boolean {
  return dx * dx + dy * dy <= radius * radius + radius;
}

/** The nearest of the eight facings to a direction; north where there is no direction. */
export function facingOf(dx: number, dy: number): number {
  if (Math.abs(dx) <= Math.abs(dy) * TAN_HALF_OCTANT) return dy > 0 ? 4 : 0;
  if (Math.abs(dy) <= Math.abs(dx) * TAN_HALF_OCTANT) return dx > 0 ? 2 : 6;
  if (dx > 0) return dy > 0 ? 3 : 1;
  return dy > 0 ? 5 : 7;
}

/** Runs an enumerator to its end. */
export function tilesOf(tiles: MapEnumerator): Tile[] {
  const all: Tile[] = [];
  while (tiles.next()) all.push([tiles.x, tiles.y]);
  return all;
}

/** Where a tile of the area lies in an array that holds the area row by row. */
export function tileIndex(area: Area, x: number, y: number): number {
  return (y - area.y) * area.width + (x - area.x);
}

export function tileDistance(a: Tile, b: Tile): number {
  return offsetLength(b[0] - a[0], b[1] - a[1]);
}

/** The state never holds one array twice, so a tile is copied as it is stored. */
export const copyTile = (tile: Tile): Tile => [tile[0], tile[1]];

export function isSameTile(a: Tile, b: Tile): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The first of those that are nearest. */
export function nearestTo<T extends { readonly tile: Tile }>(tile: Tile, things: Iterable<T>): T | undefined {
  let nearest: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const thing of things) {
    const away = tileDistance(tile, thing.tile);
    if (away >= least) continue;
    nearest = thing;
    least = away;
  }
  return nearest;
}
