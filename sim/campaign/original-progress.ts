import { z } from 'zod';
import {
  KILLS_FOR_RANK,
  MEDAL_MISSIONS,
  MISSION_ORDER,
  RIBBON_MISSIONS,
  STORY_END,
  TIERS,
} from '../mission/original-tables.ts';
import { changedVariables, RATINGS } from '../mission/variables.ts';

export const ORIGINAL_ENDINGS = ['victory', 'grounded', 'transferred', 'fort-bear'] as const;
export type OriginalEnding = (typeof ORIGINAL_ENDINGS)[number];

const count = z.int().min(0);
const rank = count.max(KILLS_FOR_RANK.length - 1);
const awards = (missions: readonly number[]): z.ZodArray<z.ZodInt> =>
  z.array(z.int().min(1).max(missions.length));

const flownMission = z.object({
  mission: z.literal(MISSION_ORDER),
  rating: z.enum(RATINGS),
  kills: count,
  /** Which rescue of the career this was, or 0 if the pilot flew home. */
  rescue: count,
  promotedTo: rank.nullable(),
});

/** Where a pilot stands in the original's campaign, between two missions. */
export const originalProgress = z.object({
  /** The next to fly. */
  mission: z.literal([...MISSION_ORDER, STORY_END]),
  ending: z.enum(ORIGINAL_ENDINGS).nullable(),
  variables: changedVariables,
  rank,
  tier: count.max(TIERS.length - 1),
  kills: count,
  rescues: count,
  medals: awards(MEDAL_MISSIONS),
  ribbons: awards(RIBBON_MISSIONS),
  flown: z.array(flownMission),
});

export type FlownMission = z.infer<typeof flownMission>;
export type OriginalProgress = z.infer<typeof originalProgress>;
