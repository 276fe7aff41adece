/** A box on the display, by its middle and how far it reaches each way. */
export interface Patch {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

/** In units. It also keeps rounding from making neighbours overlap. */
const GAP = 2;

function overlap(a: Patch, b: Patch): boolean {
  return Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
}

/** The place nearest to `wanted` that overlaps nothing that is taken. */
export function nearestClearPatch(wanted: Patch, taken: readonly Patch[]): Patch {
  const beside = taken.flatMap(({ x, y, halfWidth, halfHeight }) =>
    [-1, 1].flatMap((side) => [
      { ...wanted, x: x + side * (halfWidth + wanted.halfWidth + GAP) },
      { ...wanted, y: y + side * (halfHeight + wanted.halfHeight + GAP) },
    ]),
  );
  const shift = ({ x, y }: Patch): number => Math.hypot(x - wanted.x, y - wanted.y);
  // The place beyond the outermost patch is always clear.
  const clear = [wanted, ...beside].filter((patch) => !taken.some((other) => overlap(patch, other)));
  return clear.sort((a, b) => shift(a) - shift(b))[0];
}
