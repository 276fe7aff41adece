/** Mixes two whole numbers into a third, from 0 to 2^30. */
export function scramble(seed: number, salt: number): number {
  let mixed = Math.imul(seed ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 13)) >>> 2;
}

/** A fixed number from 0 to 1 for each two whole numbers. */
export function chance(seed: number, salt: number): number {
  return scramble(seed, salt) / 2 ** 30;
}

const SIDE = 32;
const WRAP = SIDE - 1;
const LATTICE = Float32Array.from({ length: SIDE ** 3 }, (_, index) => chance(index, 0));

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

function alongX(row: number, cell: number, share: number): number {
  const first = LATTICE[row + (cell & WRAP)];
  return first + (LATTICE[row + ((cell + 1) & WRAP)] - first) * share;
}

/** Smooth value noise from 0 to 1, with features about one unit apart. */
export function noise(x: number, y: number, z: number): number {
  const cellX = Math.floor(x);
  const cellY = Math.floor(y);
  const cellZ = Math.floor(z);
  const shareX = eased(x - cellX);
  const shareY = eased(y - cellY);
  const low = (cellY & WRAP) * SIDE;
  const high = ((cellY + 1) & WRAP) * SIDE;
  const near = (cellZ & WRAP) * SIDE * SIDE;
  const far = ((cellZ + 1) & WRAP) * SIDE * SIDE;
  const front =
    alongX(near + low, cellX, shareX) * (1 - shareY) + alongX(near + high, cellX, shareX) * shareY;
  const back = alongX(far + low, cellX, shareX) * (1 - shareY) + alongX(far + high, cellX, shareX) * shareY;
  return front + (back - front) * eased(z - cellZ);
}
