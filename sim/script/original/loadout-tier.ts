import { STORY_END, TIERS, tierAt, wholeMission } from '../../mission/original-tables.ts';
import { ShipType } from '../../world/types.ts';
import type { MissionShip } from './types.ts';

/** Which of its model's sets of missiles a ship carries. The fighters that players can fly keep up with the campaign. */
export function loadoutTierOf({ loadoutTier }: MissionShip, type: number, missionNumber = 0): number {
  if (loadoutTier !== null) return loadoutTier < TIERS.length ? loadoutTier : 0;
  const inCampaign = missionNumber > 0 && wholeMission(missionNumber) < STORY_END;
  return inCampaign && type <= ShipType.phoenix ? tierAt(missionNumber) : 0;
}
