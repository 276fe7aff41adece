import type { Picture } from '../../../assets/media/types.ts';
import { Random } from '../../../sim/math/random.ts';
import { lerp } from '../../../sim/math/scalar.ts';

const SIDE = 128;
const OCTAVE_CELLS = [4, 8, 16, 32];
const SEED = 7;
/** Summed octaves crowd round the middle grey, so they are spread out again. */
const CONTRAST = 1.7;

const eased = (share: number): number => share * share * (3 - 2 * share);

/** Four unrelated clouds that tile, one in each channel. */
export function cloudPicture(): Picture {
  const random = new Random(SEED);
  const sums = new Float32Array(SIDE * SIDE * 4);
  for (let channel = 0; channel < 4; channel++) {
    for (const [octave, cells] of OCTAVE_CELLS.entries()) {
      const corners = Array.from({ length: cells * cells }, () => random.spread(0.26 * 0.6 ** octave));
      const corner = (x: number, y: number): number => corners[(y % cells) * cells + (x % cells)];
      for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
        const x = ((pixel % SIDE) * cells) / SIDE;
        const y = (Math.floor(pixel / SIDE) * cells) / SIDE;
        const left = Math.floor(x);
        const top = Math.floor(y);
        const upper = lerp(corner(left, top), corner(left + 1, top), eased(x - left));
        const lower = lerp(corner(left, top + 1), corner(left + 1, top + 1), eased(x - left));
        sums[pixel * 4 + channel] += lerp(upper, lower, eased(y - top));
      }
    }
  }
  const rgba = new Uint8ClampedArray(sums.map((sum) => (0.5 + sum * CONTRAST) * 255));
  return { width: SIDE, height: SIDE, rgba: new Uint8Array(rgba.buffer) };
}
