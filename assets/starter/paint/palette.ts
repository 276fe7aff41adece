import type { IndexedPicture } from '../../formats/tga.ts';
import type { Picture } from '../../media/types.ts';

const PALETTE_COLOURS = 256;
const CHANNELS = [0, 1, 2];
/** No eye sees a channel's lowest bit, and without it there are far fewer shades to sort. */
const RGB_MASK = 0xfefefe;

/** One of a picture's colours, and how much it matters that the palette comes near it. */
interface Shade {
  packed: number;
  channels: number[];
  weight: number;
}

/** Shades that will share one entry of the palette. */
interface Cluster {
  shades: Shade[];
  mean: number[];
  /** The weighted squares of the shades' distances from the mean, by channel. */
  errors: number[];
  error: number;
}

function clusterOf(shades: Shade[]): Cluster {
  const [sums, squares] = [new Float64Array(3), new Float64Array(3)];
  let total = 0;
  for (const { channels, weight } of shades) {
    total += weight;
    for (let channel = 0; channel < 3; channel++) {
      sums[channel] += weight * channels[channel];
      squares[channel] += weight * channels[channel] ** 2;
    }
  }
  const mean = CHANNELS.map((channel) => sums[channel] / total);
  const errors = CHANNELS.map((channel) => squares[channel] - sums[channel] * mean[channel]);
  return { shades, mean, errors, error: shades.length > 1 ? errors[0] + errors[1] + errors[2] : 0 };
}

/** Cuts at the mean of the channel that varies most. */
function halves({ shades, mean, errors }: Cluster): Cluster[] {
  const channel = errors.indexOf(Math.max(...errors));
  return [true, false].map((isLow) =>
    clusterOf(shades.filter(({ channels }) => channels[channel] < mean[channel] === isLow)),
  );
}

function nearest(palette: Uint8Array, [red, green, blue]: number[]): number {
  let best = 0;
  let least = Infinity;
  for (let at = 0; at < palette.length; at += 3) {
    const error = (palette[at] - red) ** 2 + (palette[at + 1] - green) ** 2 + (palette[at + 2] - blue) ** 2;
    if (error < least) {
      best = at / 3;
      least = error;
    }
  }
  return best;
}

/** An opaque picture in 256 colours of its own. A ship's paint is a few hues in many shades, so they suffice. */
export function toIndexed({ width, height, rgba }: Picture): IndexedPicture {
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
  // By colour: first how many pixels have it, and later its entry in the palette.
  const table = new Uint32Array(RGB_MASK + 1);
  const colours: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (table[pixels[at] & RGB_MASK]++ === 0) colours.push(pixels[at] & RGB_MASK);
  }
  // By the root of its area, so that a small badge or lamp keeps its colour beside a large grey hull.
  const shades = colours.map((packed) => ({
    packed,
    channels: CHANNELS.map((channel) => (packed >> (8 * channel)) & 0xff),
    weight: Math.sqrt(table[packed]),
  }));

  // The first entry stays black, or the unlit parts of a light map would glow faintly.
  const clusters = [clusterOf(shades)];
  while (clusters.length < PALETTE_COLOURS - 1) {
    const worst = clusters.reduce((a, b) => (b.error > a.error ? b : a));
    if (worst.error === 0) break;
    clusters.splice(clusters.indexOf(worst), 1, ...halves(worst));
  }
  const palette = new Uint8Array(3 * PALETTE_COLOURS);
  palette.set(
    clusters.flatMap(({ mean }) => mean.map(Math.round)),
    3,
  );

  for (const { packed, channels } of shades) table[packed] = nearest(palette, channels);
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) indices[at] = table[pixels[at] & RGB_MASK];
  return { width, height, palette, indices };
}
