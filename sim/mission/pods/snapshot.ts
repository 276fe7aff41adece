import type { PodPhase, PodSignal } from '../../world/pilot-types.ts';
import type { Fate } from '../types.ts';

/** Whole percentages, which sum to 100. */
export type Chances = Readonly<Record<Fate, number>>;

/** A ship that is after the pod, or could be. */
export interface ContenderSnapshot {
  /** The fate that it brings. */
  readonly fate: Fate;
  /** Its slot, or null while it has yet to jump in. */
  readonly object: number | null;
  readonly doing: 'jumping-in' | 'homing' | 'searching' | 'scooping' | 'busy' | 'unaware' | 'astray';
  /** Until it claims the pod, or opens fire. Null if as things stand it never will. */
  readonly seconds: number | null;
}

export interface PodSnapshot {
  readonly phase: PodPhase;
  readonly signal: PodSignal;
  /** What is left, from 0 to 1, and how long the air lasts as it is being used. */
  readonly air: number;
  readonly airSeconds: number;
  readonly gas: number;
  readonly thrusting: boolean;
  readonly hitsLeft: number;
  readonly hits: number;
  /** How many wingmen have been told to cover it. */
  readonly cover: number;
  /** The first that would reach it of each kind. Empty once a tractor has hold of it. */
  readonly contenders: readonly ContenderSnapshot[];
  /** The ship that has claimed it or has it aboard. `soundness` falls from 1 to 0, at which a captor is crippled. */
  readonly holder: { readonly object: number; readonly hostile: boolean; readonly soundness: number } | null;
  /** Until the captor jumps, the nanny ship is home, or the offer of a fighter ends. */
  readonly seconds: number | null;
  /** The fighters that are there for this pilot. */
  readonly spares: number;
  /** Whether the wait can be sped up just now, and by how many times it is. */
  readonly canHurry: boolean;
  readonly pace: number;
}

/** A pilot aboard a captor, which jumps in so many seconds unless its soundness reaches 0 first. */
export interface PrisonerSnapshot {
  readonly name: string;
  readonly seconds: number;
  readonly soundness: number;
}
