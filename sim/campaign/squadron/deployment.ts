// What can be flown next, by whom and in what.

import { Random } from '../../math/random.ts';
import type { Deployment } from '../types.ts';
import { formOf, isFit, missionsLeft } from './pilots.ts';
import type { CampaignPlan, MissionPlan, RescuePlan } from './plan.ts';
import { isPlight, PLIGHTS } from './plan.ts';
import type { SquadronProgress } from './progress.ts';
import { commanderOf, pilotsWho, rosterOf } from './progress.ts';
import { nextMission } from './war.ts';

/** How likely the autopilot is to go back for somebody, and on their last chance. */
const GOES_BACK = { usually: 0.5, lastChance: 0.75 };

/** A mission on offer. */
export interface Task
  extends Omit<MissionPlan & RescuePlan, 'if' | 'stranded' | 'mostStranded' | 'within' | 'otherwise'> {
  rescue: string | null;
  /** The pilots whom it may bring home. */
  stranded: string[];
}

/** The story's next mission, and then a rescue for each pilot whom that will not reach. It is empty at the end. */
export function tasksOf(plan: CampaignPlan, progress: SquadronProgress): Task[] {
  const story = nextMission(plan, progress);
  if (!story) return [];
  const stranded = pilotsWho(progress, story.stranded ?? []).slice(0, story.mostStranded);
  const waiting = pilotsWho(progress, PLIGHTS).filter((id) => !stranded.includes(id));
  const rescues = waiting.flatMap((id): Task[] => {
    const { status } = progress.pilots[id];
    const rescue = isPlight(status) ? plan.rescues[status] : undefined;
    return rescue?.sortie
      ? [{ ...rescue, sortie: rescue.sortie, place: story.place, rescue: id, stranded: [id] }]
      : [];
  });
  return [{ ...story, rescue: null, stranded }, ...rescues];
}

/** Who could fly beside the leader. */
export function fitWingmen(plan: CampaignPlan, progress: SquadronProgress): string[] {
  const leader = commanderOf(plan, progress);
  return rosterOf(plan).filter((id) => id !== leader && isFit(progress.pilots[id]));
}

/** A ship type for each that the task can use, in the order that the campaign's file prefers them. */
export function hangarFor(
  plan: CampaignPlan,
  { airframes }: SquadronProgress,
  { lent, wingmen }: Task,
): number[] {
  if (lent !== undefined) return Array<number>(wingmen + 1).fill(lent);
  const types = [...new Set([...plan.airframes.map(({ type }) => type), ...airframes])];
  return types.flatMap((type) => airframes.filter((each) => each === type));
}

/** The pilots whom the task asks for, and then the best of the rested. */
export function usualDeployment(plan: CampaignPlan, progress: SquadronProgress, task: Task): Deployment {
  const [ship, ...others] = hangarFor(plan, progress, task);
  const worth = (id: string): number => formOf(progress.pilots[id]) - 2 * progress.pilots[id].fatigue;
  const fit = fitWingmen(plan, progress).sort((a, b) => worth(b) - worth(a));
  const picked = [...new Set([...task.with.filter((id) => fit.includes(id)), ...fit])];
  const wing = picked.slice(0, Math.min(task.wingmen, others.length));
  return { rescue: task.rescue, ship, wing: wing.map((pilot, place) => ({ pilot, ship: others[place] })) };
}

/** Goes back for the pilot who has least time, if the seed says so. */
export function chanceDeployment(
  plan: CampaignPlan,
  progress: SquadronProgress,
  seed: number,
): Deployment | undefined {
  const [story, ...rescues] = tasksOf(plan, progress);
  if (!story) return undefined;
  const timeOf = ({ stranded }: Task): number =>
    missionsLeft(plan, progress.pilots[stranded[0]], progress.log.length) ?? 0;
  const urgent = rescues.sort((a, b) => timeOf(a) - timeOf(b)).at(0);
  const goes =
    urgent && new Random(seed).fraction() < GOES_BACK[timeOf(urgent) > 1 ? 'usually' : 'lastChance'];
  return usualDeployment(plan, progress, goes ? urgent : story);
}

/** The task that a deployment is for. It throws if the deployment cannot be flown. */
export function taskOf(plan: CampaignPlan, progress: SquadronProgress, deployment: Deployment): Task {
  const found = taskOrRefusal(plan, progress, deployment);
  if (typeof found === 'string') throw new Error(found);
  return found;
}

export function canFly(plan: CampaignPlan, progress: SquadronProgress, deployment: Deployment): boolean {
  return typeof taskOrRefusal(plan, progress, deployment) !== 'string';
}

function taskOrRefusal(
  plan: CampaignPlan,
  progress: SquadronProgress,
  { rescue, ship, wing }: Deployment,
): Task | string {
  const task = tasksOf(plan, progress).find((each) => each.rescue === rescue);
  const pilots = wing.map(({ pilot }) => pilot);
  const ships = [ship, ...wing.map((each) => each.ship)];
  if (!task) return 'That mission is not on offer.';
  if (wing.length > task.wingmen) return `This mission takes at most ${task.wingmen} wingmen.`;
  if (!canTake(fitWingmen(plan, progress), pilots)) return 'One of those pilots cannot fly.';
  if (!canTake(hangarFor(plan, progress, task), ships)) return 'The squadron does not have those ships.';
  return task;
}

function canTake<Item>(stock: readonly Item[], wanted: readonly Item[]): boolean {
  const countIn = (items: readonly Item[], item: Item): number =>
    items.filter((each) => each === item).length;
  return wanted.every((item) => countIn(wanted, item) <= countIn(stock, item));
}
