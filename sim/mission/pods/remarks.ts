// What is said on the radio as things happen to a played pod.

import type { PodNews } from '../../world/pilot-types.ts';
import { takes } from '../lines.ts';
import type { Mission } from '../mission.ts';
import { isInPlay, tell } from '../mission.ts';

type Remarks = Partial<Record<PodNews, readonly string[]>>;

/** The pilot's own fate has the original's lines. */
const OF_OWN_POD: Remarks = {
  beacon: takes('pod_beacon', 1),
  dark: takes('pod_dark', 1),
  hunted: takes('pod_hunted', 1, 2),
  hit: takes('pod_hit', 1, 2),
  'air-low': takes('pod_air', 1),
  captive: takes('pod_captive', 1),
  freed: takes('pod_freed', 1),
  ferried: takes('pod_ferried', 1),
  home: takes('pod_home', 1),
};
const OF_ANOTHER_POD: Remarks = {
  hunted: takes('wingpod_hunted', 1),
  'air-low': takes('wingpod_air', 1),
  captive: takes('wingpod_captive', 1),
  freed: takes('wingpod_freed', 1),
  ferried: takes('wingpod_ferried', 1),
  relaunched: takes('wingpod_relaunched', 1),
  captured: takes('wingpod_captured', 1),
  killed: takes('wingpod_killed', 1),
};
/** A pilot may work a switch, and a hunter come and go, more often than it is worth remarking on. */
const REPEATS_AFTER_TICKS = 2000;

export const POD_LINES: readonly string[] = [OF_OWN_POD, OF_ANOTHER_POD].flatMap((lines) =>
  Object.values(lines).flat(),
);

export function remarkOnPod(mission: Mission, slot: number, news: PodNews): void {
  const { tick, world } = mission;
  for (const seat of mission.seats) {
    const lines = (seat.number === slot ? OF_OWN_POD : OF_ANOTHER_POD)[news];
    if (!lines || !isInPlay(mission, seat) || tick < (seat.remarksQuietUntil[lines[0]] ?? 0)) continue;
    seat.remarksQuietUntil[lines[0]] = tick + REPEATS_AFTER_TICKS;
    tell(mission, seat, { line: world.looks.pick(lines) });
  }
}
