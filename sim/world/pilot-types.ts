import type { Allegiance } from './types.ts';

/** A pilot who jumps out or lands still counts as `flying`. */
export const PILOT_STATES = ['flying', 'adrift', 'rescued', 'captured', 'dead'] as const;
export type PilotState = (typeof PILOT_STATES)[number];

/** What has become of one pilot, and of their ship. */
export interface PilotReport {
  /** The call sign. A player has none, outside the original's missions. */
  name: string;
  seat: number | null;
  side: Allegiance;
  flight: string | null;
  type: number;
  state: PilotState;
  /** The last that they flew: a spare fighter is `whole` although `shipsLost` is 1. */
  ship: 'whole' | 'lost';
  shipsLost: number;
  /** The share left in that ship's weakest quadrant. */
  armour: number;
  /** These two only for a pilot of a campaign's roster. */
  member?: string;
  kills?: number;
}

/** What a pod gives off: see `SENSED_WITHIN`. */
export const SIGNALS = ['beacon', 'silent', 'dark'] as const;
export type PodSignal = (typeof SIGNALS)[number];

/** Where a played pod is: in space, or aboard the enemy's ship, a nanny ship or the carrier. */
export type PodPhase = 'adrift' | 'captive' | 'ferried' | 'home';

/** All that can happen to a played pod. The last three are its fate. */
export const POD_NEWS = [
  'adrift',
  ...SIGNALS,
  'hunted',
  'hit',
  'air-low',
  'captive',
  'freed',
  'ferried',
  'home',
  'relaunched',
  'rescued',
  'captured',
  'killed',
] as const;
export type PodNews = (typeof POD_NEWS)[number];
