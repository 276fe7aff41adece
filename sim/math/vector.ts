// Functions that make a vector write it into `out` and return it, so hot loops allocate nothing.
// `out` may be one of the inputs.

/** A point or direction in the game's frame: X right, Y down, Z forward. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A vector as the trace and sortie files write it. */
export type Triple = [x: number, y: number, z: number];

export function vec3(x = 0, y = 0, z = 0): Vec3 {
  return { x, y, z };
}

export function fromTriple([x, y, z]: Readonly<Triple>): Vec3 {
  return { x, y, z };
}

export function toTriple(v: Vec3): Triple {
  return [v.x, v.y, v.z];
}

/** For the commonest events, whose every digit goes into each recording and to each guest. It never gives -0. */
export function roundedTriple(v: Vec3, stepsPerUnit = 1): Triple {
  const round = (value: number): number => Math.round(value * stepsPerUnit) / stepsPerUnit + 0;
  return [round(v.x), round(v.y), round(v.z)];
}

export function set(out: Vec3, x: number, y: number, z: number): Vec3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

/** For hot loops, where spreading the triple into `set` is slow. */
export function setTriple(out: Vec3, triple: Readonly<Triple>): Vec3 {
  return set(out, triple[0], triple[1], triple[2]);
}

export function copy(out: Vec3, v: Vec3): Vec3 {
  return set(out, v.x, v.y, v.z);
}

export function add(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  return set(out, a.x + b.x, a.y + b.y, a.z + b.z);
}

export function subtract(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  return set(out, a.x - b.x, a.y - b.y, a.z - b.z);
}

export function scale(out: Vec3, v: Vec3, factor: number): Vec3 {
  return set(out, v.x * factor, v.y * factor, v.z * factor);
}

/** `a + b * factor`. */
export function addScaled(out: Vec3, a: Vec3, b: Vec3, factor: number): Vec3 {
  return set(out, a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
}

export function mix(out: Vec3, from: Vec3, to: Vec3, share: number): Vec3 {
  return set(
    out,
    from.x + (to.x - from.x) * share,
    from.y + (to.y - from.y) * share,
    from.z + (to.z - from.z) * share,
  );
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  return set(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function length(v: Vec3): number {
  return Math.sqrt(dot(v, v));
}

export function distanceSquared(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return x * x + y * y + z * z;
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.sqrt(distanceSquared(a, b));
}

/** A vector of no length stays zero, rather than becoming NaN. */
export function normalize(out: Vec3, v: Vec3): Vec3 {
  const size = length(v);
  return scale(out, v, size > 0 ? 1 / size : 0);
}

/** Writes a vector into a snapshot's column, from the index `at`. */
export function put(column: Float32Array | Float64Array, at: number, { x, y, z }: Vec3): void {
  column[at] = x;
  column[at + 1] = y;
  column[at + 2] = z;
}
