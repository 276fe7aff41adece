import type { SearchReport } from './snapshot.ts';
import { findPodPilot, localPodTile, type Moon } from './state.ts';
import { teamSearches } from './teams/take-snapshot.ts';

export interface MoonReport {
  kills: number;
  /** For the pilot's log. */
  points: number;
  /** By everyone on the moon. */
  shots: number;
  /** Only for a downed pilot. */
  search?: SearchReport;
}

export function moonReport(moon: Moon, seat: number): MoonReport {
  const { state, map, host } = moon;
  const shots = state.bulletsFired + (state.armoury?.machine.shots ?? 0);
  const pilot = findPodPilot(moon, seat);
  if (!pilot) return { kills: 0, points: 0, shots };
  const { kills, scoring, downed } = pilot;
  if (!downed) return { kills, points: scoring.score, shots };
  const search = {
    area: { ...map.playable },
    tunnels: map.tunnels,
    teams: state.teams ? teamSearches(state.teams) : [],
    pod: { trail: [...downed.trail, localPodTile(moon, pilot)], stops: [...downed.stops] },
  };
  // A downed pilot's starting score only sets how often rocks fall.
  return { kills, points: Math.max(0, scoring.score - host.plan.score), shots, search };
}
