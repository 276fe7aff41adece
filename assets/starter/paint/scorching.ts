import type { Picture } from '../../media/types.ts';
import { noise } from './noise.ts';
import { opaque, type Paintwork } from './painter.ts';
import { crackHeat, EMBER } from './surfaces.ts';

/** A wreck is dark and soon left behind, so its paint has one texel for this many each way. */
const STEP_TEXELS = 2;
const BLOTCH_TEXELS = 38;
const CRACK_WIDTH = 0.035;
/** How much of the paint's brightness is left, where it is most and least burnt. */
const LEFT = { least: 0.1, most: 0.62 };

/** A ship's paint as its wreck wears it: blackened in blotches, with the windows dark and cracks aglow. */
export function scorched({ width: fullWidth, height: fullHeight, rgba }: Picture): Required<Paintwork> {
  const [width, height] = [fullWidth / STEP_TEXELS, fullHeight / STEP_TEXELS];
  const colour = new Uint8ClampedArray(4 * width * height);
  const glow = new Uint8ClampedArray(colour.length);
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++, to += 4) {
      const [x, y] = [column / BLOTCH_TEXELS, row / BLOTCH_TEXELS];
      const burn = Math.min(1, (noise(x, y, 0) * 0.7 + noise(x * 4, y * 4, 5) * 0.3) * 1.45);
      const left = LEFT.most + (LEFT.least - LEFT.most) * burn;
      const heat = burn > 0.85 ? crackHeat(x * 3, y * 3, 9, CRACK_WIDTH) * (burn - 0.85) * 6 : 0;
      const from = 4 * STEP_TEXELS * (row * fullWidth + column);
      const diagonal = from + 4 * (fullWidth + 1);
      for (let channel = 0; channel < 3; channel++) {
        colour[to + channel] = ((rgba[from + channel] + rgba[diagonal + channel]) / 2) * left;
        glow[to + channel] = 255 * EMBER[channel] * heat;
      }
    }
  }
  return { colour: opaque(width, height, colour), glow: opaque(width, height, glow) };
}
