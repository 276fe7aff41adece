/**
 * The surface's vocabulary. Lengths are in tiles and, as in space, Y grows downward, so higher
 * ground has a smaller altitude. A position is (x, y, z); the tile under it is [floor x, floor z].
 */

import type { Area, Tile, Tunnel } from '../math/tiles/types.ts';

export type { Area, Tile, Tunnel };

export const WORLD_TILES = 256;
export const SEA_LEVEL = 5.3125;
export const PAD_TILES = 8;
export const PAD_ALTITUDE = 3.3125;
export const PAD_CENTRE = PAD_TILES / 2;
/** How far the pod's feet are below its centre. */
export const UNDERCARRIAGE_Y = 0.390625;
/** With this much clearance nothing on the ground can be hit. */
export const SAFE_HEIGHT = 1.5;
/** In tiles a frame, summed over the three axes. */
export const LANDING_SPEED = 0.125;
/** In tiles a frame, each frame, along the pod's own up. */
export const THRUST = 1 / 16;
export const HOVER = 1 / 64;
export const FUEL_CAPACITY = 5120;
/** Below this the pilot is warned, unless downed, when it is a share of the reserve. */
const LOW_FUEL = 900;
const LOW_RESERVE_SHARE = 0.35;
export const lowFuel = (reserve?: number): number =>
  reserve === undefined ? LOW_FUEL : reserve * LOW_RESERVE_SHARE;
/** Of those that are only looks. Bullets and rocks are never crowded out. */
export const MAX_PARTICLES = 484;
/** Lander's frame. The longest allowed, because it gives a pilot on keys time to react. */
export const FRAME_TICKS = 8;

export const NO_OBJECT = 255;
/** Destroying an object adds this to its type. */
export const WRECK_OFFSET = 12;

export type ObjectKind = 'shrub' | 'tree' | 'gazebo' | 'fir' | 'building' | 'rocket';
/** By intact type, from 1. */
const OBJECT_KINDS: readonly ObjectKind[] = [
  'shrub',
  'tree',
  'shrub',
  'shrub',
  'gazebo',
  'tree',
  'fir',
  'building',
  'rocket',
  'rocket',
  'rocket',
];

export const isIntact = (type: number): boolean => type >= 1 && type < WRECK_OFFSET;
export const isWreck = (type: number): boolean => type >= WRECK_OFFSET && type !== NO_OBJECT;
/** What an object is, or was. */
export const objectKind = (type: number): ObjectKind => OBJECT_KINDS[(type % WRECK_OFFSET) - 1];

/** An object as a snapshot lists it: its tile's index, row by row, above a byte of type. */
export const packObject = (tileIndex: number, type: number): number => (tileIndex << 8) | type;
export function unpackObject(entry: number): { x: number; y: number; type: number } {
  return { x: (entry >> 8) % WORLD_TILES, y: Math.floor((entry >> 8) / WORLD_TILES), type: entry & 0xff };
}

export const PARTICLE_KINDS = ['bullet', 'rock', 'spark', 'debris', 'smoke', 'spray'] as const;
export type ParticleKind = (typeof PARTICLE_KINDS)[number];

export type SurfaceOutcome = 'won' | 'lost' | 'rescued' | 'captured' | 'killed';

/** What the pod would meet if it came straight down. */
export type Footing = 'pad' | 'land' | 'steep' | 'object' | 'sea';

/** Only a downed pod may come down off the pad. */
export const isSafeFooting = (footing: Footing, isDowned: boolean): boolean =>
  footing === 'pad' || (footing === 'land' && isDowned);

/** What the flight aid is doing: holding the pod's height, or landing as soon as that is safe. */
export type FlightAid = 'hold' | 'land';

/** A round place that a sortie has named. */
export interface Site {
  at: Tile;
  radius: number;
}

/** What the display points to, and the autopilot makes for, in place of the pad. */
export interface GroundGoal {
  label: string;
  site?: Site;
  teams?: string[];
}

export type LossCause = 'ground' | 'hard-landing' | 'object' | 'rock' | 'shot';

/** Brings a coordinate into 0 up to `WORLD_TILES`. */
export const wrap = (tiles: number): number => tiles - Math.floor(tiles / WORLD_TILES) * WORLD_TILES;
/** The shorter way round the world from one coordinate to another, signed. */
export const wrappedDelta = (from: number, to: number): number =>
  wrap(to - from + WORLD_TILES / 2) - WORLD_TILES / 2;

/** In tiles, along the ground and the shorter way round. */
export function groundDistance(fromX: number, fromZ: number, toX: number, toZ: number): number {
  const across = wrappedDelta(fromX, toX);
  const along = wrappedDelta(fromZ, toZ);
  return Math.sqrt(across * across + along * along);
}

export function isTileInSite({ at, radius }: Site, tile: Tile): boolean {
  return groundDistance(...at, ...tile) <= radius;
}

export const WHOLE_WORLD: Area = { x: 0, y: 0, width: WORLD_TILES, height: WORLD_TILES };

/** A pod's id as an actor or a target. Units count up from 1, and pods down from 0. */
export const podId = (seat: number): number => 0 - seat;
export const isPodId = (id: number): boolean => id <= 0;
export const seatOfPod = (id: number): number => 0 - id;
