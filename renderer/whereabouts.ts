import { type Mat3, orthonormalize } from '../sim/math/matrix.ts';
import { lerp } from '../sim/math/scalar.ts';
import { mix, set, type Vec3, vec3 } from '../sim/math/vector.ts';
import type { Snapshot } from '../sim/types.ts';
import { type ObjectColumns, SnapshotFlag, type SpaceSnapshot } from '../sim/world/snapshot.ts';
import { steeredSlot } from './own-seat.ts';
import type { Frame } from './presenter.ts';

/** The row that holds a slot, or -1. Rows rise by slot. */
export function rowOf({ slot: slots, count }: ObjectColumns, slot: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (slots[middle] < slot) low = middle + 1;
    else high = middle;
  }
  return low < count && slots[low] === slot ? low : -1;
}

/** Reads one row of a column that holds three numbers a row. */
export function vectorAt(out: Vec3, column: ArrayLike<number>, row: number): Vec3 {
  return set(out, column[row * 3], column[row * 3 + 1], column[row * 3 + 2]);
}

export function noseAt(out: Vec3, { orientation }: ObjectColumns, row: number): Vec3 {
  return set(out, orientation[row * 9 + 2], orientation[row * 9 + 5], orientation[row * 9 + 8]);
}

const before = vec3();

/** Where an object is drawn in this frame, or null if its slot is empty. */
export function drawnPosition(out: Vec3, { previous, current, blend }: Frame, slot: number): Vec3 | null {
  const objects = current.space?.objects;
  const row = objects ? rowOf(objects, slot) : -1;
  if (!objects || row < 0) return null;
  vectorAt(out, objects.position, row);
  const earlier = previous.space?.objects;
  const earlierRow = earlier ? rowOf(earlier, slot) : -1;
  const jumped =
    objects.flags[row] & SnapshotFlag.teleported ||
    earlier?.generation[earlierRow] !== objects.generation[row];
  return jumped || !earlier ? out : mix(out, vectorAt(before, earlier.position, earlierRow), out, blend);
}

/** Where the player's ship or pod is, or null if they have neither. */
export function playerPosition(out: Vec3, space: SpaceSnapshot): Vec3 | null {
  const { objects } = space;
  const row = rowOf(objects, steeredSlot(space));
  return row < 0 ? null : vectorAt(out, objects.position, row);
}

function ownOrientation({ space }: Snapshot): ArrayLike<number> | undefined {
  const row = space ? rowOf(space.objects, steeredSlot(space)) : -1;
  return row < 0 ? undefined : space?.objects.orientation.subarray(row * 9, row * 9 + 9);
}

/** How the player's ship is turned in this frame. */
export function playerOrientation(out: Mat3, { previous, current, blend }: Frame): Mat3 {
  const now = ownOrientation(current) ?? out;
  const earlier = ownOrientation(previous) ?? now;
  for (let cell = 0; cell < out.length; cell++) out[cell] = lerp(earlier[cell], now[cell], blend);
  return orthonormalize(out);
}
