// A rotation as four numbers, w, x, y and z, in place of a matrix's nine. Both work on rows of columns.

type Column = Float32Array | Float64Array;

/** Writes the quaternion of the row-major matrix at `from`, with `w` never negative. */
export function putQuaternion(out: Column, at: number, matrices: Column, from: number): void {
  const xx = matrices[from];
  const yy = matrices[from + 4];
  const zz = matrices[from + 8];
  const wx = matrices[from + 7] - matrices[from + 5];
  const wy = matrices[from + 2] - matrices[from + 6];
  const wz = matrices[from + 3] - matrices[from + 1];
  const xy = matrices[from + 1] + matrices[from + 3];
  const xz = matrices[from + 2] + matrices[from + 6];
  const yz = matrices[from + 5] + matrices[from + 7];
  // Each of these is the quaternion times one of its parts. The largest part gives the truest.
  if (xx + yy + zz > 0) putUnit(out, at, 1 + xx + yy + zz, wx, wy, wz);
  else if (xx > yy && xx > zz) putUnit(out, at, wx, 1 + xx - yy - zz, xy, xz);
  else if (yy > zz) putUnit(out, at, wy, xy, 1 - xx + yy - zz, yz);
  else putUnit(out, at, wz, xz, yz, 1 - xx - yy + zz);
}

/** Writes the matrix of the quaternion at `from`, which may have any length but zero. */
export function putRotation(out: Column, at: number, quaternions: Column, from: number): void {
  const w = quaternions[from];
  const x = quaternions[from + 1];
  const y = quaternions[from + 2];
  const z = quaternions[from + 3];
  const twice = 2 / (w * w + x * x + y * y + z * z);
  out[at] = 1 - twice * (y * y + z * z);
  out[at + 1] = twice * (x * y - w * z);
  out[at + 2] = twice * (x * z + w * y);
  out[at + 3] = twice * (x * y + w * z);
  out[at + 4] = 1 - twice * (x * x + z * z);
  out[at + 5] = twice * (y * z - w * x);
  out[at + 6] = twice * (x * z - w * y);
  out[at + 7] = twice * (y * z + w * x);
  out[at + 8] = 1 - twice * (x * x + y * y);
}

function putUnit(out: Column, at: number, w: number, x: number, y: number, z: number): void {
  const scale = (w < 0 ? -1 : 1) / Math.sqrt(w * w + x * x + y * y + z * z);
  out[at] = w * scale;
  out[at + 1] = x * scale;
  out[at + 2] = y * scale;
  out[at + 3] = z * scale;
}
