// The two pictures that the moon's ground is shaded from. Both repeat.
import type { Picture } from '../../../assets/media/types.ts';
import { Random } from '../../../sim/math/random.ts';
import { groundAltitude, rawAltitude } from '../../../sim/surface/landscape.ts';
import { WORLD_TILES } from '../../../sim/surface/types.ts';

/** The pictures hold altitudes from 0 to this, in tiles. */
export const ALTITUDE_RANGE = 16;
export const CRATER_TEXELS = 512;
const CRATERS = 2600;
/** Radii, in texels. Small craters far outnumber large ones. */
const CRATER_RADIUS = { least: 1.6, falloff: 1.45 };
/** Craters are made from the largest down. Any larger than this one would show where the picture repeats. */
const FIRST_RANK = 21;
/** A crater's thrown dust reaches this many radii. */
const APRON_RADII = 2;
/** The crater picture holds heights over this range, in texels. */
export const CRATER_HEIGHT_RANGE = 32;
const SEED = 5;

/** Red and green are the slopes of `heights` along each axis, from -1 to 1. `rest` gives blue and alpha, from 0 to 1. */
function slopePicture(side: number, heights: Float32Array, rest: (at: number) => number[]): Picture {
  const rgba = new Uint8ClampedArray(side * side * 4);
  const height = (x: number, y: number): number => heights[(y & (side - 1)) * side + (x & (side - 1))];
  for (let at = 0; at < side * side; at++) {
    const x = at % side;
    const y = (at - x) / side;
    const [blue, alpha] = rest(at);
    rgba[at * 4] = 127.5 + 63.75 * (height(x + 1, y) - height(x - 1, y));
    rgba[at * 4 + 1] = 127.5 + 63.75 * (height(x, y + 1) - height(x, y - 1));
    rgba[at * 4 + 2] = blue * 0xff;
    rgba[at * 4 + 3] = alpha * 0xff;
  }
  return { width: side, height: side, rgba: new Uint8Array(rgba.buffer) };
}

/** For each corner of a tile: the land's slopes, and the ground's altitude as a coarse and a fine part. */
export function landPicture(): Picture {
  const cornerOf = (at: number): [number, number] => [at % WORLD_TILES, Math.floor(at / WORLD_TILES)];
  const heights = Float32Array.from({ length: WORLD_TILES ** 2 }, (_, at) => -rawAltitude(...cornerOf(at)));
  return slopePicture(WORLD_TILES, heights, (at) => {
    const level = (groundAltitude(...cornerOf(at)) / ALTITUDE_RANGE) * 0xff;
    return [Math.floor(level) / 0xff, level % 1];
  });
}

/** A field of craters: its slopes, its height, and how bright its dust is. */
export function craterPicture(): Picture {
  const random = new Random(SEED);
  const heights = Float32Array.from({ length: CRATER_TEXELS ** 2 }, () => random.spread(0.09));
  const brightness = heights.map(() => 0.45 + random.spread(0.07));
  const { least, falloff } = CRATER_RADIUS;
  for (let rank = FIRST_RANK; rank <= CRATERS; rank++) {
    const radius = least * (CRATERS / rank) ** (1 / falloff);
    const [middleX, middleY] = [random.between(0, CRATER_TEXELS), random.between(0, CRATER_TEXELS)];
    const freshness = random.fraction() ** 2;
    const depth = radius * (0.05 + 0.2 * freshness);
    const reach = radius * APRON_RADII;
    for (let y = Math.ceil(middleY - reach); y < middleY + reach; y++) {
      for (let x = Math.ceil(middleX - reach); x < middleX + reach; x++) {
        const away = Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2) / radius;
        const apron = Math.max(0, (APRON_RADII - away) / (APRON_RADII - 1)) ** 3;
        const at = (y & (CRATER_TEXELS - 1)) * CRATER_TEXELS + (x & (CRATER_TEXELS - 1));
        heights[at] += depth * (away < 1 ? 1.3 * away * away - 1 : 0.3 * apron);
        brightness[at] += freshness * (away < 1 ? 0.35 * away * away - 0.1 : 0.25 * apron);
      }
    }
  }
  return slopePicture(CRATER_TEXELS, heights, (at) => [
    0.5 + heights[at] / CRATER_HEIGHT_RANGE,
    brightness[at],
  ]);
}
