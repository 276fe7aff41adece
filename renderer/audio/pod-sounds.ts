// What a pilot hears of a pod whose fate is played.

import type { MissionSnapshot } from '../../sim/mission/snapshot.ts';
import type { Snapshot } from '../../sim/types.ts';
import type { PodNews } from '../../sim/world/pilot-types.ts';
import { BEACON_TICKS } from '../../sim/world/snapshot.ts';
import type { Cue } from './cues.ts';

export const POD_NEWS_SOUNDS: Partial<Record<PodNews, string>> = {
  beacon: 'HUD_ON',
  silent: 'HUD_OFF',
  dark: 'POD_DARK',
  hit: 'POD_LEAK',
  freed: 'OBJECTIVE',
  captive: 'OBJECTIVE_FAILED',
  home: 'HUD_OPEN',
};

const THRUSTER = { volume: 0.4, rate: 1.5 };
const AIR_ALARM_SECONDS = 20;
/** The hunter's tone sounds from so long before it can fire. */
const HUNTER_ALARM_SECONDS = 4;

export function podAlarms({ pod }: MissionSnapshot): Cue[] {
  if (pod?.phase !== 'adrift' || pod.holder) return [];
  const hunter = pod.contenders.find(({ fate, doing }) => fate === 'killed' && doing === 'homing');
  if ((hunter?.seconds ?? Number.POSITIVE_INFINITY) <= HUNTER_ALARM_SECONDS) return [{ name: 'ENEMY_LOCK' }];
  return pod.airSeconds <= AIR_ALARM_SECONDS ? [{ name: 'AIR_ALARM' }] : [];
}

export function podThruster({ pod }: MissionSnapshot): Cue[] {
  return pod?.thrusting ? [{ name: 'THRUSTER', ...THRUSTER }] : [];
}

/** One for each flash of the lamp. */
export function beaconPings(before: Snapshot, { tick, mission: { pod, outcome } }: Snapshot): Cue[] {
  const flashed = Math.floor(tick / BEACON_TICKS) > Math.floor(before.tick / BEACON_TICKS);
  return flashed && pod?.signal === 'beacon' && pod.pace === 1 && !outcome ? [{ name: 'BEACON' }] : [];
}
