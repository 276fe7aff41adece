import { radians } from '../kit/shape.ts';
import type { Figure } from './figures.ts';
import { type Coat, type Colour, rgb, type Texel } from './finish.ts';

/** A part of a model's surface, as the distance to its border in units: negative inside. */
export type Region = (texel: Texel) => number;

/** A surface must face a projection at least this squarely to take its figure. */
const LEAST_FACING = 0.35;
/** How far round a figure the plating stays plain, in the figure's radii. */
const STENCIL_MARGIN = 0.9;
const HAZARD_YELLOW = rgb(0xe8b21e);
const HAZARD_BLACK = rgb(0x1c1d20);

/** A band round the ship from `back` to `front`, its ends swept back by `sweep` for each unit out. */
export function band(back: number, front: number, sweep = 0): Region {
  return ({ x, z }) => Math.abs(z + Math.abs(x) * sweep - (back + front) / 2) - (front - back) / 2;
}

/** A stripe from nose to tail on both sides, between two distances from the centre line. */
export function stripe(inner: number, outer: number): Region {
  return ({ x }) => Math.abs(Math.abs(x) - (inner + outer) / 2) - (outer - inner) / 2;
}

/** A level line round the ship between two heights. */
export function deck(low: number, high: number): Region {
  return ({ y }) => Math.abs(y - (low + high) / 2) - (high - low) / 2;
}

export function overlap(first: Region, second: Region): Region {
  return (texel) => Math.max(first(texel), second(texel));
}

export const topside: Region = ({ normalY, size }) => (0.2 - normalY) * 20 * size;
export const everywhere: Region = () => -Infinity;

function stencilled(texel: Texel, distance: number): number {
  texel.isStencilled ||= distance < STENCIL_MARGIN;
  return distance;
}

/** A figure on the upper and lower surfaces, its top toward the nose unless `turn` gives degrees to the right. */
export function fromAbove(figure: Figure, x: number, z: number, size: number, turn = 0): Region {
  const cos = Math.cos(radians(turn)) / size;
  const sin = Math.sin(radians(turn)) / size;
  return (texel) => {
    if (Math.abs(texel.normalY) < LEAST_FACING) return Infinity;
    const right = (texel.x - x) * Math.sign(texel.normalY);
    const ahead = texel.z - z;
    return stencilled(texel, figure(right * cos - ahead * sin, right * sin + ahead * cos)) * size;
  };
}

/** A figure on both flanks, reading the right way on each. */
export function fromAside(figure: Figure, y: number, z: number, size: number): Region {
  return (texel) => {
    if (Math.abs(texel.normalX) < LEAST_FACING) return Infinity;
    const along = (texel.z - z) * Math.sign(texel.normalX);
    return stencilled(texel, figure(along / size, (texel.y - y) / size)) * size;
  };
}

export function painted(colour: Colour, region: Region): Coat {
  return (texel) => {
    const cover = texel.cover(region(texel));
    if (cover > 0) texel.blend(colour, cover);
  };
}

/** A lamp set into the surface, with a halo `halo` units wide. */
export function lit(colour: Colour, region: Region, halo = 0): Coat {
  return (texel) => {
    const distance = region(texel);
    if (distance > halo + texel.size) return;
    const cover = texel.cover(distance);
    texel.shade(1 - cover * 0.8);
    texel.shine(colour, Math.max(cover, halo > 0 ? 0.3 * (1 - Math.max(0, distance) / halo) ** 2 : 0));
  };
}

/** Diagonal warning stripes, `pitch` units from one to the next. */
export function hazard(region: Region, pitch: number, colour = HAZARD_YELLOW): Coat {
  return (texel) => {
    const cover = texel.cover(region(texel));
    if (cover === 0) return;
    const phase = (Math.abs(texel.x) + texel.y + texel.z) / pitch;
    texel.blend(HAZARD_BLACK, cover);
    texel.blend(colour, cover * texel.cover((Math.abs(phase - Math.round(phase)) - 0.25) * pitch * 0.7));
  };
}
