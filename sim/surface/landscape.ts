// The moon's shape is a pure function of position, which the renderer shares with the rules.

import { FULL_TURN, sin } from '../math/trig.ts';
import { PAD_ALTITUDE, PAD_TILES, SEA_LEVEL, WORLD_TILES, wrap } from './types.ts';

const LAND_MID_HEIGHT = 5;
/** The six waves at their crests together. No ground is higher. */
export const HIGHEST_LAND = 0;

const wave = (tiles: number): number => sin(tiles * (FULL_TURN / WORLD_TILES));

/** The land before the sea floods it and the pad levels it. */
export function rawAltitude(x: number, z: number): number {
  const broad = wave(x - 2 * z) + wave(4 * x + 3 * z) + wave(3 * z - 5 * x) + wave(7 * x + 5 * z);
  const fine = wave(5 * x + 11 * z) + wave(10 * x + 7 * z);
  return LAND_MID_HEIGHT - broad - fine / 2;
}

export function isOverPad(x: number, z: number): boolean {
  return wrap(x) < PAD_TILES && wrap(z) < PAD_TILES;
}

/** Where a falling thing stops: on the pad, the land or the sea. */
export function groundAltitude(x: number, z: number): number {
  return isOverPad(x, z) ? PAD_ALTITUDE : Math.min(rawAltitude(x, z), SEA_LEVEL);
}
