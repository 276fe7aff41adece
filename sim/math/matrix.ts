import { cos, sin } from './trig.ts';
import { cross, length, normalize, set, type Vec3, vec3 } from './vector.ts';

/**
 * A rotation, row-major. Its columns are a body's right, down and nose in its parent's frame.
 * As with vectors, results are written into `out`, which may be one of the inputs.
 */
export type Mat3 = Float64Array;

export function mat3(): Mat3 {
  return setIdentity(new Float64Array(9));
}

export function setIdentity(out: Mat3): Mat3 {
  out.fill(0);
  out[0] = out[4] = out[8] = 1;
  return out;
}

export function rightOf(out: Vec3, m: Mat3): Vec3 {
  return set(out, m[0], m[3], m[6]);
}

export function downOf(out: Vec3, m: Mat3): Vec3 {
  return set(out, m[1], m[4], m[7]);
}

export function noseOf(out: Vec3, m: Mat3): Vec3 {
  return set(out, m[2], m[5], m[8]);
}

function setAxes(out: Mat3, right: Vec3, down: Vec3, nose: Vec3): Mat3 {
  out[0] = right.x;
  out[1] = down.x;
  out[2] = nose.x;
  out[3] = right.y;
  out[4] = down.y;
  out[5] = nose.y;
  out[6] = right.z;
  out[7] = down.z;
  out[8] = nose.z;
  return out;
}

/** From the body's frame to its parent's. */
export function rotate(out: Vec3, m: Mat3, v: Vec3): Vec3 {
  return set(
    out,
    m[0] * v.x + m[1] * v.y + m[2] * v.z,
    m[3] * v.x + m[4] * v.y + m[5] * v.z,
    m[6] * v.x + m[7] * v.y + m[8] * v.z,
  );
}

/** From the parent's frame to the body's. */
export function unrotate(out: Vec3, m: Mat3, v: Vec3): Vec3 {
  return set(
    out,
    m[0] * v.x + m[3] * v.y + m[6] * v.z,
    m[1] * v.x + m[4] * v.y + m[7] * v.z,
    m[2] * v.x + m[5] * v.y + m[8] * v.z,
  );
}

const right = vec3();
const down = vec3();
const nose = vec3();
const product = mat3();

/** `a * b`: `b` is a turn in `a`'s own frame. */
export function multiply(out: Mat3, a: Mat3, b: Mat3): Mat3 {
  for (let row = 0; row < 9; row += 3) {
    for (let column = 0; column < 3; column++)
      product[row + column] = a[row] * b[column] + a[row + 1] * b[3 + column] + a[row + 2] * b[6 + column];
  }
  for (let at = 0; at < 9; at++) out[at] = product[at];
  return out;
}

export function transpose(out: Mat3, m: Mat3): Mat3 {
  return setAxes(out, set(right, m[0], m[1], m[2]), set(down, m[3], m[4], m[5]), set(nose, m[6], m[7], m[8]));
}

/** Yaw, then pitch, then roll, in radians. Positive is nose up, nose right and right wing down. */
export function fromAngles(out: Mat3, pitch: number, yaw: number, roll: number): Mat3 {
  const sp = sin(pitch);
  const cp = cos(pitch);
  const sy = sin(yaw);
  const cy = cos(yaw);
  const sr = sin(roll);
  const cr = cos(roll);
  set(right, cy * cr + sy * sp * sr, cp * sr, cy * sp * sr - sy * cr);
  set(down, sy * sp * cr - cy * sr, cp * cr, sy * sr + cy * sp * cr);
  return setAxes(out, right, down, set(nose, sy * cp, -sp, cy * cp));
}

const WORLD_DOWN = vec3(0, 1, 0);
const PARALLEL_BELOW = 1e-9;

/** Points the nose along `direction`, with the belly as near to `belly` as that allows. */
export function lookAlong(out: Mat3, direction: Vec3, belly: Vec3 = WORLD_DOWN): Mat3 {
  normalize(nose, direction);
  if (length(nose) === 0) return setIdentity(out);
  cross(right, belly, nose);
  if (length(right) < PARALLEL_BELOW) {
    cross(right, Math.abs(nose.z) < 0.5 ? set(down, 0, 0, 1) : WORLD_DOWN, nose);
  }
  normalize(right, right);
  return setAxes(out, right, cross(down, nose, right), nose);
}

const keptNose = vec3();
const keptDown = vec3();

/** Makes a matrix a pure rotation again, after many small turns or a blend, keeping its nose. */
export function orthonormalize(m: Mat3): Mat3 {
  return lookAlong(m, noseOf(keptNose, m), downOf(keptDown, m));
}
