/** A campaign that is written as a file, as the host sees it. */

import type { CampaignPlan } from '../../sim/campaign/squadron/plan.ts';
import type { SquadronProgress } from '../../sim/campaign/squadron/progress.ts';
import { fullNameOf, squadronRules } from '../../sim/campaign/squadron/rules.ts';
import { memo } from '../library/memo.ts';
import type { ModSources } from '../library/mods.ts';
import { loadSortie } from '../library/sorties.ts';
import { squadronWords } from './squadron-words.ts';
import type { Campaign } from './types.ts';

export function squadronCampaign(plan: CampaignPlan, sources: ModSources): Campaign<SquadronProgress> {
  return {
    name: plan.name,
    title: plan.title,
    rules: squadronRules(plan),
    readWords: () =>
      squadronWords(
        plan,
        memo((sortie: string) => loadSortie(fullNameOf(plan, sortie), sources)),
      ),
  };
}
