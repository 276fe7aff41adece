import type { Random } from '../math/random.ts';
import type { TileMap } from '../math/tiles/types.ts';
import { groundAltitude, isOverPad } from './landscape.ts';
import {
  type Area,
  isIntact,
  NO_OBJECT,
  objectKind,
  packObject,
  SEA_LEVEL,
  type Tile,
  type Tunnel,
  WHOLE_WORLD,
  WORLD_TILES,
  WRECK_OFFSET,
  wrap,
} from './types.ts';

const PLACEMENT_ATTEMPTS = 2049;
const SCATTERED_TYPES = 8;
const ROCKET_TYPE = 9;
const ROCKET_TILES: readonly Tile[] = [
  [7, 1],
  [7, 3],
  [7, 5],
];
/** A crest hides what lies behind it once it stands this far above the viewer's own ground. */
const RIDGE_HEIGHT = 0.25;

const TILE_MASK = WORLD_TILES - 1;
const indexOf = (x: number, y: number): number => (y & TILE_MASK) * WORLD_TILES + (x & TILE_MASK);

let sharedAltitudes: Float64Array | undefined;

function cornerAltitudes(): Float64Array {
  sharedAltitudes ??= Float64Array.from({ length: WORLD_TILES * WORLD_TILES }, (_, index) =>
    groundAltitude(index % WORLD_TILES, Math.floor(index / WORLD_TILES)),
  );
  return sharedAltitudes;
}

/** The wrapping moon, tile by tile: its ground, what stands on it, and what runs under it. */
export class MoonMap implements TileMap {
  readonly width = WORLD_TILES;
  readonly height = WORLD_TILES;
  readonly wraps = true;
  private readonly altitudes = cornerAltitudes();
  private packed: Uint32Array | undefined;

  constructor(
    readonly playable: Area = WHOLE_WORLD,
    readonly tunnels: readonly Tunnel[] = [],
    /** The state's own array. Change it only through the map. */
    readonly objects: Uint8Array = new Uint8Array(WORLD_TILES * WORLD_TILES).fill(NO_OBJECT),
  ) {}

  /** Plants the woods and buildings, and stands the rockets on the pad. */
  scatterObjects(random: Random): void {
    for (let attempt = 0; attempt < PLACEMENT_ATTEMPTS; attempt++) {
      // The generator's low bits repeat soonest, so the tile comes from its high ones.
      const x = random.next() >> 7;
      const y = random.next() >> 7;
      const type = 1 + random.below(SCATTERED_TYPES);
      if (!this.isSea(x, y) && !isOverPad(x, y)) this.setObject(x, y, type);
    }
    for (const [x, y] of ROCKET_TILES) this.setObject(x, y, ROCKET_TYPE);
    for (const { from, to } of this.tunnels) {
      this.setObject(...from, NO_OBJECT);
      this.setObject(...to, NO_OBJECT);
    }
  }

  /** At the tile's corner. */
  altitude(x: number, y: number): number {
    return this.altitudes[indexOf(x, y)];
  }

  isSea(x: number, y: number): boolean {
    return this.altitude(x, y) === SEA_LEVEL;
  }

  objectAt(x: number, y: number): number {
    return this.objects[indexOf(x, y)];
  }

  setObject(x: number, y: number, type: number): void {
    this.objects[indexOf(x, y)] = type;
    this.packed = undefined;
  }

  /** Turns an intact object into its wreck, and says whether there was one. */
  wreck(x: number, y: number): boolean {
    const type = this.objectAt(x, y);
    if (!isIntact(type)) return false;
    this.setObject(x, y, type + WRECK_OFFSET);
    return true;
  }

  /** Buildings and ridges block sight. A slope does not: only its crest hides anything. */
  blocksSight(x: number, y: number, eyeX: number, eyeY: number): boolean {
    const type = this.objectAt(x, y);
    if (isIntact(type) && objectKind(type) === 'building') return true;
    const here = this.altitude(x, y);
    if (here > this.altitude(eyeX, eyeY) - RIDGE_HEIGHT) return false;
    return (
      (here <= this.altitude(x - 1, y) && here <= this.altitude(x + 1, y)) ||
      (here <= this.altitude(x, y - 1) && here <= this.altitude(x, y + 1))
    );
  }

  isWalkable(x: number, y: number): boolean {
    return !this.isSea(x, y) && !isIntact(this.objectAt(x, y));
  }

  /** As the sortie began: every wreck was an object then. */
  wasWalkable(x: number, y: number): boolean {
    return !this.isSea(x, y) && this.objectAt(x, y) === NO_OBJECT;
  }

  isPlayable(x: number, y: number): boolean {
    const area = this.playable;
    return wrap(x - area.x) < area.width && wrap(y - area.y) < area.height;
  }

  /** Every object and wreck, in the order of their tiles. Do not change the array. */
  packedObjects(): Uint32Array {
    if (!this.packed) {
      const entries: number[] = [];
      this.objects.forEach((type, index) => {
        if (type !== NO_OBJECT) entries.push(packObject(index, type));
      });
      this.packed = Uint32Array.from(entries);
    }
    return this.packed;
  }
}
