// A campaign that is written as a file, with a squadron that remembers.

import { RACK_TYPES } from '../../world/loadout-types.ts';
import type { CampaignRules, Deployment } from '../types.ts';
import { afterTask } from './aftermath.ts';
import { chanceDeployment, taskOf, tasksOf, usualDeployment } from './deployment.ts';
import { lineupOf } from './lineup.ts';
import type { CampaignPlan } from './plan.ts';
import { sortiesOf } from './plan.ts';
import type { SquadronProgress } from './progress.ts';
import { commanderOf, fallenLeader, firstProgress, squadronProgress, upToDate } from './progress.ts';
import { endingReached, nextMission } from './war.ts';

/** What `--sortie` takes. */
export function fullNameOf(plan: CampaignPlan, sortie: string): string {
  return `${plan.name}/${sortie}`;
}

export function squadronRules(plan: CampaignPlan): CampaignRules<SquadronProgress> {
  const usual = (progress: SquadronProgress): Deployment =>
    usualDeployment(plan, progress, tasksOf(plan, progress)[0]);
  return {
    schema: squadronProgress.transform((saved) => upToDate(plan, saved)),
    sorties: sortiesOf(plan).map((sortie) => fullNameOf(plan, sortie)),
    begin: (callSign) => firstProgress(plan, callSign),
    next(progress, chosen) {
      if (!nextMission(plan, progress)) return { ending: endingReached(plan, progress).name };
      const deployment = chosen ?? usual(progress);
      const task = taskOf(plan, progress, deployment);
      return {
        sortie: fullNameOf(plan, task.sortie),
        ships: [deployment.ship],
        missiles: [...RACK_TYPES],
        lineup: lineupOf(plan, progress, task, deployment),
      };
    },
    after: (progress, report, deployment = usual(progress)) =>
      afterTask(plan, progress, taskOf(plan, progress, deployment), deployment, report),
    squadron: {
      deploy: (progress, seed) => chanceDeployment(plan, progress, seed),
      mayRetry: (progress) => fallenLeader(progress) !== undefined,
      deadIn: (progress, { pilots = [] }) =>
        pilots
          .filter(({ state }) => state === 'dead')
          .flatMap(({ seat, member }) => (seat === 0 ? commanderOf(plan, progress) : member) ?? []),
    },
  };
}
