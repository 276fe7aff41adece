import { ShipType } from '../../world/types.ts';
import type { MissionShip } from './types.ts';

/** The first mission of each loadout tier after the first. */
const TIER_BEGINS = [12, 20, 22];
const LAST_CAMPAIGN_MISSION = 28;
/** The file of mission 25's second part has this number. */
const SECOND_PART = 251;

/** Which of its model's sets of missiles a ship carries. The fighters that players can fly keep up with the campaign. */
export function loadoutTierOf({ loadoutTier }: MissionShip, type: number, missionNumber = 1): number {
  if (loadoutTier !== null) return loadoutTier <= TIER_BEGINS.length ? loadoutTier : 0;
  const inCampaign = missionNumber <= LAST_CAMPAIGN_MISSION || missionNumber === SECOND_PART;
  return inCampaign && type <= ShipType.phoenix
    ? TIER_BEGINS.filter((first) => missionNumber >= first).length
    : 0;
}
