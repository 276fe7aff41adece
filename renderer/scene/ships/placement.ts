import type { MeshPart } from '../../../assets/media/mesh-types.ts';
import { type Mat3, mat3, rotate } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { add, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { POSE_LENGTH } from '../../../sim/world/snapshot.ts';
import type { Triple } from '../../../sim/world/types.ts';
import { MOVE_LENGTH } from './pose-table.ts';

/** How a model stands in one frame. */
export interface Placement {
  /** Where the origin of the model's frame is in the world. */
  readonly origin: Vec3;
  readonly orientation: Mat3;
  /** `MOVE_LENGTH` numbers for each part, all zero for one that is gone. Null when all are at rest. */
  moves: Float32Array | null;
  /** Bits of `HullFlag`. */
  flags: number;
  /** Each from 0 to 1. */
  cloak: number;
  burnt: number;
  /** 0 to 1; 2 under afterburner, -1 in reverse. */
  throttle: number;
  flame: Triple;
  /** Keeps the lamps and flames of two ships out of step. */
  phaseTicks: number;
}

export const BLUE_FLAME: Triple = [0.3, 0.62, 1.5];
export const ORANGE_FLAME: Triple = [1.5, 0.5, 0.16];

export function createPlacement(): Placement {
  return {
    origin: vec3(),
    orientation: mat3(),
    moves: null,
    flags: 0,
    cloak: 0,
    burnt: 0,
    throttle: 0,
    flame: BLUE_FLAME,
    phaseTicks: 0,
  };
}

const swung = vec3();

/** Writes the move that turns a part about `pivot` and leaves that point at `to`. */
export function writeMove(moves: Float32Array, index: number, turn: Mat3, pivot: Vec3, to: Vec3): void {
  rotate(swung, turn, pivot);
  const at = index * MOVE_LENGTH;
  for (let cell = 0; cell < 9; cell++) moves[at + cell + Math.floor(cell / 3)] = turn[cell];
  moves[at + 3] = to.x - swung.x;
  moves[at + 7] = to.y - swung.y;
  moves[at + 11] = to.z - swung.z;
}

const turn = mat3();
const rest = vec3();
const posed = vec3();

/** Blends two sets of the simulation's poses into moves. */
export function movesBetween(
  parts: readonly MeshPart[],
  present: ArrayLike<number>,
  from: Float32Array,
  to: Float32Array,
  blend: number,
): Float32Array {
  const moves = new Float32Array(parts.length * MOVE_LENGTH);
  for (let part = 0; part < parts.length; part++) {
    if (!present[part]) continue;
    const value = (index: number): number =>
      lerp(from[part * POSE_LENGTH + index], to[part * POSE_LENGTH + index], blend);
    for (let cell = 0; cell < 9; cell++) turn[cell] = value(3 + cell);
    writeMove(moves, part, turn, set(rest, ...parts[part].origin), set(posed, value(0), value(1), value(2)));
  }
  return moves;
}

export function isPresent({ moves }: Placement, parts: readonly MeshPart[], part: number): boolean {
  if (!moves) return !parts[part].damagedModel;
  const at = part * MOVE_LENGTH;
  return moves[at] !== 0 || moves[at + 1] !== 0 || moves[at + 2] !== 0;
}

/** Where a point that is fixed to a part is in the world. */
export function pointOnPart(
  out: Vec3,
  placement: Placement,
  part: number,
  x: number,
  y: number,
  z: number,
): Vec3 {
  const m = placement.moves;
  const at = part * MOVE_LENGTH;
  if (m) {
    set(
      out,
      m[at] * x + m[at + 1] * y + m[at + 2] * z + m[at + 3],
      m[at + 4] * x + m[at + 5] * y + m[at + 6] * z + m[at + 7],
      m[at + 8] * x + m[at + 9] * y + m[at + 10] * z + m[at + 11],
    );
  } else {
    set(out, x, y, z);
  }
  return add(out, rotate(out, placement.orientation, out), placement.origin);
}
