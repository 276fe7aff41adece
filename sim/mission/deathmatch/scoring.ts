import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Mission } from '../mission.ts';
import type { DeathmatchPlan } from '../schema/deathmatch.ts';
import type { Loss, Standings } from './snapshot.ts';
import type { DeathmatchState } from './state.ts';

const TEAMS = 2;
const KILLS_PER_LOSS = 0.5;
const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
export const OVERTIME_TICKS = 2 * TICKS_PER_MINUTE;

/** A deathmatch under way. */
export interface Match {
  readonly mission: Mission;
  readonly plan: DeathmatchPlan;
  readonly state: DeathmatchState;
}

export function matchOf(mission: Mission): Match | null {
  const plan = mission.sortie.space?.deathmatch;
  const state = mission.state.deathmatch;
  return plan && state ? { mission, plan, state } : null;
}

export function teamOf({ teams }: DeathmatchPlan, seat: number): number {
  return teams ? seat % TEAMS : seat;
}

export function timeLimitOf({ minutes }: DeathmatchPlan): number {
  return Math.round(minutes * TICKS_PER_MINUTE);
}

/** An enemy gains by a loss. A pilot who caused their own, or a team-mate's, pays as much. */
export function scoreLoss({ mission, plan, state }: Match, loss: Loss, victim: number, by: number): void {
  const kills = teamOf(plan, by) === teamOf(plan, victim) ? -KILLS_PER_LOSS : KILLS_PER_LOSS;
  state.contestants[by].score += kills;
  mission.emit({ event: 'scored', loss, victim, by, kills });
}

function scoresByTeam({ plan, state }: Match): number[] {
  const scores: number[] = [];
  for (const [seat, { score }] of state.contestants.entries())
    scores[teamOf(plan, seat)] = (scores[teamOf(plan, seat)] ?? 0) + score;
  return scores;
}

/** The teams that have won, or null while it goes on. Only the end of overtime lets several share the win. */
export function winningTeams(match: Match): number[] | null {
  const { mission, plan } = match;
  const scores = scoresByTeam(match);
  const best = Math.max(...scores);
  const pastLimit = mission.tick - timeLimitOf(plan);
  if (best < plan.kills && pastLimit < 0) return null;
  const leaders = [...scores.keys()].filter((team) => scores[team] === best);
  return leaders.length === 1 || pastLimit >= OVERTIME_TICKS ? leaders : null;
}

export function standingsOf(match: Match): Standings {
  const { mission, plan, state } = match;
  const scores = scoresByTeam(match);
  const pilots = state.contestants
    .map(({ score, shipsLost, escapes }, seat) => ({
      seat,
      team: teamOf(plan, seat),
      vacant: mission.seats[seat].vacant,
      score,
      shipsLost,
      escapes,
    }))
    .sort((a, b) => scores[b.team] - scores[a.team] || a.team - b.team || b.score - a.score);
  return { pilots, ...(plan.teams && { teamScores: scores }) };
}
