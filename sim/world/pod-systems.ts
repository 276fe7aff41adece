// What a pod has to stay alive with when its fate is played, and who can tell where it is.

import { NEVER, TICKS_PER_SECOND } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, distance, vec3 } from '../math/vector.ts';
import type { Body } from './body.ts';
import type { ObjectId } from './ids.ts';
import type { PodPhase, PodSignal } from './pilot-types.ts';

export const FULL_AIR_TICKS = 150 * TICKS_PER_SECOND;
export const FULL_GAS_TICKS = 12 * TICKS_PER_SECOND;
export const POD_HITS = 3;
/** After ejecting, and after each hit, no shot counts for this long. One burst is then one hit. */
export const POD_SAFE_TICKS = 400;
/** Running dark turns the scrubber off with everything else. */
export const AIR_PER_TICK: Record<PodSignal, number> = { beacon: 1, silent: 1, dark: 2 };
/** From how far a ship of either side can tell where the pod is. */
export const SENSED_WITHIN: Record<PodSignal, number> = { beacon: 300_000, silent: 60_000, dark: 9000 };
/** A pod that coasts, and then brakes, goes as far as it would in so many moves at its speed. */
export const STOPPING_MOVES = { coasting: 57, braking: 32 };

export interface PodSystems {
  phase: PodPhase;
  /** The tick on which the phase began. */
  since: number;
  /** The ship that has it aboard. */
  holder: ObjectId | null;
  signal: PodSignal;
  airTicks: number;
  warnedOfAir: boolean;
  gasTicks: number;
  thrusting: boolean;
  hitsLeft: number;
  safeUntil: number;
  /** The last tick on which a hunter was known to be after it. */
  huntedAt: number;
  /** Where the pilot's own side takes it to be: as the mayday said, or where one of their ships last sensed it. */
  readonly reportedAt: Vec3;
}

export function createPodSystems(tick: number, body: Body): PodSystems {
  return {
    phase: 'adrift',
    since: tick,
    holder: null,
    signal: 'silent',
    airTicks: FULL_AIR_TICKS,
    warnedOfAir: false,
    gasTicks: FULL_GAS_TICKS,
    thrusting: false,
    hitsLeft: POD_HITS,
    huntedAt: NEVER,
    safeUntil: tick + POD_SAFE_TICKS,
    reportedAt: restingPlace(body),
  };
}

/** Where a pod will come to rest, or where a ship's would if its pilot ejected now. */
export function restingPlace({ position, velocity, motion }: Body): Vec3 {
  return addScaled(vec3(), position, velocity, STOPPING_MOVES[motion === 'brake' ? 'braking' : 'coasting']);
}

export function senses(ship: { body: Body }, pod: { body: Body; podSystems: PodSystems }): boolean {
  return distance(ship.body.position, pod.body.position) <= SENSED_WITHIN[pod.podSystems.signal];
}
