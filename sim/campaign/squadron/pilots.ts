// What flying, resting and waiting do to one pilot.

import { BEST_SKILL } from '../../mission/schema/lineup.ts';
import type { CampaignPlan, PilotPlan, PilotStatus } from './plan.ts';
import { isPlight } from './plan.ts';
import type { PilotProgress } from './progress.ts';
import { MOST_FATIGUE, MOST_WOUNDS } from './progress.ts';

const FATIGUE = { sortie: 25, rescue: 40, rest: -35, cameHome: 50 };
/** From here on a pilot is called tired. */
export const TIRED_FROM = 50;
/** With so many wounds a pilot is in the sick bay. */
const UNFIT_WOUNDS = 2;
const SKILL_LOST = { perFatigue: 0.3, perWound: 10 };
/** Before the pilot's own rate, and less the nearer that they are to the best. */
const SKILL_GAINED = { perSortie: 4, perKill: 1, mostKills: 4 };

export interface Experience {
  kills: number;
  hurt: boolean;
  /** A rescue is flown in the hours that were meant for sleep. */
  rescue: boolean;
}

export function isFit({ status, wounds }: PilotProgress): boolean {
  return status === 'aboard' && wounds < UNFIT_WOUNDS;
}

/** The skill that they would fly with now. */
export function formOf({ skill, fatigue, wounds }: PilotProgress): number {
  return Math.max(0, Math.round(skill - SKILL_LOST.perFatigue * fatigue - SKILL_LOST.perWound * wounds));
}

export function afterFlying(
  pilot: PilotProgress,
  { learns, tires }: Pick<PilotPlan, 'learns' | 'tires'>,
  { kills, hurt, rescue }: Experience,
): PilotProgress {
  const lesson = SKILL_GAINED.perSortie + SKILL_GAINED.perKill * Math.min(kills, SKILL_GAINED.mostKills);
  const gained = Math.ceil(learns * lesson * (1 - pilot.skill / BEST_SKILL));
  return {
    ...pilot,
    skill: Math.min(BEST_SKILL, pilot.skill + gained),
    fatigue: Math.min(
      MOST_FATIGUE,
      pilot.fatigue + Math.round(tires * FATIGUE[rescue ? 'rescue' : 'sortie']),
    ),
    wounds: Math.min(MOST_WOUNDS, pilot.wounds + Number(hurt)),
    kills: pilot.kills + kills,
    sorties: pilot.sorties + 1,
  };
}

export function afterResting(pilot: PilotProgress): PilotProgress {
  return {
    ...pilot,
    fatigue: Math.max(0, pilot.fatigue + FATIGUE.rest),
    wounds: Math.max(0, pilot.wounds - 1),
  };
}

/** The dead stay dead. One who comes home is worn out, but fit to fly. */
export function withStatus(pilot: PilotProgress, status: PilotStatus, flown: number): PilotProgress {
  if (pilot.status === status || pilot.status === 'dead') return pilot;
  const worn = { fatigue: FATIGUE.cameHome, wounds: Math.min(pilot.wounds, UNFIT_WOUNDS - 1) };
  return { ...pilot, status, since: flown, ...(status === 'aboard' && worn) };
}

/** How many more missions can reach them. Null for one whom no rescue is waiting for. */
export function missionsLeft(
  plan: CampaignPlan,
  { status, since }: PilotProgress,
  flown: number,
): number | null {
  return isPlight(status) ? since + plan.rescues[status].within - flown : null;
}

export function afterWaiting(plan: CampaignPlan, pilot: PilotProgress, flown: number): PilotProgress {
  const isLate = (missionsLeft(plan, pilot, flown) ?? 1) <= 0;
  return isLate && isPlight(pilot.status)
    ? withStatus(pilot, plan.rescues[pilot.status].otherwise, flown)
    : pilot;
}
