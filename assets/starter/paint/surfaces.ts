import { type Coat, type Colour, rgb } from './finish.ts';
import type { Region } from './markings.ts';
import { chance, noise } from './noise.ts';

const SOOT = rgb(0x17151a);
export const EMBER = rgb(0xff5a14);

/** How far `place` is from the nearest multiple of `pitch`. */
export function fromRepeat(place: number, pitch: number): number {
  return Math.abs(place - Math.round(place / pitch) * pitch);
}

/** Grime streaked along the ship, blotches about `size` units across, and paint chipped to `bare` at the edges. */
export function wear(size: number, amount: number, bare: Colour): Coat {
  return (texel) => {
    const { x, y, z } = texel;
    const blotch = noise(x / size, y / size, z / (size * 1.8));
    const streak = noise((x * 9) / size, (y * 9) / size, z / (size * 1.3));
    texel.shade(1 - amount * (blotch * streak * 0.9 - 0.1));
    const reach = texel.size * 4.5;
    if (texel.edge > reach) return;
    const grain = texel.size * 3;
    const chip = noise(x / grain, y / grain, z / grain) * 0.8 + blotch * 0.5 - texel.edge / reach;
    texel.blend(bare, Math.min(0.7, Math.max(0, chip - 0.25) * 1.1));
  };
}

/** Exhaust stain that deepens from `front` back to `back`. */
export function soot(back: number, front: number): Coat {
  const grain = (front - back) / 14;
  return (texel) => {
    if (texel.z > front) return;
    const depth = Math.min(1, (front - texel.z) / (front - back));
    texel.blend(SOOT, depth * depth * (0.3 + 0.45 * noise(texel.x / grain, texel.y / grain, depth)));
  };
}

/** How hot a crack glows: 1 along the winding lines of a noise, and 0 from `width` away. */
export function crackHeat(x: number, y: number, z: number, width: number): number {
  const fromCrack = Math.abs(noise(x, y, z) * 0.7 + noise(x * 2.7, y * 2.7, z * 2.7) * 0.3 - 0.5);
  return Math.max(0, 1 - fromCrack / width) ** 2;
}

/** Glowing cracks about `size` units apart. */
export function smouldering(size: number, width: number): Coat {
  return (texel) => {
    const [x, y, z] = [texel.x / size, texel.y / size, texel.z / size];
    texel.shine(EMBER, crackHeat(x, y, z, width) * noise(y * 0.6, z * 0.6, x * 0.6) * 1.5);
  };
}

/** Grooves `pitch` units apart: rings round a turned part, or flutes along it. */
export function grooves(way: 'along' | 'across', pitch: number): Coat {
  return (texel) => {
    texel.shade(1 - 0.6 * texel.cover(fromRepeat(texel[way], pitch) - pitch * 0.14));
  };
}

/** Rows of windows on the upright faces of a region, some lit and some dark. */
export function windows(colour: Colour, pitch: number, region: Region, litShare = 0.65): Coat {
  const deckHeight = pitch * 2;
  return (texel) => {
    if (Math.abs(texel.normalY) > 0.75 || region(texel) > 0 || texel.edge < pitch * 0.35) return;
    const along = Math.abs(texel.normalX) > Math.abs(texel.normalZ) ? texel.z : texel.x;
    const level = Math.round(texel.y / deckHeight);
    const window = Math.round(along / pitch);
    // Windows come in runs, as cabins do.
    if (chance(Math.floor(window / 6) + texel.seed, level) > 0.6) return;
    const cover = texel.cover(
      Math.max(fromRepeat(along, pitch) - pitch * 0.3, fromRepeat(texel.y, deckHeight) - pitch * 0.2),
    );
    texel.shade(1 - cover * 0.8);
    const lamp = chance(window, level + 99);
    if (lamp < litShare) texel.shine(colour, cover * (1 - lamp * 0.6));
  };
}

/** Lights a bay's own paint from within, in pools `pitch` units apart. */
export function floodlight(colour: Colour, pitch: number): Coat {
  return (texel) => {
    const pool = 1 - fromRepeat(texel.z, pitch) / pitch;
    texel.bathe(colour, pool * Math.min(1, 0.5 + texel.edge / pitch));
  };
}

/** The wash of a lamp on both flanks, which shows their paint on the night side. */
export function spotlight(
  colour: Colour,
  y: number,
  z: number,
  halfHeight: number,
  halfLength: number,
): Coat {
  return (texel) => {
    const left = 1 - ((texel.y - y) / halfHeight) ** 2 - ((texel.z - z) / halfLength) ** 2;
    if (left > 0) texel.bathe(colour, 0.42 * left * left * Math.abs(texel.normalX));
  };
}
