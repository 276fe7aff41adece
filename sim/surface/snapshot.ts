import type { Triple } from '../math/vector.ts';
import type { ArmourySnapshot } from './armoury/snapshot.ts';
import type { TeamsSnapshot } from './teams/snapshot.ts';
import type { TeamSearch } from './teams/types.ts';
import type { Area, FlightAid, Footing, GroundGoal, Tile, Tunnel } from './types.ts';

export interface SurfacePodSnapshot {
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

/** Another seat's pod. */
export interface OtherPodSnapshot {
  seat: number;
  pod: SurfacePodSnapshot;
  chute: boolean;
  beacon: boolean;
}

/** Where a bullet fired now would end, and whether that is on an intact object. */
export interface Gunsight {
  end: Triple;
  scores: boolean;
}

/** Row `i` of each column is one particle. */
export interface ParticleColumns {
  count: number;
  /** Indexes `PARTICLE_KINDS`. */
  kind: Uint8Array;
  /** Three numbers each. */
  position: Float32Array;
  /** Three each: how far the frame under way moves it. */
  step: Float32Array;
  /** Frames left. */
  life: Uint8Array;
  /** A byte that stays with the particle, for the renderer to vary its look by. */
  variety: Uint8Array;
}

export interface DownedSnapshot {
  /** Whether the pod still hangs from its chute. */
  chute: boolean;
  beacon: boolean;
  /** Until the beacon lights itself for good. */
  quietTicks: number;
  /** The fuel up to which the pod's still fills the tank on open land. */
  reserve: number;
}

/** Where everyone went, for the debriefing. Tiles are counted round `area`, without the wrap. */
export interface SearchReport {
  area: Area;
  tunnels: readonly Tunnel[];
  teams: TeamSearch[];
  /** `stops` are where it set down. */
  pod: { trail: Tile[]; stops: Tile[] };
}

export interface SurfaceSnapshot {
  /** Ticks of the surface's own time, which waits while a lone pilot aims a weapon. */
  clock: number;
  /** Whose view this is, and the other pods in play. A flight of one seat leaves both out. */
  seat?: number;
  others?: OtherPodSnapshot[];
  pod: SurfacePodSnapshot;
  aid?: FlightAid;
  gunsight: Gunsight;
  score: number;
  winningScore: number | null;
  /** Destroying the last enemy wins. */
  clearToWin?: true;
  goal?: GroundGoal;
  lives: number;
  /** In tiles a frame, each frame. */
  gravity: number;
  /** See `unpackObject`. */
  objects: Uint32Array;
  particles: ParticleColumns;
  tunnels: readonly Tunnel[];
  /** Null unless the pilot came down from space. */
  downed: DownedSnapshot | null;
  /** These are null in a sortie that has none. */
  teams: TeamsSnapshot | null;
  armoury: ArmourySnapshot | null;
}
