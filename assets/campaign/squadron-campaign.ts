/** A campaign that is written as a file, as the host sees it. */

import { lineupAlone } from '../../sim/campaign/squadron/lineup.ts';
import type { CampaignPlan } from '../../sim/campaign/squadron/plan.ts';
import type { SquadronProgress } from '../../sim/campaign/squadron/progress.ts';
import { fullNameOf, squadronRules } from '../../sim/campaign/squadron/rules.ts';
import { DataError } from '../../sim/data-error.ts';
import { shipTypesWith } from '../definitions/ship-types.ts';
import { attempt, memo } from '../library/memo.ts';
import type { ModSources } from '../library/mods.ts';
import { parseSortie, readSortieText } from '../library/sorties.ts';
import { readyRoomWords } from './ready-room.ts';
import { type SortieShelf, squadronWords } from './squadron-words.ts';
import type { Campaign } from './types.ts';

export function squadronCampaign(plan: CampaignPlan, sources: ModSources): Campaign<SquadronProgress> {
  const load: SortieShelf['load'] = (sortie, lineup) =>
    parseSortie({ ...readSortieText(fullNameOf(plan, sortie), sources), lineup }, sources);
  // A sortie that is faulty, or has been taken out, must not hide the saved campaigns. Its briefing names the fault.
  const title = memo((sortie: string) => {
    const loaded = attempt(() => load(sortie, lineupAlone(plan, sortie)));
    return loaded instanceof DataError ? sortie : loaded.title;
  });
  return {
    name: plan.name,
    title: plan.title,
    tagline: plan.tagline,
    rules: squadronRules(plan),
    readWords: () => ({
      ...squadronWords(plan, { load, title }),
      squadron: readyRoomWords(
        plan,
        { load, title },
        sources.definitions && shipTypesWith(sources.definitions),
      ),
    }),
  };
}
