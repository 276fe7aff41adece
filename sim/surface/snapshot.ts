import type { Triple } from '../math/vector.ts';
import type { Area, Footing, Tunnel } from './types.ts';

export interface PodSnapshot {
  /** X and Z wrap, so blend two positions with `wrappedDelta`. */
  position: Triple;
  /** In tiles a frame. */
  velocity: Triple;
  /** In radians, as `fromAngles` takes them. */
  pitch: number;
  heading: number;
  roll: number;
  /** Tiles between its feet and the ground. */
  clearance: number;
  footing: Footing;
  burn: 'none' | 'hover' | 'thrust';
  grounded: boolean;
  alive: boolean;
  fuel: number;
  /** From 0 to 1. */
  hull: number;
}

/** Row `i` of each column is one particle. */
export interface ParticleColumns {
  count: number;
  /** Indexes `PARTICLE_KINDS`. */
  kind: Uint8Array;
  /** Three numbers each, at the end of the frame under way. */
  position: Float32Array;
  /** Three each: how far that frame moves it. */
  step: Float32Array;
  /** Frames left. */
  life: Uint8Array;
  /** A byte that stays with the particle, for the renderer to vary its look by. */
  variety: Uint8Array;
}

export interface DownedSnapshot {
  beacon: boolean;
  /** How far the beacon is heard, in tiles. */
  beaconRange: number;
  /** The fuel up to which the pod's still fills the tank on open land. */
  reserve: number;
}

export interface SurfaceSnapshot {
  /** Ticks of the surface's own time, which waits while a weapon is aimed. */
  clock: number;
  pod: PodSnapshot;
  score: number;
  winningScore: number | null;
  lives: number;
  /** In tiles a frame, each frame. */
  gravity: number;
  /** Whether the pod may set down on open land. */
  setsDown: boolean;
  /** See `unpackObject`. */
  objects: Uint32Array;
  particles: ParticleColumns;
  playable: Area;
  tunnels: readonly Tunnel[];
  /** Null unless the pilot came down from space. */
  downed: DownedSnapshot | null;
}
