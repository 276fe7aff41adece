// The variables that a campaign's conditions and sorties can read, and what they say is next.

import { allHold } from '../../mission/joined-conditions.ts';
import type { BriefingConditions } from '../../mission/schema/conditions.ts';
import type { Variables } from '../../mission/schema/variables.ts';
import { variablesMatch } from '../../mission/sortie-variables.ts';
import type { CampaignPlan, EndingPlan, MissionPlan } from './plan.ts';
import { PLIGHTS, STATUSES, sortiesOf, YOU } from './plan.ts';
import type { SquadronProgress } from './progress.ts';
import { callSignOf, commanderOf, pilotsWho } from './progress.ts';

export const UNFLOWN = 'unflown';

/** What the rules work out, which nothing can set. Two entries have one name only in a faulty campaign. */
export function factsOf(plan: CampaignPlan, progress: SquadronProgress): [string, Variables[string]][] {
  const { log, pilots, airframes } = progress;
  const leader = commanderOf(plan, progress) ?? YOU;
  const outcomeOf = (sortie: string): string => {
    const flown = log.findLast((entry) => entry.sortie === sortie);
    return flown ? (flown.won ? 'won' : 'lost') : UNFLOWN;
  };
  const rescues = log.filter(({ rescue }) => rescue !== null).length;
  return [
    ...Object.entries({ leader, lead: callSignOf(plan, progress, leader), flown: log.length, rescues }),
    ['airframes', airframes.length],
    ['away', pilotsWho(progress, [...PLIGHTS, 'held', 'missing']).length],
    ...STATUSES.map((status): [string, number] => [status, pilotsWho(progress, [status]).length]),
    ...Object.entries(pilots).map(([id, { status }]): [string, string] => [id, status]),
    ...sortiesOf(plan).map((sortie): [string, string] => [sortie, outcomeOf(sortie)]),
  ];
}

export function warVariables(plan: CampaignPlan, progress: SquadronProgress): Variables {
  return { ...progress.variables, ...Object.fromEntries(factsOf(plan, progress)) };
}

export function holdsFor(values: Variables, condition: BriefingConditions = {}): boolean {
  return allHold(condition, ({ Is }) => !Is || variablesMatch(values, Is));
}

/** There is none once the story is over, or nobody is left to fly it. */
export function nextMission(plan: CampaignPlan, progress: SquadronProgress): MissionPlan | undefined {
  if (!commanderOf(plan, progress)) return undefined;
  const flown = progress.log.filter(({ rescue }) => rescue === null).map(({ sortie }) => sortie);
  const reached = plan.missions.findLastIndex(({ sortie }) => flown.includes(sortie));
  const values = warVariables(plan, progress);
  return plan.missions.slice(reached + 1).find((mission) => holdsFor(values, mission.if));
}

/** The last ending has no condition. */
export function endingReached(plan: CampaignPlan, progress: SquadronProgress): EndingPlan {
  const values = warVariables(plan, progress);
  return plan.endings[plan.endings.findIndex((ending) => holdsFor(values, ending.if))];
}
