// Where a squadron stands between two missions. It is saved, so it refers to the campaign's file only by names.

import { z } from 'zod';
import { BEST_SKILL } from '../../mission/schema/lineup.ts';
import { variables } from '../../mission/schema/variables.ts';
import { ENDINGS } from '../../types.ts';
import type { CampaignPlan } from './plan.ts';
import { STATUSES, YOU } from './plan.ts';

export const MOST_FATIGUE = 100;
export const MOST_WOUNDS = 3;

const count = z.int().min(0);

const pilotProgress = z.object({
  status: z.enum(STATUSES),
  /** How many missions had been flown when the status last changed. */
  since: count,
  skill: count.max(BEST_SKILL),
  fatigue: count.max(MOST_FATIGUE),
  wounds: count.max(MOST_WOUNDS),
  kills: count,
  sorties: count,
});
export type PilotProgress = z.output<typeof pilotProgress>;

const logEntry = z.object({
  sortie: z.string(),
  /** The pilot whom it went back for. */
  rescue: z.string().nullable(),
  won: z.boolean(),
  ending: z.enum(ENDINGS),
  /** The leader first. */
  flew: z.array(z.object({ pilot: z.string(), ship: count, kills: count, ejected: z.boolean() })).min(1),
  airframesLost: count,
  /** The sortie's own debriefing, and then the words of the campaign's effects. */
  paragraphs: z.array(z.string()),
});
export type SquadronLogEntry = z.output<typeof logEntry>;

export const squadronProgress = z.object({
  callSign: z.string(),
  variables,
  pilots: z.record(z.string(), pilotProgress),
  /** A ship type for each. */
  airframes: z.array(count),
  log: z.array(logEntry),
});
export type SquadronProgress = z.output<typeof squadronProgress>;

export function firstProgress(plan: CampaignPlan, callSign: string): SquadronProgress {
  const pilots = rosterOf(plan).map((id): [string, PilotProgress] => {
    const { skill = BEST_SKILL / 2, status = 'aboard' } = id === YOU ? {} : plan.roster[id];
    return [id, { status, since: 0, skill, fatigue: 0, wounds: 0, kills: 0, sorties: 0 }];
  });
  return {
    callSign,
    variables: { ...plan.variables },
    pilots: Object.fromEntries(pilots),
    airframes: plan.airframes.flatMap(({ type, count }) => Array<number>(count).fill(type)),
    log: [],
  };
}

/** A save outlasts changes to the campaign's file: new pilots and variables join it as they begin. */
export function upToDate(plan: CampaignPlan, saved: SquadronProgress): SquadronProgress {
  const first = firstProgress(plan, saved.callSign);
  const kept = <Value>(fresh: Record<string, Value>, old: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(fresh).map(([key, value]) => [key, typeof old[key] === typeof value ? old[key] : value]),
    );
  return {
    ...saved,
    variables: kept(first.variables, saved.variables),
    pilots: kept(first.pilots, saved.pilots),
  };
}

/** In the order of command. */
export function rosterOf({ roster, second }: Pick<CampaignPlan, 'roster' | 'second'>): string[] {
  return [...new Set([YOU, second, ...Object.keys(roster)])];
}

export function callSignOf(plan: CampaignPlan, progress: SquadronProgress, id: string): string {
  if (id === YOU) return progress.callSign;
  return Object.hasOwn(plan.roster, id) ? plan.roster[id].callSign : id;
}

/** The longest gone first. */
export function pilotsWho({ pilots }: SquadronProgress, statuses: readonly string[]): string[] {
  return Object.keys(pilots)
    .filter((id) => statuses.includes(pilots[id].status))
    .sort((a, b) => pilots[a].since - pilots[b].since);
}

/** Whom the player flies as. There is none once nobody is aboard. */
export function commanderOf(plan: CampaignPlan, { pilots }: SquadronProgress): string | undefined {
  return rosterOf(plan).find((id) => pilots[id].status === 'aboard');
}

/** Whoever led the last mission, if they died in it. */
export function fallenLeader({ log, pilots }: SquadronProgress): string | undefined {
  const leader = log.at(-1)?.flew[0].pilot;
  return leader !== undefined && pilots[leader]?.status === 'dead' ? leader : undefined;
}
