/** The campaigns that the game's data holds. */

import { originalCampaign } from '../../sim/campaign/original.ts';
import type { OriginalProgress } from '../../sim/campaign/original-progress.ts';
import { MISSION_ORDER } from '../../sim/mission/original-tables.ts';
import { REPORT_FILES } from '../formats/language.ts';
import { loadCampaigns } from '../library/campaign-files.ts';
import type { Library } from '../library/library.ts';
import { isMissionName, missionName } from '../library/missions.ts';
import { importSavedGame, listImportable } from './original-saves.ts';
import { originalWords } from './original-words.ts';
import { squadronCampaign } from './squadron-campaign.ts';
import type { Campaign } from './types.ts';

export const ORIGINAL_CAMPAIGN = 'starlancer';

/** In the menu's order. The original's is there if an install or a mod has its first mission. */
export function campaignsIn(library: Library): Campaign[] {
  const written = loadCampaigns(library, library.warn).map((plan) => squadronCampaign(plan, library));
  return holds(library, MISSION_ORDER[0]) ? [starLancer(library), ...written] : written;
}

function holds(library: Library, mission: number): boolean {
  return isMissionName(missionName(mission), library);
}

function starLancer(library: Library): Campaign<OriginalProgress> {
  return {
    name: ORIGINAL_CAMPAIGN,
    title: 'StarLancer',
    rules: originalCampaign(missionName, (mission) => holds(library, mission)),
    readWords: () =>
      originalWords({
        game: library.strings,
        reports: library.find((layer) => layer.strings(REPORT_FILES))?.item ?? new Map(),
        hasLine: (line) => library.holder((layer) => layer.lineFile(line) !== undefined) !== undefined,
      }),
    importer: { list: () => listImportable(library), read: (file) => importSavedGame(library, file) },
  };
}
