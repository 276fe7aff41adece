import { type Mat3, mat3 } from '../../../sim/math/matrix.ts';
import { TICKS_PER_MOVE } from '../../../sim/math/time.ts';
import { scale, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { BurningHull } from '../../../sim/world/snapshot.ts';
import {
  type ObjectColumns,
  type PosedObject,
  SnapshotFlag,
  type SpaceSnapshot,
} from '../../../sim/world/snapshot.ts';
import { rowOf, vectorAt } from '../../whereabouts.ts';

/** An object as it stands at the moment drawn. */
export interface DrawnBody {
  readonly position: Vec3;
  readonly orientation: Mat3;
  /** Units a tick. */
  readonly velocity: Vec3;
  radius: number;
  type: number;
}

export function createBody(): DrawnBody {
  return { position: vec3(), orientation: mat3(), velocity: vec3(), radius: 1, type: 0 };
}

/** A column's velocity, which is per move, in units a tick. */
export function velocityAt(out: Vec3, column: Float32Array, row: number): Vec3 {
  return scale(out, vectorAt(out, column, row), 1 / TICKS_PER_MOVE);
}

/** Where something that flies straight was, `movesAgo` before its row was written. */
export function placeBack(
  out: Vec3,
  { position, velocity }: { position: Float64Array; velocity: Float32Array },
  row: number,
  movesAgo: number,
): Vec3 {
  const at = row * 3;
  return set(
    out,
    position[at] - velocity[at] * movesAgo,
    position[at + 1] - velocity[at + 1] * movesAgo,
    position[at + 2] - velocity[at + 2] * movesAgo,
  );
}

/** Space between two snapshots. Rows are those of `now`. */
export class Bodies {
  readonly objects: ObjectColumns;
  /** By slot. */
  readonly posedBefore: Map<number, PosedObject>;
  readonly posedNow: Map<number, PosedObject>;
  readonly burning: Map<number, BurningHull>;

  constructor(
    readonly before: SpaceSnapshot,
    readonly now: SpaceSnapshot,
    public blend: number,
  ) {
    this.objects = now.objects;
    this.posedBefore = new Map(before.posed.map((posed) => [posed.slot, posed]));
    this.posedNow = new Map(now.posed.map((posed) => [posed.slot, posed]));
    this.burning = new Map(now.burning?.map((hull) => [hull.slot, hull]));
  }

  /** The same object's row a snapshot earlier, or -1 where it is new or has jumped. */
  earlierRow(row: number): number {
    const { slot, generation, flags } = this.objects;
    const earlier = this.before.objects;
    if (flags[row] & SnapshotFlag.teleported) return -1;
    const found = earlier.slot[row] === slot[row] && row < earlier.count ? row : rowOf(earlier, slot[row]);
    return found >= 0 && earlier.generation[found] === generation[row] ? found : -1;
  }

  /** An object with no past is traced back along its velocity, so that it moves smoothly from its first frame. */
  readPosition(out: Vec3, row: number, earlierRow: number): Vec3 {
    const { blend, objects } = this;
    if (earlierRow < 0) return placeBack(out, objects, row, 1 - blend);
    const from = this.before.objects.position;
    const to = objects.position;
    const a = earlierRow * 3;
    const b = row * 3;
    return set(
      out,
      from[a] + (to[b] - from[a]) * blend,
      from[a + 1] + (to[b + 1] - from[a + 1]) * blend,
      from[a + 2] + (to[b + 2] - from[a + 2]) * blend,
    );
  }

  /** A move turns a ship so little that a straight blend of the matrices is as good as a rotation. */
  readOrientation(out: Mat3, row: number, earlierRow: number): void {
    const to = this.objects.orientation;
    const from = earlierRow < 0 ? to : this.before.objects.orientation;
    const start = (earlierRow < 0 ? row : earlierRow) * 9;
    for (let cell = 0; cell < 9; cell++) {
      out[cell] = from[start + cell] + (to[row * 9 + cell] - from[start + cell]) * this.blend;
    }
  }

  /** Leaves `out` as it was, and returns false, when the slot is empty. */
  read(out: DrawnBody, slot: number): boolean {
    const { objects } = this;
    const row = rowOf(objects, slot);
    if (row < 0) return false;
    const earlierRow = this.earlierRow(row);
    this.readPosition(out.position, row, earlierRow);
    this.readOrientation(out.orientation, row, earlierRow);
    velocityAt(out.velocity, objects.velocity, row);
    out.radius = objects.radius[row];
    out.type = objects.type[row];
    return true;
  }
}
