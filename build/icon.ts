import { encode } from 'fast-png';
import { disc, type Figure, outline } from '../assets/starter/paint/figures.ts';
import { type Colour, rgb, Texel } from '../assets/starter/paint/finish.ts';
import { chance } from '../assets/starter/paint/noise.ts';

const SIDE = 1024;
/** The picture runs from -1 to 1 each way, with Y up. */
const PIXEL = 2 / SIDE;
const STAR_CELL = 0.16;

const NIGHT = rgb(0x070c1c);
const DUSK = rgb(0x1d3f78);
const WHITE = rgb(0xf4f6f8);
const ORANGE = rgb(0xf2661b);
const SLATE = rgb(0x39465a);
const FLAME = rgb(0xffb23a);
const GLASS = rgb(0x58c4ff);

/** The rounded square that desktops expect, with their usual margin. */
const tile: Figure = (x, y) =>
  Math.hypot(Math.max(0, Math.abs(x) - 0.5), Math.max(0, Math.abs(y) - 0.5)) - 0.38;
const buoy = outline(disc(0.56), 0.25);

/** A bullet's outline, nose up, from `tail` to `nose`. */
function bullet(tail: number, nose: number, halfWidth: number): Figure {
  return (x, y) => {
    const along = Math.max(0, (y - tail) / (nose - tail));
    return Math.max((Math.abs(x) - halfWidth * (1 - along ** 3.2)) * 0.8, tail - y);
  };
}

const hull = bullet(-0.16, 0.74, 0.2);
const canopy = bullet(0.14, 0.56, 0.11);
const nozzle = bullet(-0.23, 0.2, 0.12);
const plume = bullet(0.23, 1.1, 0.13);
const plumeCore = bullet(0.23, 0.68, 0.075);

function paintSky(pixel: Texel, x: number, y: number): void {
  pixel.blend(NIGHT, 1);
  pixel.blend(DUSK, Math.max(0, 1 - Math.hypot(x - 0.3, y - 0.4) / 1.6));
  const [column, row] = [Math.round(x / STAR_CELL), Math.round(y / STAR_CELL)];
  const stray = (salt: number): number => (chance(column * 64 + row, salt) - 0.5) * STAR_CELL * 0.8;
  const star =
    Math.hypot(x - column * STAR_CELL - stray(0), y - row * STAR_CELL - stray(1)) - stray(2) * 0.12;
  pixel.blend(WHITE, pixel.cover(star) * 0.8);
}

function paintBuoy(pixel: Texel, x: number, y: number): void {
  const cover = pixel.cover(buoy(x, y));
  pixel.blend(WHITE, cover);
  pixel.blend(ORANGE, cover * pixel.cover(Math.min(Math.abs(x), Math.abs(y)) - 0.4 * Math.hypot(x, y)));
  pixel.shade(1 - cover * 0.3 * (1 + buoy(x, y) / 0.125) ** 2);
}

/** `ahead` runs up the pod's climb, and `aside` across it. */
function paintPod(pixel: Texel, aside: number, ahead: number): void {
  const fill = (colour: Colour, distance: number): void => pixel.blend(colour, pixel.cover(distance));
  const body = hull(aside, ahead);
  const fire = plume(aside, -ahead);
  fill(NIGHT, Math.min(body, nozzle(aside, ahead), fire) - 0.03);
  fill(FLAME, fire);
  fill(WHITE, plumeCore(aside, -ahead));
  fill(SLATE, nozzle(aside, ahead));
  fill(WHITE, body);
  fill(ORANGE, Math.max(body, Math.abs(ahead + 0.02) - 0.05));
  fill(SLATE, canopy(aside, ahead) - 0.018);
  fill(GLASS, canopy(aside, ahead));
  pixel.shade(1 - 0.18 * pixel.cover(Math.max(body, -aside)));
}

/** The app's icon, as a PNG: a pod climbing out through a lifebuoy. */
export function drawIcon(): Uint8Array {
  const data = new Uint8ClampedArray(4 * SIDE * SIDE);
  const pixel = new Texel();
  pixel.size = PIXEL;
  for (let index = 0; index < SIDE * SIDE; index++) {
    const x = ((index % SIDE) + 0.5) * PIXEL - 1;
    const y = 1 - (Math.floor(index / SIDE) + 0.5) * PIXEL;
    paintSky(pixel, x, y);
    paintBuoy(pixel, x, y);
    paintPod(pixel, (x - y) * Math.SQRT1_2, (x + y) * Math.SQRT1_2 - 0.12);
    data[4 * index] = pixel.red * 255;
    data[4 * index + 1] = pixel.green * 255;
    data[4 * index + 2] = pixel.blue * 255;
    data[4 * index + 3] = pixel.cover(tile(x, y)) * 255;
  }
  return encode({ width: SIDE, height: SIDE, channels: 4, data: new Uint8Array(data.buffer) });
}
