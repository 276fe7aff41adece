import { facingOf, isWithinRadius } from './geometry.ts';
import { ShadowLine } from './shadow-line.ts';
import { ALL_OCTANTS, FACING_STEPS, type MapEnumerator, type Tile, type TileMap } from './types.ts';

const OCTANT_COUNT = 8;

/**
 * The tiles that can be seen from an origin, by shadow casting. A wall is seen, and hides what lies
 * behind it. The origin never comes, and a tile on the edge between two octants comes once.
 */
export class OctantMapEnumerator implements MapEnumerator {
  x = 0;
  y = 0;
  private origin: Tile = [0, 0];
  private octants = 0;
  private radius = 0;
  private octant = OCTANT_COUNT;
  private row = 0;
  private column = 0;
  private readonly shadows = new ShadowLine();
  /** Which tiles of the eight edges have come already: eight entries a row. */
  private edgeTilesSeen = new Uint8Array(0);

  constructor(private readonly grid: Pick<TileMap, 'blocksSight'>) {}

  init(origin: Tile, radius: number, octants: number = ALL_OCTANTS): this {
    this.origin = origin;
    this.radius = radius;
    this.octants = octants;
    this.octant = -1;
    const edgeTiles = (Math.max(radius, 0) + 1) * OCTANT_COUNT;
    if (this.edgeTilesSeen.length < edgeTiles) this.edgeTilesSeen = new Uint8Array(edgeTiles);
    this.edgeTilesSeen.fill(0);
    this.nextOctant();
    return this;
  }

  next(): boolean {
    while (this.octant < OCTANT_COUNT) {
      this.column++;
      if (this.column > this.row || !isWithinRadius(this.row, this.column, this.radius)) {
        this.row++;
        this.column = -1;
        if (this.row > this.radius) this.nextOctant();
      } else if (this.look() && !this.isRepeat()) {
        return true;
      }
    }
    return false;
  }

  private nextOctant(): void {
    do this.octant++;
    while (this.octant < OCTANT_COUNT && !(this.octants & (1 << this.octant)));
    this.row = 1;
    this.column = -1;
    this.shadows.clear();
  }

  /** Moves to the current tile if it is visible, and casts its shadow if it has one. */
  private look(): boolean {
    const { row, column, origin } = this;
    const start = column / (row + 2);
    const end = (column + 1) / (row + 1);
    if (this.shadows.hides(start, end)) return false;
    const axis = FACING_STEPS[this.axisFacing()];
    const diagonal = FACING_STEPS[this.octant | 1];
    this.x = origin[0] + axis[0] * (row - column) + diagonal[0] * column;
    this.y = origin[1] + axis[1] * (row - column) + diagonal[1] * column;
    if (this.grid.blocksSight(this.x, this.y, origin[0], origin[1])) this.shadows.add(start, end);
    return true;
  }

  /** An octant lies between two facings: the even one is its axis, and the odd one its diagonal. */
  private axisFacing(): number {
    return (this.octant + 1) & 6;
  }

  private isRepeat(): boolean {
    if (this.column !== 0 && this.column !== this.row) return false;
    const index = this.row * OCTANT_COUNT + (this.column === 0 ? this.axisFacing() : this.octant | 1);
    return this.edgeTilesSeen[index]++ > 0;
  }
}

/** The two octants either side of a facing: a quarter circle ahead. */
export function octantsFacing(facing: number): number {
  return (1 << (facing & 7)) | (1 << ((facing - 1) & 7));
}

/** Whether the octants from one tile show another within a radius. A tile sees itself. */
export function canSee(sight: OctantMapEnumerator, from: Tile, to: Tile, radius: number): boolean {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  if (dx === 0 && dy === 0) return true;
  if (!isWithinRadius(dx, dy, radius)) return false;
  sight.init(from, radius, octantsFacing(facingOf(dx, dy)));
  while (sight.next()) {
    if (sight.x === to[0] && sight.y === to[1]) return true;
  }
  return false;
}
