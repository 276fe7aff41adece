import type { RandomState } from '../math/random.ts';
import { Random } from '../math/random.ts';
import type { Vec3 } from '../math/vector.ts';
import { set } from '../math/vector.ts';
import type { Arms, Cloak } from './arms.ts';
import type { Body } from './body.ts';
import type { Defences } from './defences.ts';
import type { Helm } from './helm.ts';
import { letGo } from './helm.ts';
import type { ObjectId } from './ids.ts';
import type { Order } from './order.ts';
import type { Part } from './parts.ts';
import type { PodSystems } from './pod-systems.ts';
import type { PilotChoice } from './skills.ts';
import type { Structure } from './structure.ts';
import type { Allegiance } from './types.ts';
import { Side } from './types.ts';

/** Where an object stands in its life, and how others may treat it. */
export interface Status {
  /** It has left the world. Only code that found it earlier in the same tick can see this. */
  gone: boolean;
  /** Its armour has run out. If its pilot has time to leave, no further blow cuts that short. */
  doomed: boolean;
  /** Takes no more orders, and nobody aims at it. */
  ejected: boolean;
  exploding: boolean;
  pod: boolean;
  abandoned: boolean;
  /** What is left of a large ship. It stays `exploding`, so that nothing takes it for a ship. */
  wreck: boolean;
  /** Neither drawn nor aimed at. */
  hidden: boolean;
  /** A script has set it aside: it stands still, and is not seen, struck or aimed at. */
  disabled: boolean;
  /** In a launch, a jump or a landing: nothing touches it, hurts it or aims at it. */
  sheltered: boolean;
  targetable: boolean;
  capsShown: boolean;
  lampsOut: boolean;
  /** For the director's shot: it keeps its speed, but does not move or fire, and nothing touches it. */
  heldStill: boolean;
  destroyedReported: boolean;
  /** The ship whose tractor has claimed this pod. */
  claimedBy: ObjectId | null;
  /** The pod that this Ripper carries. */
  cargo: ObjectId | null;
}

/** Who flies it. */
export interface Crew {
  /** The seat that flies it, or null for the computer. */
  readonly seat: number | null;
  pilot: PilotChoice;
  readonly callsign: string;
  readonly wingman: boolean;
  /** Where its mission has it stand in its flight's formation. */
  formationPlace: Vec3 | null;
  /** From 0 to 99. A wingman ejects below 40. */
  ejectRoll: number;
  alwaysEjects: boolean;
  ejectDisabled: boolean;
  gunsDisabled: boolean;
  missilesDisabled: boolean;
  /** Keeps to its orders, whatever attacks, taunts or commands it. */
  doNotDisturb: boolean;
  avoidsOthers: boolean;
  /** A large ship lurches when a torpedo strikes it. */
  lists: boolean;
  /** What it does about a played pod. Null leaves that to its type and its roll. */
  onPods: 'hunt' | 'ignore' | null;
  /** A melee launches another ship when this one is lost. */
  inMelee: boolean;
}

export type GateKind = 'prototype' | 'advanced';

export interface GateTunnel {
  readonly kind: GateKind;
  /** In its host's frame. */
  readonly mouth: Vec3;
  phase: 'open' | 'opening' | 'closing' | 'collapsing';
  since: number;
  /** When a ship last passed its portal. */
  crossedAt: number;
}

/** A ship, pod, rock or wreck: one record for each concern. */
export interface SpaceObject {
  readonly id: ObjectId;
  readonly slot: number;
  readonly type: number;
  /** Its flight's own name for that type. */
  typeName?: string;
  side: Allegiance;
  /** The name of its flight, if it has one. */
  readonly flight: string | null;
  readonly body: Body;
  readonly status: Status;
  readonly helm: Helm;
  defences: Defences;
  /** Null for a small ship. */
  readonly structure: Structure | null;
  arms: Arms | null;
  readonly cloak: Cloak | null;
  readonly crew: Crew;
  /** Only a pod whose fate is played has these. */
  podSystems: PodSystems | null;
  /** The last is the one that runs. */
  readonly orders: Order[];
  /** Null while its parts are as its design has them. */
  parts: Part[] | null;
  /** A fixed gate's. See `tunnelOf`. */
  tunnel?: GateTunnel;
  /** Its own generator, so that one ship's choices do not shift another's. */
  readonly random: RandomState;
}

export type Pod = SpaceObject & { podSystems: PodSystems };

/** Whether it is a pod whose fate is played, and whole. */
export function isPlayedPod(object: SpaceObject): object is Pod {
  return object.podSystems !== null && !object.status.exploding;
}

/** Whether it is still in the fight, with its pilot aboard. */
export function isActive({ status }: SpaceObject): boolean {
  return !status.gone && !status.exploding && !status.ejected;
}

export function isCloaked({ cloak }: SpaceObject): boolean {
  return cloak !== null && (cloak.wanted || cloak.depth > 0);
}

export function canBeAimedAt(object: SpaceObject): boolean {
  return isTargetable(object) && !isCloaked(object);
}

/** Whether it can be aimed at, or could but for its cloak. */
export function isTargetable(object: SpaceObject): boolean {
  const { targetable, hidden, disabled, sheltered } = object.status;
  return isActive(object) && targetable && !hidden && !disabled && !sheltered;
}

/** Nobody picks a fight with a neutral. */
export function areEnemies(one: { side: Allegiance }, other: { side: Allegiance }): boolean {
  return one.side !== other.side && one.side !== Side.neutral && other.side !== Side.neutral;
}

export function randomOf(object: SpaceObject): Random {
  return new Random(object.random);
}

export function stopDead({ body, helm }: SpaceObject): void {
  letGo(helm);
  set(body.velocity, 0, 0, 0);
  set(body.turnRate, 0, 0, 0);
}
