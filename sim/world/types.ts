/**
 * What the simulation needs of the game's data. Lengths are in the original's units (about a
 * centimetre), and a "move" is four ticks, a twenty-fifth of a second.
 */

import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../math/time.ts';
import type { Triple } from '../math/vector.ts';

export const MOVES_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_MOVE;

/** How many objects a world holds at once. The original stops at 400. */
export const MAX_OBJECTS = 8192;
/** Seat 0 flies the object in slot 0, and so on. */
export const MAX_SEATS = 8;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type ReadonlyTriple = Readonly<Triple>;
/** Nine numbers, row-major, as the model file stores them. */
export type Axes = readonly number[];

export const Side = { friendly: 0, hostile: 1, neutral: 2 } as const;
export type Side = (typeof Side)[keyof typeof Side];

export const ShipClass = {
  fighter: 1,
  capital: 2,
  support: 3,
  fixture: 4,
  torpedo: 5,
  debris: 6,
  mine: 7,
  planet: 8,
} as const;
export type ShipClass = (typeof ShipClass)[keyof typeof ShipClass];

/** Each of the players' fighters has a later twin, this many types on. */
export const FIRST_TWIN = 244;

/** The ship types that the rules or the sortie files call by name. */
export const ShipType = {
  predator: 0x00,
  naginata: 0x01,
  grendel: 0x02,
  reliant: 0x0c,
  nanny: 0x18,
  mammoth: 0x21,
  sabre: 0x2b,
  lagg: 0x2c,
  kamov: 0x2d,
  badanov: 0x37,
  kurgan: 0x3c,
  antanov: 0x46,
  hades: 0x1a,
  phoenix: 0x0b,
  alliedTorpedo: 0x4a,
  coalitionTorpedo: 0x5c,
  asteroid: 0x79,
  yamato: 0x0d,
  limpetCar: 0x1d,
  dockedCzar: 0x84,
  krasny: 0x9a,
  trainingHoop: 0x83,
  rogueBase: 0xa5,
  ripper: 0x1f,
  sharov: 0x3d,
  cargoPod: 0x91,
  victorious: 0x11,
  darkReign: 0x44,
  boridin: 0x48,
  boridinSection: 0xa8,
  prototypeGate: 0x6d,
  advancedGate: 0x6e,
  sherman: 0xc8,
} as const;

/** The inside of the Reliant's launch tube. */
export const HANGAR_TYPE = 0xd6;

/** The order of the four values in every array of shields or armour. */
export const Quadrant = { left: 0, right: 1, fore: 2, aft: 3 } as const;
export type Quadrant = (typeof Quadrant)[keyof typeof Quadrant];

export const COMPONENT_KINDS = ['hull', 'shield-generator', 'turret', 'engine', 'door', 'other'] as const;
export type ComponentKind = (typeof COMPONENT_KINDS)[number];

/** What a part is. The rules act on the first five and the turrets; the rest only name a target. */
export const Subsystem = {
  hull: 1,
  cockpit: 2,
  turret: 3,
  engine: 5,
  shieldGenerator: 6,
  transmitter: 7,
  gravityDrive: 8,
  laserTurret: 9,
  missileTurret: 10,
  powerCore: 11,
  satelliteDish: 12,
  serviceDoor: 13,
  shaft: 14,
  building: 15,
  twinPowerCores: 16,
  ventHatch: 17,
  ionCannon: 18,
  armourPlate: 19,
  capitalGun: 20,
  warpProjector: 21,
  fuelPod: 22,
} as const;

/** `fixed` on a part of a turret's subsystem means that its assembly has no gun at all. */
export const TurretKind = { fixed: 0, aimed: 1, spinning: 2, missile: 3 } as const;

export const AttachmentKind = {
  hardpoint: 0,
  turret: 1,
  muzzle: 3,
  /** One that mounts no model serves as a launch point. */
  pod: 5,
  ejectPoint: 6,
  /** A ship stands here to launch, turned as the point is. Torpedo tubes are launch points too. */
  launchPoint: 8,
  /** A ship's first is where it docks; a station's are its ports. */
  dockingPoint: 9,
} as const;

export const PointListKind = {
  door: 0,
  /** Pairs of points that sparks run between on a wreck. */
  wreckSparks: 1,
  /** Where a large hull is cut as it breaks in two. */
  cut: 2,
  wreckSmoke: 3,
  wreckLight: 4,
  /** Where fireballs go off as the halves part. */
  fireballs: 5,
  tractor: 6,
  jumpTrails: 7,
  jumpLights: 8,
  warpProjectors: 10,
  /** The two ends of an ion cannon's barrel, and where its beam leaves. */
  ionBarrel: 11,
  ionBeam: 14,
} as const;

/** What a track sets off on its part: a shot from each muzzle, or a spent case from each ejector. */
export const TrackEventKind = { fire: 0, spentCase: 2 } as const;

/** The gun types that have rules of their own. Types 1 to 10 are the fighters' plain guns. */
export const GunType = {
  novaCannon: 11,
  turretFlak: 12,
  turretLasers: 13,
  alliedCapitalGun: 14,
  coalitionCapitalGun: 15,
} as const;

/** A Nova Cannon that is let go with less charge than this loses it. */
export const LEAST_NOVA_CHARGE = 0.5;

/** The ship type whose model is a flak shell. */
export const FLAK_SHELL_TYPE = 0xb1;

export const TrackMode = { stopped: 0, once: 1, loop: 2, backAndForth: 3 } as const;

export const MissileType = {
  screamer: 0,
  raptor: 1,
  havoc: 2,
  jackHammer: 3,
  bandit: 4,
  vagabond: 5,
  solomon: 6,
  imp: 7,
  hawk: 8,
  torpedo: 9,
  fuelPod: 10,
} as const;

/** Looks records up as they are first needed. Each call returns the same object for the same number. */
export interface GameData {
  /** Throws a `DataError` for a type that has no model. */
  ship(type: number): ShipData;
  /** The type of a player's fighter's later twin, where the data holds that one's model. */
  twinOf?(type: number): number | undefined;
  /** Gun types run from 1 to 15: type 1 is the file's first record. */
  gun(type: number): GunStats;
  /** Missile types run from 0 to 10. */
  missile(type: number): MissileStats;
  /** A number that the file lacks gives tiers and skill of 1. */
  pilot(id: number): PilotStats;
  /** How long a radio line's recording lasts, or undefined if there is none. */
  speechTicks(line: string): number | undefined;
}

export interface ShipData {
  type: number;
  /** For the display, such as "Predator". */
  name: string;
  class: ShipClass;
  side: Side;
  targetable: boolean;
  /** Whether the computer turns it by pitch and yaw alone. Fighters bank instead. */
  turnsFlat: boolean;
  /** It counts as having a shield generator although no part of it is one. */
  builtInShieldGenerator: boolean;
  /** Its turrets pick a warship's components as targets. The small ships' turrets only shoot at fighters. */
  turretsAttackWarships: boolean;
  /** Where its own wreck is only half of it, the type whose model is the rest. */
  otherHalfType?: number;
  stats: ShipStats;
  model: ModelData;
}

/** A record of `shipstats.bin`. Speeds are per move, rates in radians per move, inertias from 0 to 1. */
export interface ShipStats {
  maxSpeed: number;
  inertia: number;
  yawRate: number;
  yawInertia: number;
  pitchRate: number;
  pitchInertia: number;
  rollRate: number;
  rollInertia: number;
  /** Each quadrant holds six times this, less one. Armour likewise. */
  shieldPower: number;
  armourClass: number;
  afterburnerSeconds: number;
  /** Never 0: the original reads that as 10. */
  shieldRechargeSeconds: number;
  gunEnergy: number;
  gunRechargeSeconds: number;
  rounds: number;
}

export interface GunStats {
  name: string;
  lifeTicks: number;
  /** Per move. */
  speed: number;
  shieldDamage: number;
  hullDamage: number;
  /** 100 over the file's fire rate, truncated. */
  intervalTicks: number;
  /** Taken from the guns' charge by types 1 to 7. The other types use a round. */
  shotEnergy: number;
}

export interface MissileStats {
  name: string;
  /** Per move. */
  speed: number;
  /** Radians per move. */
  turnRate: number;
  /** 100 times the file's flight time. */
  flightTicks: number;
  shieldDamage: number;
  hullDamage: number;
  componentDamage: number;
  lockTicks: number;
  decoyPercent: number;
  lockRange: number;
}

/** The file's selectors, each 0, 1 or 2. The simulation holds the presets that they select. */
export interface PilotStats {
  /** Tier A: bursts, missiles and countermeasures. */
  triggerTier: number;
  /** Tier B: how well the pilot must be lined up to fire. */
  aimTier: number;
  /** Tier C: how hard the pilot turns. */
  steeringTier: number;
  skill: number;
}

export interface ModelData {
  /** Header flag 1: a large hull, hit by its collision trees and not as a sphere. */
  hasComponents: boolean;
  /** Header flag 2. */
  canCloak: boolean;
  /**
   * The file's parts in order, then those of each gun, turret and pod mounted on them, already placed
   * and turned. The renderer numbers the parts the same way.
   */
  parts: readonly PartData[];
  /** By component: the nth is for the nth part with `component` set. There may be fewer, or none. */
  firingArcs: readonly FiringArc[];
}

export interface FiringArc {
  /** The way that an attack run on the component pulls out, in the model's frame. */
  wayOut: ReadonlyTriple;
  /** 32 rows round the Y axis of the part's `mountingAxes`, of 16 bits each, set where a turret may fire. */
  rows: readonly number[];
}

export interface PartData {
  name: string;
  subsystem: number;
  /** The index of the part that carries it, or -1. */
  parent: number;
  /** In the model's frame, whatever the parent. */
  origin: ReadonlyTriple;
  /** The point that its animation turns it about, and the frame that it turns in. */
  mount: ReadonlyTriple;
  axes: Axes;
  /** The axes that its animation does not turn it about. */
  lockedAxes: readonly [x: boolean, y: boolean, z: boolean];
  /** Part flag 0x04: hidden while the ship is whole. */
  damagedModel: boolean;
  /** Missions name it by its place among the parts that have this set. */
  component: boolean;
  /** A component that the player can select. */
  targetable: boolean;
  /** The damage that destroys it. A large hull's armour is here, and not in its stats. 0 for none. */
  armour: number;
  /** Heavy armour gives only to a torpedo, unless this is set. */
  givesToMissiles: boolean;
  /** Parts that share a number are one assembly, such as a turret, its barrels and its stump. 0 for none. */
  assembly: number;
  /** A mission hears of a hit on any part of a group as a hit on the group's component. 0 for none. */
  hitGroup: number;
  turretKind: number;
  /** Its place in its turret, 0 for the base, or -1. */
  turretSlot: number;
  /** How far a turret turns it about each of its `axes`. Equal limits leave it free all round. */
  leastDegrees: ReadonlyTriple;
  mostDegrees: ReadonlyTriple;
  /** 0 for one of the hull's own parts. The parts of each mounted model share a higher number. */
  mounting: number;
  /** How its mounted model is turned in the hull's frame. */
  mountingAxes: Axes;
  /** How it stands until a track plays: its first track's pose at time 0. */
  restPose: Pose;
  volume: number;
  density: number;
  /** The integrals of x, y and z over its volume. */
  firstMoment: ReadonlyTriple;
  /** The finest level's positions in the part's frame, three numbers each. */
  vertices: Float32Array;
  /** The finest level's faces in the file's order, three vertex indices each. */
  triangles: Uint32Array;
  /** The root first, and no box is reached twice. Empty for a part that has none. */
  collisionTree: readonly CollisionNode[];
  attachments: readonly Attachment[];
  tracks: readonly Track[];
  pointLists: readonly PointList[];
  /** Unseen polygons across a hull's ways in, each as three or four of `vertices`. Their fronts face out. */
  triggerPolygons?: readonly (readonly number[])[];
}

export interface CollisionNode {
  axes: Axes;
  halfSize: ReadonlyTriple;
  centre: ReadonlyTriple;
  /** Read only where `faces` is empty; -1 for none. */
  children: readonly [number, number];
  faces: readonly number[];
}

export interface Attachment {
  kind: number;
  /** In the part's frame. */
  position: ReadonlyTriple;
  axes: Axes;
  /** For a hardpoint, its missile type at the first loadout tier. */
  id: number;
  /** For a hardpoint, its missile types at loadout tiers 1 to 4. */
  laterTierIds: readonly number[];
  /** For a muzzle. */
  gunType: number;
}

export interface Track {
  name: string;
  length: number;
  mode: number;
  keyframes: readonly Keyframe[];
  events: readonly TrackEvent[];
}

export interface TrackEvent {
  time: number;
  kind: number;
}

export interface Keyframe extends Pose {
  time: number;
}

export interface Pose {
  /** Radians about the part's own X, Y and Z. */
  angles: ReadonlyTriple;
  offset: ReadonlyTriple;
}

export interface PointList {
  kind: number;
  /** In the part's frame. */
  points: readonly ReadonlyTriple[];
  /** The way that the hull faces at each point. */
  normals: readonly ReadonlyTriple[];
}
