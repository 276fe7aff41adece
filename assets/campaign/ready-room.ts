/** What the squadron's own screens show. */

import {
  canFly,
  hangarFor,
  taskOf,
  tasksOf,
  usualDeployment,
} from '../../sim/campaign/squadron/deployment.ts';
import { lineupOf } from '../../sim/campaign/squadron/lineup.ts';
import type { CampaignPlan } from '../../sim/campaign/squadron/plan.ts';
import {
  callSignOf,
  commanderOf,
  fallenLeader,
  type SquadronProgress,
} from '../../sim/campaign/squadron/progress.ts';
import { nextMission } from '../../sim/campaign/squadron/war.ts';
import { summarize } from '../../sim/mission/sortie.ts';
import type { ShipType } from '../tables/ships.ts';
import { briefingMap } from './briefing-map.ts';
import { lastRollCall, pilotCards, rollCallAfter, standingOf } from './pilot-words.ts';
import type { Gauge, ReadyRoom, SeenDeath, SquadronWords, TaskOffer, Voyage } from './squadron-types.ts';
import type { SortieShelf } from './squadron-words.ts';

export function readyRoomWords(
  plan: CampaignPlan,
  sorties: SortieShelf,
  shipTypes?: ReadonlyMap<number, ShipType>,
): SquadronWords<SquadronProgress> {
  return {
    room(steps, deaths, brokenOff) {
      const now = steps[steps.length - 1];
      return {
        step: steps.length - 1,
        music: plan.music,
        voyage: voyageOf(plan, now),
        gauges: gaugesOf(plan, steps.at(-2) ?? now, now),
        airframes: now.airframes,
        pilots: pilotCards(plan, now),
        tasks: offersOf(plan, now, sorties),
        // The campaign's file may have changed since.
        brokenOff: brokenOff && canFly(plan, now, brokenOff) ? brokenOff : undefined,
        lastRollCall: lastRollCall(plan, now),
        retry: retryOf(plan, now),
        undone: undoneOf(plan, steps, deaths),
      };
    },
    briefing(progress, deployment) {
      const task = taskOf(plan, progress, deployment);
      const lineup = lineupOf(plan, progress, task, deployment);
      const sortie = sorties.load(task.sortie, lineup);
      const { title, tagline, briefing, objectives, missiles } = summarize(sortie, lineup.variables);
      const map = briefingMap(sortie, { ...sortie.variables, ...lineup.variables }, shipTypes);
      return { title, tagline, briefing, objectives, missiles, map, hasSpace: Boolean(sortie.space) };
    },
    debriefing(before, after) {
      const heir = commanderOf(plan, after);
      const succession =
        heir && nextMission(plan, after) ? `${callSignOf(plan, after, heir)} leads` : 'the story ends here';
      return {
        rollCall: rollCallAfter(plan, before, after),
        gauges: gaugesOf(plan, before, after),
        airframesLost: after.log.at(-1)?.airframesLost ?? 0,
        succession: fallenLeader(after) ? succession : null,
      };
    },
  };
}

function offersOf(plan: CampaignPlan, progress: SquadronProgress, sorties: SortieShelf): TaskOffer[] {
  return tasksOf(plan, progress).map((task) => {
    const { rescue, sortie, wingmen, place = 'The story goes on' } = task;
    return {
      title: rescue === null ? sorties.title(sortie) : `Go back for ${callSignOf(plan, progress, rescue)}`,
      note: rescue === null ? { text: place, tone: null } : standingOf(plan, progress, rescue),
      wingmen,
      hangar: hangarFor(plan, progress, task),
      usual: usualDeployment(plan, progress, task),
    };
  });
}

/** At the end, it is where the last mission was flown. */
function voyageOf(plan: CampaignPlan, progress: SquadronProgress): Voyage {
  const { places, missions } = plan;
  const flown = missions.findLast(({ sortie }) => progress.log.some((entry) => entry.sortie === sortie));
  const place = tasksOf(plan, progress).at(0)?.place ?? flown?.place;
  return { places, reached: Math.max(0, places.indexOf(place ?? '')) };
}

function gaugesOf({ gauges }: CampaignPlan, before: SquadronProgress, after: SquadronProgress): Gauge[] {
  return Object.entries(gauges).map(([name, { label, most, bad }]) => {
    const [was, value] = [before, after].map(({ variables }) => Math.round(Number(variables[name])));
    return { label, value, share: value / most, change: value - was, bad };
  });
}

function retryOf(plan: CampaignPlan, progress: SquadronProgress): ReadyRoom['retry'] {
  const fallen = fallenLeader(progress);
  const last = progress.log.at(-1);
  if (!fallen || !last) return null;
  const [{ ship }, ...wing] = last.flew.map(({ pilot, ship }) => ({ pilot, ship }));
  return { callSign: callSignOf(plan, progress, fallen), deployment: { rescue: last.rescue, ship, wing } };
}

function undoneOf(
  plan: CampaignPlan,
  steps: readonly SquadronProgress[],
  deaths: readonly SeenDeath[],
): string | null {
  const names = deaths
    .filter(({ step, pilot }) => steps.at(step + 1)?.pilots[pilot]?.status !== 'dead')
    .map(({ step, pilot }) => `${callSignOf(plan, steps[0], pilot)} in mission ${step + 1}`);
  return names.length > 0 ? `Deaths undone by going back: ${names.join(', ')}.` : null;
}
