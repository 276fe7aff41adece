import type { GameData, PilotStats } from './types.ts';

/** A grade, which means the same whatever the data, a row of the data's pilot table, or a pilot's own. */
export type PilotChoice = PilotGrade | number | PilotStats;

/** In the order of the numbers that sortie files have for them. */
export const PILOT_GRADES = ['regular', 'rookie', 'ace'] as const;
export type PilotGrade = (typeof PILOT_GRADES)[number];

export type TickRange = readonly [least: number, most: number];

/** How one pilot flies and fights. Times are in ticks. */
export interface Skills {
  /** How long the trigger is held once the aim is good, and how long after a burst the next may start. */
  burst: number;
  pause: number;
  missileWait: TickRange;
  countermeasureWait: TickRange;
  /** How far the aim may be off the nose to fire, in the target's radii. */
  fireSpread: number;
  /** The most of the stick that the pilot uses, and how far a turn swings. */
  turnLimit: number;
  turnEase: number;
  /** Between one look at how the target is flying and the next. */
  aimInterval: number;
  /** 0, 1 or 2. */
  skill: number;
}

// The original's presets, by tier.
const TRIGGER = [
  { burst: 10, pause: 40, missileWait: [800, 1600], countermeasureWait: [400, 800] },
  { burst: 30, pause: 50, missileWait: [400, 800], countermeasureWait: [300, 600] },
  { burst: 100, pause: 100, missileWait: [200, 400], countermeasureWait: [200, 400] },
] as const;
const FIRE_SPREAD = [5, 3, 1.5];
const STEERING = [
  { turnLimit: 0.6, turnEase: 0.4, aimInterval: 100 },
  { turnLimit: 0.8, turnEase: 0.2, aimInterval: 50 },
  { turnLimit: 1, turnEase: 0, aimInterval: 25, countermeasureWait: [50, 100] },
] as const;

export const GRADE_STATS: Readonly<Record<PilotGrade, PilotStats>> = {
  rookie: evenStats(0),
  regular: evenStats(1),
  ace: evenStats(2),
};
const byRow = new WeakMap<PilotStats, Skills>();

export function skillsOf(data: GameData, pilot: PilotChoice): Skills {
  const stats = statsOfPilot(data, pilot);
  const skills = byRow.get(stats) ?? skillsFrom(stats);
  byRow.set(stats, skills);
  return skills;
}

function statsOfPilot(data: GameData, pilot: PilotChoice): PilotStats {
  if (typeof pilot === 'string') return data.grades?.[pilot] ?? GRADE_STATS[pilot];
  return typeof pilot === 'number' ? data.pilot(pilot) : pilot;
}

function evenStats(level: number): PilotStats {
  return { triggerTier: level, aimTier: level, steeringTier: level, skill: level };
}

function skillsFrom(stats: PilotStats): Skills {
  return {
    ...TRIGGER[tier(stats.triggerTier)],
    ...STEERING[tier(stats.steeringTier)],
    fireSpread: FIRE_SPREAD[tier(stats.aimTier)],
    skill: tier(stats.skill),
  };
}

function tier(value: number): number {
  return value === 0 || value === 2 ? value : 1;
}
