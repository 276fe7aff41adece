// Fills a sortie's flights with a campaign's pilots.

import { notePilot } from '../world/pilots.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { PilotStats } from '../world/types.ts';
import type { World } from '../world/world.ts';
import type { FlightPlan } from './schema/flights.ts';
import type { Lineup, Member } from './schema/lineup.ts';
import { BEST_SKILL } from './schema/lineup.ts';
import type { SpacePlan } from './schema/space.ts';

/** A pilot has four abilities, and each has two steps up. */
const SKILL_STEPS = 8;
const HIGHEST_ROLL = 99;

/** The wingmen are dealt to the flights in the file's order. A flight for whom none is left is empty. */
export function bindSpace(space: SpacePlan, lineup: Lineup): SpacePlan {
  const undealt = { wing: [...lineup.wing], stranded: [...lineup.stranded] };
  const flights = Object.entries(space.flights).map(([name, flight]): [string, FlightPlan] => {
    const { squadron, callsigns, waves } = flight;
    if (!squadron) {
      const shared = callsigns.length === 0 && Object.hasOwn(lineup.callsigns, name);
      return [name, shared ? { ...flight, callsigns: lineup.callsigns[name] } : flight];
    }
    const members = undealt[squadron === true ? 'wing' : squadron].splice(0, waves[0]);
    return [name, { ...flight, members, waves: [members.length] }];
  });
  return {
    ...space,
    ships: [lineup.ship],
    spares: space.spares ?? Math.min(1, lineup.spares),
    flights: Object.fromEntries(flights),
  };
}

export function statsOfSkill(skill: number): PilotStats {
  const steps = Math.round((skill / BEST_SKILL) * SKILL_STEPS);
  const tier = (turn: number): number => Math.floor((steps + 3 - turn) / 4);
  return { steeringTier: tier(0), aimTier: tier(1), triggerTier: tier(2), skill: tier(3) };
}

/** The ship's own roll decides whether they will get out, against their chance and not a wingman's usual one. */
export function boardMember(world: World, { id, crew }: SpaceObject, member: Member): void {
  crew.alwaysEjects ||= crew.ejectRoll < member.ejects * (HIGHEST_ROLL + 1);
  crew.ejectRoll = HIGHEST_ROLL;
  notePilot(world, id, { member: member.id, kills: 0 });
}
