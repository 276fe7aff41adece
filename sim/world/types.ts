/**
 * What the simulation needs of the game's data. Lengths are in the original's units (about a
 * centimetre), and a "move" is four ticks, a twenty-fifth of a second.
 */

import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../math/time.ts';
import type { ModelData } from './model-types.ts';

export const MOVES_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_MOVE;

/** How many objects a world holds at once. The original stops at 400. */
export const MAX_OBJECTS = 8192;
/** Seat 0 flies the object in slot 0, and so on. */
export const MAX_SEATS = 8;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const Side = { friendly: 0, hostile: 1, neutral: 2 } as const;
export type Side = (typeof Side)[keyof typeof Side];

/** In a deathmatch each team has a side of its own, which is the enemy of all but neutrals. */
export const RIVAL_SIDES = [3, 4, 5, 6, 7, 8, 9, 10] as const;
type RivalSide = (typeof RIVAL_SIDES)[number];
/** The side that the rules go by. A snapshot has only the `Side` that it is to one seat. */
export type Allegiance = Side | RivalSide;

export function isRival(side: Allegiance): side is RivalSide {
  return side >= RIVAL_SIDES[0];
}

export function sideSeenBy(viewer: Allegiance, side: Allegiance): Side {
  if (!isRival(side) && (!isRival(viewer) || side === Side.neutral)) return side;
  return side === viewer ? Side.friendly : Side.hostile;
}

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

/** The original's ships, guns and missiles each have a type below this. */
export const BASE_TYPES = 256;
/** Those that mods add lie between these. The last is still a small integer to the engine. */
export const FIRST_ADDED_TYPE = 2 ** 16;
export const LAST_ADDED_TYPE = 2 ** 30 - 1;

/** The original's type that an added one is like, and whose special rules it follows. Any other is its own. */
export function baseType(type: number): number {
  return type < FIRST_ADDED_TYPE ? type : type % BASE_TYPES;
}

/** The ship types that the rules or the sortie files call by name. */
export const ShipType = {
  predator: 0x00,
  naginata: 0x01,
  grendel: 0x02,
  crusader: 0x03,
  coyote: 0x04,
  mirage: 0x05,
  tempest: 0x06,
  patriot: 0x07,
  wolverine: 0x08,
  reaper: 0x09,
  shroud: 0x0a,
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
  /** Gun types run from 1 to 15, and type 1 is the file's first record. Mods add others. */
  gun(type: number): GunStats;
  /** Missile types run from 0 to 10. Mods add others. */
  missile(type: number): MissileStats;
  /** A number that the file lacks gives tiers and skill of 1. */
  pilot(id: number): PilotStats;
  /** The missile types that mods add. */
  addedMissiles?: readonly number[];
  /** The grades of pilot that mods have patched. */
  grades?: Partial<Record<string, PilotStats>>;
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
  fittings?: ShipFittings;
}

/** The types that a ship's file puts in the place of those that its model names. */
export interface ShipFittings {
  /** By gun group. A list that is too short begins again, here and in `missiles`. */
  guns?: readonly number[];
  turretGuns?: number;
  /** By hardpoint. */
  missiles?: readonly number[];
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
