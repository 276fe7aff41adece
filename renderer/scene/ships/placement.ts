import type { MeshPart } from '../../../assets/media/mesh-types.ts';
import { type Mat3, mat3, rotate } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { add, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import { POSE_LENGTH } from '../../../sim/world/snapshot.ts';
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
  flame: ReadonlyTriple;
  /** Keeps the lamps and flames of two ships out of step. */
  phaseTicks: number;
}

export const BLUE_FLAME: ReadonlyTriple = [0.3, 0.62, 1.5];
export const ORANGE_FLAME: ReadonlyTriple = [1.5, 0.5, 0.16];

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

/**
 * Blends two sets of the simulation's poses into moves, each from the part's rest to its pose. An older
 * recording has no poses for mounted models, which then move with the parts that carry them.
 */
export function movesBetween(
  parts: readonly MeshPart[],
  present: ArrayLike<number>,
  from: Float32Array,
  to: Float32Array,
  blend: number,
  moves: Float32Array = new Float32Array(parts.length * MOVE_LENGTH),
): Float32Array {
  for (let part = 0; part < parts.length; part++) {
    const { origin, axes, parent, damagedModel } = parts[part];
    const at = part * MOVE_LENGTH;
    if (part >= present.length && parent >= 0 && !damagedModel) {
      moves.copyWithin(at, parent * MOVE_LENGTH, (parent + 1) * MOVE_LENGTH);
    } else if (!present[part]) {
      moves.fill(0, at, at + MOVE_LENGTH);
    } else {
      // Written out, since a fleet action has a thousand of these in every frame.
      for (let row = 0; row < 3; row++) {
        const place = part * POSE_LENGTH + row;
        const turn = part * POSE_LENGTH + 3 + 3 * row;
        const out = at + 4 * row;
        const a = lerp(from[turn], to[turn], blend);
        const b = lerp(from[turn + 1], to[turn + 1], blend);
        const c = lerp(from[turn + 2], to[turn + 2], blend);
        const x = a * axes[0] + b * axes[1] + c * axes[2];
        const y = a * axes[3] + b * axes[4] + c * axes[5];
        const z = a * axes[6] + b * axes[7] + c * axes[8];
        moves[out] = x;
        moves[out + 1] = y;
        moves[out + 2] = z;
        moves[out + 3] = lerp(from[place], to[place], blend) - x * origin[0] - y * origin[1] - z * origin[2];
      }
    }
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
