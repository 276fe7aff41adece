import type { RackTypes } from './loadout-types.ts';
import type { ReadonlyTriple } from './model-types.ts';
import type { PilotState } from './pilot-types.ts';
import type { GateKind } from './space-object.ts';
import type { ComponentKind, Side } from './types.ts';

/** The bits of `ObjectColumns.flags`. */
export const SnapshotFlag = {
  /** It was put here, or its origin moved, since the last snapshot: do not interpolate. */
  teleported: 1 << 0,
  hidden: 1 << 1,
  cloaked: 1 << 2,
  /** Its cap faces show, closing the cut that an ejection made. */
  capsShown: 1 << 3,
  afterburner: 1 << 4,
  unpowered: 1 << 5,
  exploding: 1 << 6,
  targetable: 1 << 7,
  /** A pilot's pod. */
  pod: 1 << 8,
  /** The hull that a pilot has left. */
  abandoned: 1 << 9,
  /** A pod that a ship's tractor has claimed. */
  claimed: 1 << 10,
  /** In the player's wing. */
  wingman: 1 << 11,
  /** A large hull, which has no shield bubble. */
  large: 1 << 12,
  /** A pod whose beacon is lit. */
  beacon: 1 << 15,
} as const;

/** From one flash of a beacon to the next. */
export const BEACON_TICKS = 150;

/** Space after a move. */
export interface SpaceSnapshot {
  objects: ObjectColumns;
  /** Only the objects whose parts are not all present and at rest. */
  posed: PosedObject[];
  slungTorpedoes?: SlungTorpedo[];
  /** Only the ships near by whose hardpoints differ from their models. */
  racked?: RackedObject[];
  /** The large ships that have lost a component or are breaking up, and the wrecks. */
  burning?: BurningHull[];
  /** The slots whose lamps are out, and the types whose light maps are off, where there are any. */
  lampsOut?: number[];
  darkTypes?: number[];
  projections?: WarpProjection[];
  /** In a network game, the slots that a Scoop Up moves. Every window draws them just as they are sent. */
  unpredicted?: number[];
  shots: ShotColumns;
  missiles: MissileColumns;
  countermeasures: CountermeasureColumns;
  /** Older recordings lack it. */
  jumps?: JumpSnapshot[];
  ionCannons?: IonCannonSnapshot[];
  hugeExplosions?: HugeExplosionSnapshot[];
  tunnels?: TunnelSnapshot[];
  /** Null once the player's slot is empty. */
  player: PlayerStatus | null;
}

/**
 * Row `i` of every column is one object, in rising order of slot. A vertex `v` of a part at rest
 * is drawn at `position + orientation * (part.origin + v - centre)`.
 */
export interface ObjectColumns {
  count: number;
  slot: Uint16Array;
  /** Changes when the slot has a new occupant. A pod keeps its ship's. */
  generation: Uint32Array;
  type: Uint32Array;
  side: Uint8Array;
  flags: Uint16Array;
  /** Three numbers each. */
  position: Float64Array;
  /** Nine each, row-major; the third column is the nose. */
  orientation: Float32Array;
  /** Three each, per move. */
  velocity: Float32Array;
  /** Three each: the point of the model's frame that stands at `position`, its centre of mass. */
  centre: Float32Array;
  radius: Float32Array;
  /** 0 to 1; 2 under afterburner, -1 in reverse. */
  throttle: Float32Array;
  /** The weakest quadrant's armour, 0 to 1. */
  health: Float32Array;
  /** 0 (none) to 3. */
  smoke: Uint8Array;
  /** 0 (plain to see) to 1 (cloaked). */
  cloak: Float32Array;
}

/** How long each stage of a jump lasts: the first three on the way out, and the last two on the way in. */
export const JUMP_TICKS = { charge: 168, go: 250, fade: 100, flash: 20, arrive: 332 } as const;

export interface JumpSnapshot {
  slot: number;
  stage: keyof typeof JUMP_TICKS;
  /** The tick that the stage began on. */
  since: number;
  /** Where the ship went from, or appeared. */
  flash: ReadonlyTriple;
}

/** The ship in `slot` has been projecting a warp from these points of its frame. */
export interface WarpProjection {
  slot: number;
  since: number;
  emitters: ReadonlyTriple[];
}

/** A funnel that runs from its mouth along its axis. */
export interface TunnelSnapshot {
  /** A fixed gate's, a warping ship's, or the one that a player rides between two gates. */
  kind: GateKind | 'warp' | 'ride';
  /** The gate or the ship. */
  slot: number;
  mouth: ReadonlyTriple;
  axis: ReadonlyTriple;
  radius: number;
  length: number;
  /** How deep in it ships appear and vanish, and the tick that one last did. */
  portal: number;
  crossedAt: number;
  /** From 0 to 1: how far it has grown, and how far a collapse has burnt it out. */
  open: number;
  burnt: number;
  /** Where the beams that open a warp come from. */
  projectors?: ReadonlyTriple[];
}

export interface RackedObject {
  slot: number;
  types: RackTypes;
}

export const POSE_LENGTH = 12;

export interface PosedObject {
  slot: number;
  /** One for each part of the model: 1 if it is drawn. */
  present: Uint8Array;
  /**
   * `POSE_LENGTH` numbers for each part, in the model's frame whatever the parent: a position `p`,
   * then a row-major turn `R`. A vertex is drawn at `position + orientation * (p + R * v - centre)`.
   */
  poses: Float32Array;
}

/** A torpedo that still hangs under the bomber in `slot`, placed in that ship's frame. */
export interface SlungTorpedo {
  slot: number;
  type: number;
  position: ReadonlyTriple;
  orientation: number[];
}

/** Its points are in the object's own frame, from its centre of mass. */
export interface BurningHull {
  slot: number;
  /** From 0 to 1, as fire takes the hull. A wreck's model is already burnt. */
  scorched: number;
  fires: { position: ReadonlyTriple; radius: number }[];
  /** Pairs of points between which sparks run. */
  arcs: ReadonlyTriple[];
  lights: ReadonlyTriple[];
}

/** A shot flies straight, so draw it `velocity` times the unspent share of the move behind `position`. */
export interface ShotColumns {
  count: number;
  gunType: Uint8Array;
  side: Uint8Array;
  /** The slot that fired it. Older recordings lack it. */
  owner?: Uint16Array;
  position: Float64Array;
  /** Per move. */
  velocity: Float32Array;
}

export interface MissileColumns {
  count: number;
  /** Stays with a missile for its flight, and is never used again. */
  id: Uint32Array;
  type: Uint8Array;
  side: Uint8Array;
  /** The slot that it homes on, or -1. */
  target: Int16Array;
  position: Float64Array;
  orientation: Float32Array;
  velocity: Float32Array;
}

export interface CountermeasureColumns {
  count: number;
  id: Uint32Array;
  position: Float64Array;
  velocity: Float32Array;
}

/** Left, right, fore and aft, each 0 to 1. */
export type QuadrantShares = [left: number, right: number, fore: number, aft: number];

export interface ShipStatus {
  slot: number;
  type: number;
  /** The type's name, such as "Sabre". */
  name: string;
  /** Its flight's own name for the type, which comes before any other. */
  typeName?: string;
  /** The name that the sortie gave this ship, or ''. */
  callsign: string;
  side: Side;
  shields: QuadrantShares;
  armour: QuadrantShares;
  /** Per move, as the display shows it. */
  speed: number;
}

export interface PlayerStatus extends ShipStatus {
  /** Its speed at full throttle, as power and damage now stand. */
  cruiseSpeed: number;
  /** Where the lever stands, 0 to 1. */
  throttle: number;
  afterburner: boolean;
  matchingSpeed: boolean;
  /** Afterburner fuel and the guns' charge, 0 to 1. */
  fuel: number;
  energy: number;
  /** Null for a ship with no gun that uses rounds. */
  rounds: number | null;
  /** Shares of the power, which sum to 1. */
  power: { guns: number; engines: number; shields: number };
  /** Pitch, yaw and roll as shares of the ship's best rates, for the cockpit's sway. */
  turning: ReadonlyTriple;
  guns: GunGroupStatus[];
  /** From 0 to 1, while a Nova Cannon is the chosen group. */
  novaCharge?: number;
  /** For a ship with tubes. While they are selected, LAUNCH MISSILE launches one. */
  torpedoes?: { count: number; selected: boolean };
  /** Those in flight at the player's side, and how far off the nearest is. */
  inboundTorpedoes?: { count: number; distance: number };
  missiles: MissileStatus[];
  /** How far the chosen missile has locked on, 0 to 1; null if it needs no lock or there is none. */
  lock: number | null;
  countermeasures: number;
  canCloak: boolean;
  cloaked: boolean;
  target: TargetStatus | null;
  /** The nearest missile that homes on the player. */
  incomingMissile: { position: ReadonlyTriple; distance: number } | null;
  /** Whether an enemy is locking a missile on the player. */
  enemyLock: boolean;
  wing: WingmanStatus[];
  kills: number;
}

export interface GunGroupStatus {
  type: number;
  name: string;
  barrels: number;
  selected: boolean;
}

export interface MissileStatus {
  type: number;
  name: string;
  count: number;
  selected: boolean;
}

export interface TargetStatus extends ShipStatus {
  distance: number;
  /** Where to aim for the chosen guns to hit, in the world; null for a ship without guns. */
  lead: ReadonlyTriple | null;
  inRange: boolean;
  /** Only for a large ship: those that can be picked out, and whether a shield generator covers them. */
  components?: ComponentStatus[];
  shielded?: boolean;
  /** The component that `lead` is for. `offset` leads to it from the ship's place, in the world's axes. */
  chosen?: { number: number; offset: ReadonlyTriple; radius: number; inView: boolean };
}

export interface ComponentStatus {
  number: number;
  name: string;
  kind: ComponentKind;
  /** From 0 to 1. */
  armour: number;
  lost: boolean;
  /** Guns do it no harm. */
  heavy: boolean;
  /** It has just been hit. */
  struck: boolean;
}

export interface WingmanStatus extends ShipStatus {
  state: 'flying' | 'ejected' | 'lost';
  /** What has become of a pilot who has ejected. */
  pilot?: PilotState;
}

/** An ion cannon that has its lock. */
export interface IonCannonSnapshot {
  slot: number;
  target: number;
  stage: 'charge' | 'power' | 'ready' | 'glow' | 'fire';
  /** How far through the stage it is, from 0 to 1. */
  share: number;
  /** In its ship's frame: the barrel's two ends, and where the beam leaves. */
  barrel: [ReadonlyTriple, ReadonlyTriple];
  muzzle: ReadonlyTriple;
}

export interface HugeExplosionSnapshot {
  position: ReadonlyTriple;
  /** How far through it is, from 0 to 1. */
  share: number;
  /** How far its ball of fire has spread. */
  radius: number;
}
