// A sortie file's conditions and commands for the moon. Until a pod has come down, none holds or does anything.

import { TICKS_PER_SECOND } from '../../math/time.ts';
import { closeSeat, isOnMoon } from '../../mission/mission.ts';
import { playersOf } from '../../mission/players.ts';
import type { Commands } from '../../mission/schema/steps.ts';
import { isOverSite, unitsOfTeams } from '../../surface/goal.ts';
import type { SurfacePod } from '../../surface/pod.ts';
import { isAtLarge } from '../../surface/state.ts';
import { bringOutTeam } from '../../surface/teams/muster.ts';
import { isTileInSite } from '../../surface/types.ts';
import type { Running } from './state.ts';

export const GROUND_TESTS = {
  OnMoon(seconds: number, { mission: { moon } }: Running): boolean {
    return moon !== null && moon.state.clock >= seconds * TICKS_PER_SECOND;
  },

  OverSite: (site: string, running: Running): boolean => podsOver(running, site).length > 0,

  SetDown: (site: string, running: Running): boolean => podsOver(running, site).some((pod) => pod.grounded),

  TeamAt: ({ team, site }: { team: string; site: string }, { mission: { moon } }: Running): boolean =>
    moon !== null &&
    unitsOfTeams(moon, [team]).some(({ tile }) => isTileInSite(moon.host.plan.sites[site], tile)),

  TeamDestroyed: (names: string[], { mission: { moon } }: Running): boolean =>
    names.every((name) => moon?.state.teams?.teams.find((team) => team.name === name)?.members.length === 0),
};

export const GROUND_STEPS = {
  CreateTeam(name: string, { mission: { moon } }: Running): void {
    if (moon?.teams) bringOutTeam(moon.teams, name);
  },

  SetGroundGoal(goal: Commands['SetGroundGoal'], { mission: { moon } }: Running): void {
    if (!moon) return;
    if (!goal) delete moon.state.goal;
    else if (goal.site)
      moon.state.goal = { label: goal.label, site: structuredClone(moon.host.plan.sites[goal.site]) };
    else moon.state.goal = { label: goal.label, teams: goal.destroy?.slice() };
  },

  LeaveOnMoon(verdict: Commands['LeaveOnMoon'], { mission }: Running): void {
    for (const seat of mission.seats) if (isOnMoon(seat) && !seat.outcome) closeSeat(mission, seat, verdict);
  },
};

function podsOver({ mission }: Running, site: string): SurfacePod[] {
  const { moon } = mission;
  if (!moon) return [];
  const players = playersOf(mission).map(({ number }) => number);
  const pods = moon.state.pilots.flatMap((pilot) =>
    isAtLarge(pilot) && players.includes(pilot.seat) ? pilot.pod : [],
  );
  return pods.filter((pod) => isOverSite(pod, moon.host.plan.sites[site]));
}
