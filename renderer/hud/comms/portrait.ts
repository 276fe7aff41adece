import type { Pen } from '../pen.ts';

/** The original's films are 120 by 100. */
export const PORTRAIT = { width: 84, height: 70 };

/** Each is the right half of a shape, from the middle of the portrait. */
const SHOULDERS = [0, 15, 11, 15, 15, 22, 29, 27, 34, 35, 0, 35];
const HELMET = [0, -28, 9, -27, 16, -21, 20, -11, 22, -4, 22, 7, 17, 10, 11, 19, 0, 21];
const VISOR = [0, -14, 12, -14, 17, -10, 16, 0, 7, 2, 3, -2, 0, -3];
const MASK = [0, 0, 3, 1, 8, 9, 6, 17, 0, 19];
const GLINT = [-13, -11, -6, -11, -10, -3, -14, -4];
const VOICE_BARS = 3;

/** A pilot in a helmet, for a speaker who has no film. The bars on the mask move as they talk. */
export function drawPortrait(pen: Pen, left: number, top: number, colour: string, tick: number): void {
  const { palette } = pen;
  const x = left + PORTRAIT.width / 2;
  const y = top + PORTRAIT.height / 2;
  const placed = (points: readonly number[], hand = 1): number[] =>
    points.map((value, index) => (index % 2 === 0 ? x + value * hand : y + value));
  const whole = (half: readonly number[], shade: string, alpha: number): void => {
    // The left is a little darker, which is enough to round the shape.
    for (const hand of [-1, 1])
      pen.faded(hand === 1 ? alpha : alpha * 0.75, () => pen.shape(placed(half, hand), shade));
  };
  pen.faded(0.12, () => pen.box(left, top, PORTRAIT.width, PORTRAIT.height, colour));
  whole(SHOULDERS, colour, 0.35);
  whole(HELMET, colour, 0.8);
  for (const part of [VISOR, MASK]) for (const hand of [-1, 1]) pen.shape(placed(part, hand), palette.shadow);
  pen.faded(0.45, () => pen.shape(placed(GLINT), palette.bright));
  for (let bar = -1; bar < VOICE_BARS - 1; bar++) {
    const height = 2 + 7 * Math.abs(Math.sin(tick * 0.19 + bar * 1.3) * Math.sin(tick * 0.07 + bar));
    pen.box(x + bar * 3.5 - 1, y + 11 - height / 2, 2, height, palette.bright);
  }
}
