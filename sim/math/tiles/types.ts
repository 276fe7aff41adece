/** A cell of the map. Its second number runs along the world's Z axis. */
export type Tile = readonly [x: number, y: number];

/** A rectangle of tiles. It may start below zero, and so lie across the seam. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Joins two mouths underground, both ways. */
export interface Tunnel {
  readonly from: Tile;
  readonly to: Tile;
}

/**
 * What enumerators, weapons and teams need of a map. Every method takes any whole coordinates: the
 * moon wraps them, and a map with edges treats what lies beyond them as wall.
 */
export interface TileMap {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  readonly tunnels: readonly Tunnel[];
  /** Whether the tile hides and shelters what is behind it, for someone at `eyeX`, `eyeY`. */
  blocksSight(x: number, y: number, eyeX: number, eyeY: number): boolean;
  isWalkable(x: number, y: number): boolean;
  isPlayable(x: number, y: number): boolean;
}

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
