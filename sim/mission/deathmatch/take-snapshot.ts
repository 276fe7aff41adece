import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Mission } from '../mission.ts';
import type { MissionSeat } from '../mission-state.ts';
import type { MissionSnapshot } from '../snapshot.ts';
import { FORFEIT_TICKS } from './arena.ts';
import { matchOf, OVERTIME_TICKS, standingsOf, timeLimitOf } from './scoring.ts';
import { FETCH_TICKS } from './step.ts';

const secondsIn = (ticks: number): number => Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));

export function deathmatchSnapshot(mission: Mission, seat: MissionSeat): Pick<MissionSnapshot, 'deathmatch'> {
  const match = matchOf(mission);
  if (!match) return {};
  const { plan, state } = match;
  const { phase, since, outsideTicks } = state.contestants[seat.number];
  const now = state.decidedAt ?? mission.tick;
  const left = timeLimitOf(plan) - now;
  return {
    deathmatch: {
      ...standingsOf(match),
      killLimit: plan.kills,
      secondsLeft: secondsIn(left < 0 ? left + OVERTIME_TICKS : left),
      overtime: left < 0,
      ...(phase === 'pod' && { fetchedIn: secondsIn(since + FETCH_TICKS - now) }),
      ...(outsideTicks > 0 && { forfeitIn: secondsIn(FORFEIT_TICKS - outsideTicks) }),
    },
  };
}
