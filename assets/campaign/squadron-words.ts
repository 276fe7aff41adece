/** What the menus say of a campaign that is written as a file. */

import { tasksOf } from '../../sim/campaign/squadron/deployment.ts';
import type { CampaignPlan } from '../../sim/campaign/squadron/plan.ts';
import { pilotsWho, rosterOf, type SquadronProgress } from '../../sim/campaign/squadron/progress.ts';
import { endingReached, holdsFor, nextMission, warVariables } from '../../sim/campaign/squadron/war.ts';
import type { Lineup } from '../../sim/mission/schema/lineup.ts';
import type { Sortie } from '../../sim/mission/sortie.ts';
import { writeOut } from '../../sim/mission/sortie-variables.ts';
import type { CampaignWords } from './types.ts';

/** The campaign's sorties, by their names. */
export interface SortieShelf {
  load(sortie: string, lineup: Lineup): Sortie;
  title(sortie: string): string;
}

export function squadronWords(plan: CampaignPlan, sorties: SortieShelf): CampaignWords<SquadronProgress> {
  return {
    /** The whole briefing depends on who flies, so the ready room has it. */
    briefing(progress) {
      const [{ sortie, place = '' }] = tasksOf(plan, progress);
      return { title: sorties.title(sortie), tagline: place, notes: [], news: [], speech: null };
    },
    results: ({ log }) =>
      log.map(({ sortie, won, flew, paragraphs }) => ({
        title: sorties.title(sortie),
        headline: won ? 'Mission won' : 'Mission lost',
        tone: won ? 'good' : 'grim',
        paragraphs,
        kills: flew[0].kills,
        speech: null,
        promotion: null,
        awards: [],
      })),
    record: (progress) => ({
      rank: `${pilotsWho(progress, ['aboard']).length} of ${rosterOf(plan).length} pilots aboard`,
      nextRank: null,
      figures: {
        Missions: progress.log.length,
        Won: progress.log.filter(({ won }) => won).length,
        Kills: Object.values(progress.pilots).reduce((sum, { kills }) => sum + kills, 0),
      },
      awards: [],
    }),
    ending(progress) {
      if (nextMission(plan, progress)) return null;
      const { title, tone, text } = endingReached(plan, progress);
      const values = warVariables(plan, progress);
      const paragraphs = writeOut(text, values, (condition) => holdsFor(values, condition))
        .split('\n')
        .filter(Boolean);
      return { headline: title, tone, paragraphs, speech: null };
    },
  };
}
