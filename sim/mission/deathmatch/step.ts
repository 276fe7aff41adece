// The players fight one another. `docs/deathmatch.md` tells it as a player meets it.

import { TICKS_PER_SECOND } from '../../math/time.ts';
import { toTriple } from '../../math/vector.ts';
import { retire } from '../../orders/retire.ts';
import { createPodSystems } from '../../world/pod-systems.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { areEnemies, isActive, isPlayedPod } from '../../world/space-object.ts';
import { findObject, seatOf } from '../../world/world.ts';
import type { Mission } from '../mission.ts';
import { closeSeat, showView } from '../mission.ts';
import type { MissionSeat } from '../mission-state.ts';
import { followSeat } from '../pods/step.ts';
import type { SpacePlan } from '../schema/space.ts';
import { View } from '../types.ts';
import { bringInContestant, keepInArena } from './arena.ts';
import type { Match } from './scoring.ts';
import { matchOf, scoreLoss, teamOf, winningTeams } from './scoring.ts';
import type { Contestant } from './state.ts';

/** A pod is fetched this long after it leaves its ship. For the first part of that, no shot counts. */
export const FETCH_TICKS = 8 * TICKS_PER_SECOND;
const SAFE_TICKS = 3 * TICKS_PER_SECOND;
/** A pilot who is killed waits this long, and until their ship has blown up. */
const DEAD_TICKS = 4 * TICKS_PER_SECOND;
/** A ship at rest is an easy kill, and turns slowly. */
const FIRST_THROTTLE = 0.5;

/** One seat, on one tick. `ship` may be its pod. */
interface Turn {
  match: Match;
  space: SpacePlan;
  seat: MissionSeat;
  contestant: Contestant;
  ship: SpaceObject | null;
  /** Since the phase began. */
  ticks: number;
}

/** Each phase returns the next, or null to stay. */
const PHASE: Record<Contestant['phase'], (turn: Turn) => Contestant['phase'] | null> = {
  flying({ match, space, seat, contestant, ship }) {
    const attacker = seatOf(match.mission.world, ship?.defences.lastAttacker ?? null);
    // A team-mate answers only for the last blow.
    if (attacker && (areEnemies(attacker, seat) || ship?.status.doomed)) contestant.lostTo = attacker.number;
    if (ship && isActive(ship) && !ship.status.doomed) {
      if (seat.view.view === View.Chase || seat.view.view === View.Cockpit) contestant.view = seat.view.view;
      keepInArena(match, space, seat, ship);
      return null;
    }
    contestant.shipsLost++;
    contestant.outsideTicks = 0;
    scoreLoss(match, 'ship', seat.number, contestant.lostTo);
    return 'doomed';
  },

  doomed({ match, seat, contestant, ship }) {
    const { tick } = match.mission;
    if (!ship || ship.status.exploding) {
      scoreLoss(match, 'pilot', seat.number, contestant.lostTo);
      return 'dead';
    }
    if (!ship.status.pod) return null;
    ship.podSystems = { ...createPodSystems(tick, ship.body), hitsLeft: 1, safeUntil: tick + SAFE_TICKS };
    return 'pod';
  },

  pod(turn) {
    const { match, seat, contestant, ship: pod, ticks } = turn;
    const { mission } = match;
    if (!pod || !isPlayedPod(pod)) {
      const shooter = seatOf(mission.world, pod?.defences.lastAttacker ?? null);
      scoreLoss(match, 'pod', seat.number, shooter?.number ?? contestant.lostTo);
      return 'dead';
    }
    followSeat(mission, seat, pod);
    if (ticks < FETCH_TICKS) return null;
    contestant.escapes++;
    mission.emit({ event: 'pod-fetched', object: pod.slot, position: toTriple(pod.body.position) });
    retire(mission.world, pod);
    return flyAgain(turn);
  },

  dead: (turn) => (!turn.ship && turn.ticks >= DEAD_TICKS ? flyAgain(turn) : null),
};

/** Brings in the seats' first ships. Call it once all else is placed, so that they start clear of it. */
export function startDeathmatch(mission: Mission, space: SpacePlan): void {
  const contestants = mission.seats.map(
    ({ number }): Contestant => ({
      phase: 'flying',
      since: 0,
      lostTo: number,
      outsideTicks: 0,
      view: View.Cockpit,
      score: 0,
      shipsLost: 0,
      escapes: 0,
    }),
  );
  mission.state.deathmatch = { contestants, decidedAt: null };
  for (const { levers } of mission.seats) levers.throttle = FIRST_THROTTLE;
  const match = matchOf(mission);
  if (match) for (const seat of mission.seats) bringInContestant(match, space, seat);
}

export function stepDeathmatch(mission: Mission, space: SpacePlan): void {
  const match = matchOf(mission);
  if (match?.state.decidedAt !== null) return;
  const { world, tick } = mission;
  for (const seat of mission.seats) {
    if (seat.outcome) continue;
    const contestant = match.state.contestants[seat.number];
    const ship = findObject(world, seat.ship);
    const ticks = tick - contestant.since;
    const phase = PHASE[contestant.phase]({ match, space, seat, contestant, ship, ticks });
    if (phase) Object.assign(contestant, { phase, since: tick });
  }
  const winners = winningTeams(match);
  if (winners) decide(match, winners);
}

/** The throttle and the power stay as the pilot left them. */
function flyAgain({ match, space, seat, contestant }: Turn): 'flying' {
  bringInContestant(match, space, seat);
  contestant.lostTo = seat.number;
  seat.warned = false;
  seat.view.locked = false;
  showView(match.mission, seat, contestant.view, seat.number);
  return 'flying';
}

function decide({ mission, plan, state }: Match, winners: readonly number[]): void {
  state.decidedAt = mission.tick;
  for (const seat of mission.seats) {
    const ship = findObject(mission.world, seat.ship);
    if (ship) ship.defences.invulnerability = 'full';
    if (!seat.outcome) closeSeat(mission, seat, winners.includes(teamOf(plan, seat.number)) ? 'won' : 'lost');
  }
}
