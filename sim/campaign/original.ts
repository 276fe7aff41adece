// The original's campaign. Its missions come in one order, and their scripts branch on the variables.

import {
  FIRST_SHIPS,
  KILLS_FOR_RANK,
  MEDAL_MISSIONS,
  MISSION_ORDER,
  RESCUES_ALLOWED,
  RIBBON_MISSIONS,
  SECOND_PART,
  STORY_END,
  TIERS,
  TWO_PART_MISSION,
  tierAt,
  wholeMission,
} from '../mission/original-tables.ts';
import { type ChangedVariables, ratingNumber } from '../mission/variables.ts';
import type { Report } from '../types.ts';
import { ShipType } from '../world/types.ts';
import {
  type FlownMission,
  type OriginalEnding,
  type OriginalProgress,
  originalProgress,
} from './original-progress.ts';
import type { Assignment, CampaignRules } from './types.ts';

const SHROUD = 10;
/** The missions that leave no choice of ship. */
const SET_SHIPS: Record<number, number | undefined> = { 23: SHROUD, [TWO_PART_MISSION]: ShipType.kamov };
/** Where a total failure that has lost the Yamato has an ending of its own. */
const FORT_BEAR_MISSIONS = [SECOND_PART, TWO_PART_MISSION, 27];

const LAST_RATING = 27;
const YAMATO_ALIVE = 36;
/** Those that belong to one attempt at a mission, such as leave to land, and those that the game works out. */
const NOT_CARRIED = [0, 1, 3, 4, 9, 10, 14, 15, 28, 33, 34, 37];

/** It passes over a mission that the game's data does not hold. */
export function originalCampaign(
  nameOf: (mission: number) => string,
  isHeld: (mission: number) => boolean,
): CampaignRules<OriginalProgress> {
  const missions = MISSION_ORDER.filter(isHeld);
  const missionAfter = (mission: number): number =>
    MISSION_ORDER.slice(MISSION_ORDER.indexOf(mission) + 1).find(isHeld) ?? STORY_END;
  return {
    schema: originalProgress,
    sorties: missions.map(nameOf),
    begin: () => ({
      mission: MISSION_ORDER[0],
      ending: null,
      variables: {},
      rank: 0,
      tier: 0,
      kills: 0,
      rescues: 0,
      medals: [],
      ribbons: [],
      flown: [],
    }),
    next: (progress) =>
      progress.ending ? { ending: progress.ending } : assignmentOf(progress, nameOf(progress.mission)),
    after: (progress, report) => afterMission(progress, report, missionAfter(progress.mission)),
  };
}

export function carriedVariables(variables: ChangedVariables): ChangedVariables {
  return Object.fromEntries(
    Object.entries(variables).filter(([index]) => !NOT_CARRIED.includes(Number(index))),
  );
}

/** What the pilot's rank and the campaign's tier have opened. */
function unlockedBy({ rank, tier }: OriginalProgress): Pick<Assignment, 'ships' | 'missiles'> {
  return {
    ships: Array.from({ length: Math.max(TIERS[tier].ships, FIRST_SHIPS + rank) }, (_, type) => type),
    missiles: TIERS.slice(0, tier + 1).flatMap(({ missiles }) => missiles),
  };
}

function assignmentOf(progress: OriginalProgress, sortie: string): Assignment {
  const { mission, variables } = progress;
  const { ships, missiles } = unlockedBy(progress);
  const setShip = SET_SHIPS[mission];
  return {
    sortie,
    ships: setShip === undefined ? ships : [setShip],
    missiles,
    variables,
  };
}

function afterMission(before: OriginalProgress, report: Report, next: number): OriginalProgress | null {
  const { ending, verdict, sentHome, kills, rating = 'failure', variables = {} } = report;
  const rescued = ending === 'rescued';
  // With a verdict, other players flew it to its end.
  const cameBack = rescued || ending === 'won' || ending === 'lost' || verdict !== undefined;
  if (!cameBack || sentHome) return null;

  const rescues = before.rescues + Number(rescued);
  const flown: FlownMission = {
    mission: before.mission,
    rating,
    kills,
    rescue: rescued ? rescues : 0,
    promotedTo: null,
  };
  const careerEnd = careerEndAfter(flown, variables);
  if (careerEnd) return { ...before, ending: careerEnd, rescues, flown: [...before.flown, flown] };

  const goingOn: OriginalProgress = {
    ...before,
    mission: next,
    ending: next === STORY_END ? 'victory' : null,
    variables: carriedVariables(variables),
    tier: Math.max(before.tier, next === STORY_END ? 0 : tierAt(next)),
    kills: before.kills + kills,
    rescues,
  };
  return next === SECOND_PART ? { ...goingOn, flown: [...before.flown, flown] } : honoured(goingOn, flown);
}

function careerEndAfter(
  { mission, rating, rescue }: FlownMission,
  variables: ChangedVariables,
): OriginalEnding | null {
  if (rescue > RESCUES_ALLOWED) return 'grounded';
  if (rating !== 'total-failure') return null;
  return FORT_BEAR_MISSIONS.includes(mission) && variables[YAMATO_ALIVE] === 0 ? 'fort-bear' : 'transferred';
}

/** Enters a mission that the pilot came through, with the promotion, medal and ribbon that it brings. */
function honoured(progress: OriginalProgress, flown: FlownMission): OriginalProgress {
  const rank = Math.max(
    progress.rank,
    KILLS_FOR_RANK.findLastIndex((needed) => progress.kills >= needed),
  );
  const withAward = (held: number[], missions: readonly number[]): number[] => {
    const award = missions.indexOf(wholeMission(flown.mission)) + 1;
    return award === 0 || held.includes(award) ? held : [...held, award];
  };
  const earnsMedal = flown.rating === 'bonus' && flown.rescue === 0;
  return {
    ...progress,
    variables: { ...progress.variables, [LAST_RATING]: ratingNumber(flown.rating) },
    rank,
    medals: earnsMedal ? withAward(progress.medals, MEDAL_MISSIONS) : progress.medals,
    ribbons: withAward(progress.ribbons, RIBBON_MISSIONS),
    flown: [...progress.flown, { ...flown, promotedTo: rank > progress.rank ? rank : null }],
  };
}
