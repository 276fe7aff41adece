/** What the menus say of a campaign that is written as a file. */

import { tasksOf, usualDeployment } from '../../sim/campaign/squadron/deployment.ts';
import { lineupOf } from '../../sim/campaign/squadron/lineup.ts';
import type { CampaignPlan } from '../../sim/campaign/squadron/plan.ts';
import type { SquadronProgress } from '../../sim/campaign/squadron/progress.ts';
import { endingReached, holdsFor, nextMission, warVariables } from '../../sim/campaign/squadron/war.ts';
import { type Sortie, summarize } from '../../sim/mission/sortie.ts';
import { writeOut } from '../../sim/mission/sortie-variables.ts';
import type { CampaignWords } from './types.ts';

export function squadronWords(
  plan: CampaignPlan,
  sortieNamed: (name: string) => Sortie,
): CampaignWords<SquadronProgress> {
  return {
    briefing(progress) {
      const [task] = tasksOf(plan, progress);
      const { variables } = lineupOf(plan, progress, task, usualDeployment(plan, progress, task));
      const { title, tagline, briefing } = summarize(sortieNamed(task.sortie), variables);
      return { title, tagline, notes: briefing.split('\n').filter(Boolean), news: [], speech: null };
    },
    results: ({ log }) =>
      log.map(({ sortie, won, flew, paragraphs }) => ({
        title: sortieNamed(sortie).title,
        headline: won ? 'Mission won' : 'Mission lost',
        tone: won ? 'good' : 'grim',
        paragraphs,
        kills: flew[0].kills,
        speech: null,
        promotion: null,
        awards: [],
      })),
    record: ({ variables, airframes }) => ({
      rank: plan.title,
      nextRank: null,
      figures: {
        ...Object.fromEntries(
          Object.entries(plan.gauges).map(([name, { label }]) => [label, Number(variables[name])]),
        ),
        Airframes: airframes.length,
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
