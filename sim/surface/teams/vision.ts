import { contains, indexIn, tileDistance } from '../enumerators/geometry.ts';
import { canSee, OctantMapEnumerator } from '../enumerators/octant.ts';
import type { Tile } from '../types.ts';
import type { Field } from './field.ts';
import { type Body, Shroud } from './house.ts';
import type { Unit } from './unit.ts';

const POD_SIGHT_TILES = 10;
/** Above this clearance no ridge hides the pod, and it is seen from further off. */
const SKYLINE_TILES = 2;
const SKYLINE_SIGHT_FACTOR = 2;

/** Who sees what: it lifts shrouds, and tells houses of their enemies. */
export class Vision {
  /** What the pod and the friendly houses have seen between them. It is for the player's map alone. */
  readonly playerShroud: Shroud;
  private readonly tiles: OctantMapEnumerator;
  /** The units above ground, by the index of their cell. */
  private readonly occupants: (Unit[] | undefined)[];
  private occupiedCells: number[] = [];

  constructor(
    private readonly field: Field,
    private readonly pod: Body,
  ) {
    this.tiles = new OctantMapEnumerator(field.map);
    this.playerShroud = new Shroud(field.map.playable);
    this.occupants = Array.from(this.playerShroud.explored, () => undefined);
  }

  hasLine(from: Tile, to: Tile, radius: number): boolean {
    return canSee(this.tiles, from, to, radius);
  }

  place(units: readonly Unit[]): void {
    for (const index of this.occupiedCells) this.occupants[index] = undefined;
    this.occupiedCells = [];
    for (const unit of units) {
      if (!unit.isExposed) continue;
      const index = indexIn(this.field.map.playable, unit.tile[0], unit.tile[1]);
      this.occupants[index] = this.occupants[index]?.concat(unit) ?? [unit];
      this.occupiedCells.push(index);
    }
  }

  unitsAt(x: number, y: number): readonly Unit[] | undefined {
    const area = this.field.map.playable;
    return contains(area, x, y) ? this.occupants[indexIn(area, x, y)] : undefined;
  }

  lookFrom({ tile, sight, house }: Unit): void {
    const isFriend = house.side === 'friend';
    this.scan(tile, sight, (cell) => {
      house.shroud.explored[cell] = 1;
      if (isFriend) this.showPlayer(cell);
      const others = this.occupants[cell];
      if (!others) return;
      for (const other of others) {
        if (other.house.side !== house.side) house.spot(other, this.field.clock);
      }
    });
  }

  /** Says whether the unit sees the pod. An enemy that does tells its house. */
  watchForPod({ tile, sight, house }: Unit): boolean {
    const { pod, field } = this;
    const seesPod =
      pod.isExposed &&
      (field.pod.clearance > SKYLINE_TILES
        ? tileDistance(tile, pod.tile) <= sight * SKYLINE_SIGHT_FACTOR
        : this.hasLine(tile, pod.tile, sight));
    if (seesPod && house.side === 'enemy') house.spot(pod, field.clock);
    return seesPod;
  }

  /** The pod lifts no house's shroud, or its friends would search everywhere but where it is. */
  lookFromPod(): void {
    if (this.pod.isExposed) this.scan(this.pod.tile, POD_SIGHT_TILES, (cell) => this.showPlayer(cell));
  }

  private showPlayer(cell: number): void {
    this.playerShroud.explored[cell] = 1;
    const units = this.occupants[cell];
    if (units) for (const unit of units) unit.seen = true;
  }

  /** Calls `see` with the index of each cell of the playable area that is in sight. */
  private scan(from: Tile, radius: number, see: (cell: number) => void): void {
    const area = this.field.map.playable;
    if (contains(area, ...from)) see(indexIn(area, ...from));
    for (const tiles = this.tiles.init(from, radius); tiles.next(); ) {
      if (contains(area, tiles.x, tiles.y)) see(indexIn(area, tiles.x, tiles.y));
    }
  }
}
