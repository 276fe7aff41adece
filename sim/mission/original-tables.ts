// The figures of the original's campaign. Missions go by the numbers of their files.

import { MissileType } from '../world/types.ts';

/** Flown as soon as mission 25 is over, with no landing between. */
export const SECOND_PART = 251;
export const TWO_PART_MISSION = 25;
/** Where a campaign stands once its last mission is behind it. */
export const STORY_END = 29;

export const MISSION_ORDER: readonly number[] = [
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9,
  10,
  11,
  14,
  15,
  16,
  18,
  19,
  20,
  21,
  23,
  24,
  TWO_PART_MISSION,
  SECOND_PART,
  26,
  27,
  28,
];

/** By rank, from 0. */
export const KILLS_FOR_RANK: readonly number[] = [0, 35, 72, 115, 150, 200, 255, 275, 300];
/** Ships are offered in the order of their types: these from the start, and one more for each rank. */
export const FIRST_SHIPS = 4;

/** Each opens with a mission, and offers so many ships and these further missiles. */
export const TIERS: readonly { fromMission: number; ships: number; missiles: number[] }[] = [
  {
    fromMission: 1,
    ships: FIRST_SHIPS,
    missiles: [
      MissileType.screamer,
      MissileType.havoc,
      MissileType.jackHammer,
      MissileType.bandit,
      MissileType.fuelPod,
    ],
  },
  { fromMission: 12, ships: 7, missiles: [MissileType.raptor, MissileType.vagabond, MissileType.imp] },
  { fromMission: 20, ships: 10, missiles: [MissileType.hawk] },
  { fromMission: 22, ships: 12, missiles: [MissileType.solomon] },
];

/** The missions that award medals 1 to 6, for a success with its bonus. */
export const MEDAL_MISSIONS: readonly number[] = [6, 11, 16, 21, 23, 27];
/** The missions that end the five chapters, each of which has a ribbon. */
export const RIBBON_MISSIONS: readonly number[] = [7, 11, 19, 21, 25];

/** The third ends the career. */
export const RESCUES_ALLOWED = 2;

/** The number that the tables know a mission by, which both parts of mission 25 share. */
export function wholeMission(mission: number): number {
  return mission === SECOND_PART ? TWO_PART_MISSION : mission;
}

export function tierAt(mission: number): number {
  return TIERS.findLastIndex(({ fromMission }) => wholeMission(mission) >= fromMission);
}
