// Math.sin and its kin differ in the last bit between JavaScript engines, which would make a
// recording drift. These use only arithmetic and square roots, which IEEE 754 fixes exactly.

export const HALF_TURN = Math.PI;
export const QUARTER_TURN = Math.PI / 2;
export const FULL_TURN = Math.PI * 2;

/** Taylor's series to the 19th power, good to the last bit or two within a quarter turn of zero. */
function sineSeries(x: number): number {
  const s = x * x;
  const tail = 1 - (s / 156) * (1 - (s / 210) * (1 - (s / 272) * (1 - s / 342)));
  const inner = 1 - s * (1 / 72) * (1 - s * (1 / 110) * tail);
  return x * (1 - s * (1 / 6) * (1 - s * (1 / 20) * (1 - s * (1 / 42) * inner)));
}

/** The same direction as `radians`, between minus and plus half a turn. */
export function wrapAngle(radians: number): number {
  return radians - FULL_TURN * Math.round(radians / FULL_TURN);
}

export function sin(radians: number): number {
  const angle = wrapAngle(radians);
  if (angle > QUARTER_TURN) return sineSeries(HALF_TURN - angle);
  if (angle < -QUARTER_TURN) return sineSeries(-HALF_TURN - angle);
  return sineSeries(angle);
}

export function cos(radians: number): number {
  return radians === 0 ? 1 : sineSeries(QUARTER_TURN - Math.abs(wrapAngle(radians)));
}

/** For a ratio from -1 to 1. Halving the angle twice brings the series within easy reach. */
function atanOfUnitRatio(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const s = x * x;
  const tail = 1 / 11 - s * (1 / 13 - s * (1 / 15 - s / 17));
  return 4 * x * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * tail)))));
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * QUARTER_TURN - atanOfUnitRatio(x / y);
  if (x === 0) return 0;
  const angle = atanOfUnitRatio(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - HALF_TURN : angle + HALF_TURN;
}

/** Takes a cosine that rounding has pushed a little past 1 as 1. */
export function acos(cosine: number): number {
  return atan2(Math.sqrt(Math.max(0, 1 - cosine * cosine)), cosine);
}
