// What one flight does to the squadron and the war.

import { fillIn } from '../../mission/sortie-variables.ts';
import type { Report } from '../../types.ts';
import type { PilotReport, PilotState } from '../../world/pilot-types.ts';
import type { Deployment } from '../types.ts';
import type { Task } from './deployment.ts';
import { afterFlying, afterResting, afterWaiting, withStatus } from './pilots.ts';
import type { CampaignPlan, Effect, PilotStatus } from './plan.ts';
import { YOU } from './plan.ts';
import type { SquadronProgress } from './progress.ts';
import { commanderOf, pilotsWho } from './progress.ts';
import { holdsFor, nextMission, warVariables } from './war.ts';

/** A pilot whose ship comes home with less of a quadrant than this is wounded. */
const WOUNDED_BELOW_ARMOUR = 0.25;
/** The player's own pilot is as good as the player, and as tired. */
const YOUR_TRAITS = { learns: 0, tires: 0 };
const STATE_AFTER: Partial<Record<Report['ending'], PilotState>> = {
  rescued: 'rescued',
  captured: 'captured',
  killed: 'dead',
  destroyed: 'dead',
};
const PATCHED_UP = 'No ship was left, so the deck crew has built one out of the wrecks.';

type Flyer = Pick<PilotReport, 'state' | 'shipsLost' | 'armour'> & {
  pilot: string;
  ship: number;
  kills: number;
};

export function afterTask(
  plan: CampaignPlan,
  before: SquadronProgress,
  task: Task,
  deployment: Deployment,
  report: Report,
): SquadronProgress {
  const progress = structuredClone(before);
  const won = isWon(report);
  const flyers = flyersOf(commanderOf(plan, before) ?? YOU, deployment, report, won);
  if (task.lent === undefined) progress.airframes = airframesAfter(before.airframes, flyers);
  const paragraphs = report.debriefing.split('\n').filter(Boolean);
  progress.log.push({
    sortie: task.sortie,
    rescue: task.rescue,
    won,
    ending: report.ending,
    flew: flyers.map(({ pilot, ship, kills, shipsLost, state }) => ({
      pilot,
      ship,
      kills,
      ejected: shipsLost > 0 && state !== 'dead',
    })),
    airframesLost: before.airframes.length - progress.airframes.length,
    paragraphs,
  });
  settleSquadron(plan, progress, task, flyers);
  settleStranded(progress, task, report, won);
  for (const name of Object.keys(progress.variables)) {
    const value = report.sortieVariables[name];
    if (typeof value === typeof progress.variables[name]) progress.variables[name] = value;
  }
  keepGaugesInRange(plan, progress);
  for (const effect of [...task[won ? 'won' : 'lost'], ...task.always]) {
    if (!holdsFor(warVariables(plan, progress), effect.if)) continue;
    if (effect.Free && freedBy(progress, effect).length === 0) continue;
    applyEffect(plan, progress, effect);
    if (effect.text) paragraphs.push(fillIn(effect.text, warVariables(plan, progress)));
  }
  for (const [id, pilot] of Object.entries(progress.pilots))
    progress.pilots[id] = afterWaiting(plan, pilot, progress.log.length);
  if (progress.airframes.length === 0) {
    progress.airframes.push(plan.airframes[0].type);
    if (nextMission(plan, progress)) paragraphs.push(PATCHED_UP);
  }
  return progress;
}

/** A leader who does not fly home has still won, if the work was done. */
function isWon({ ending, verdict, primariesDone = false }: Report): boolean {
  const judged = verdict ?? ending;
  return judged === 'won' || (judged !== 'lost' && primariesDone);
}

/** A wingman whom the sortie never brought in has had a quiet flight. */
function flyersOf(leader: string, { ship, wing }: Deployment, report: Report, won: boolean): Flyer[] {
  const { pilots = [], ending, kills } = report;
  const quiet = { state: 'flying', shipsLost: 0, armour: 1, kills: 0 } as const;
  const own = pilots.find(({ seat }) => seat === 0) ?? quiet;
  // Whoever holds the field has time to pick the leader up, unless they are on a moon.
  const isPickedUp = won && own.state === 'adrift' && !report.search;
  const state = STATE_AFTER[ending] ?? (isPickedUp ? 'rescued' : own.state);
  return [
    { ...own, pilot: leader, ship, kills, state },
    ...wing.map((each) => ({ ...quiet, ...pilots.find(({ member }) => member === each.pilot), ...each })),
  ];
}

/** A pilot's first loss is the ship that they took. A second is a spare, so it is none that came home. */
function airframesAfter(airframes: readonly number[], flyers: readonly Flyer[]): number[] {
  const taken = flyers.map(({ ship }) => ship);
  const spares = flyers.flatMap(({ ship, shipsLost }) =>
    Array<number>(Math.max(0, shipsLost - 1)).fill(ship),
  );
  const home = flyers.filter(({ shipsLost }) => shipsLost === 0).map(({ ship }) => ship);
  const unflown = [...airframes];
  // Where no spare was of the pilot's own type, this takes the last of another.
  for (const type of [...taken, ...spares]) unflown.splice(unflown.lastIndexOf(type), 1);
  return [...home, ...unflown].sort((a, b) => airframes.indexOf(a) - airframes.indexOf(b));
}

function statusAfter(state: PilotState, { pods }: Task): PilotStatus {
  if (state === 'flying' || state === 'rescued') return 'aboard';
  return state === 'adrift' ? pods : state;
}

function settleSquadron(
  plan: CampaignPlan,
  progress: SquadronProgress,
  task: Task,
  flyers: readonly Flyer[],
): void {
  const rescue = task.rescue !== null;
  for (const id of pilotsWho(progress, ['aboard'])) {
    const pilot = progress.pilots[id];
    const flyer = flyers.find((each) => each.pilot === id);
    if (!flyer) {
      if (!rescue) progress.pilots[id] = afterResting(pilot);
      continue;
    }
    const hurt = flyer !== flyers[0] && (flyer.shipsLost > 0 || flyer.armour < WOUNDED_BELOW_ARMOUR);
    const flown = afterFlying(pilot, id === YOU ? YOUR_TRAITS : plan.roster[id], {
      kills: flyer.kills,
      hurt,
      rescue,
    });
    progress.pilots[id] = withStatus(flown, statusAfter(flyer.state, task), progress.log.length);
  }
}

/** What became of their own pod comes first. Short of that, a rescue that is won brings them home. */
function settleStranded(progress: SquadronProgress, task: Task, report: Report, won: boolean): void {
  for (const id of task.stranded) {
    const pilot = progress.pilots[id];
    const state = report.pilots?.find(({ member }) => member === id)?.state;
    const isSettled =
      state === 'rescued' || state === 'dead' || (state === 'captured' && pilot.status !== 'held');
    const unsettled = won && task.rescue !== null ? 'aboard' : pilot.status;
    progress.pilots[id] = withStatus(
      pilot,
      isSettled ? statusAfter(state, task) : unsettled,
      progress.log.length,
    );
  }
}

function applyEffect(plan: CampaignPlan, progress: SquadronProgress, effect: Effect): void {
  const { variables, pilots, airframes, log } = progress;
  Object.assign(variables, effect.Set);
  for (const [name, amount] of Object.entries(effect.Add)) variables[name] = Number(variables[name]) + amount;
  keepGaugesInRange(plan, progress);
  const { type = 0, count = 0 } = effect.Airframes ?? {};
  for (let gained = 0; gained < count; gained++) airframes.push(type);
  for (let lost = 0; lost < -count && airframes.includes(type); lost++)
    airframes.splice(airframes.indexOf(type), 1);
  for (const id of freedBy(progress, effect)) pilots[id] = withStatus(pilots[id], 'aboard', log.length);
  if (effect.Rest) for (const pilot of Object.values(pilots)) pilot.fatigue = 0;
}

/** Never one who was lost in this very mission, whose debriefing has just said so. */
function freedBy(progress: SquadronProgress, { Free }: Effect): string[] {
  return pilotsWho(progress, Free?.from ?? [])
    .filter((id) => progress.pilots[id].since < progress.log.length)
    .slice(0, Free?.count);
}

function keepGaugesInRange({ gauges }: CampaignPlan, { variables }: SquadronProgress): void {
  for (const [name, { most }] of Object.entries(gauges))
    variables[name] = Math.min(most, Math.max(0, Number(variables[name])));
}
