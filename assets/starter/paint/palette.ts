import type { IndexedPicture } from '../../formats/tga.ts';
import type { Picture } from '../../media/types.ts';

const PALETTE_COLOURS = 256;
const CHANNELS = [0, 1, 2];
const RGB_MASK = 0xffffff;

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
  const total = (value: (shade: Shade) => number): number =>
    shades.reduce((sum, shade) => sum + shade.weight * value(shade), 0);
  const weight = total(() => 1);
  const mean = CHANNELS.map((channel) => total(({ channels }) => channels[channel]) / weight);
  const errors = CHANNELS.map((channel) => total(({ channels }) => (channels[channel] - mean[channel]) ** 2));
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

/** Calls `visit` for each run of equal pixels, since looking a colour up is the slow step. */
function forEachRun(pixels: Uint32Array, visit: (packed: number, start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    visit(pixels[start] & RGB_MASK, start, end);
  }
}

/** An opaque picture in 256 colours of its own. A ship's paint is a few hues in many shades, so they suffice. */
export function toIndexed({ width, height, rgba }: Picture): IndexedPicture {
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
  // By colour: first how many pixels have it, and later its entry in the palette.
  const table = new Uint32Array(RGB_MASK + 1);
  const colours: number[] = [];
  forEachRun(pixels, (packed, start, end) => {
    if (table[packed] === 0) colours.push(packed);
    table[packed] += end - start;
  });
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
  forEachRun(pixels, (packed, start, end) => {
    for (let at = start; at < end; at++) indices[at] = table[packed];
  });
  return { width, height, palette, indices };
}
