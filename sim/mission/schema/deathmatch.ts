// A sortie's words for a fight between its players.

import { z } from 'zod';
import { MAX_SEATS } from '../../world/types.ts';
import { lengthValue } from './values.ts';

const MOST_KILLS = 999;
const MOST_MINUTES = 120;
/** A fighter crosses a smaller arena in a few seconds. */
const LEAST_RADIUS = 30_000;

export const deathmatch = z.strictObject({
  /** Even seats fly against odd ones. Otherwise each flies alone. */
  teams: z.boolean().default(false),
  kills: z.int().min(1).max(MOST_KILLS).default(5),
  minutes: z.number().gt(0).max(MOST_MINUTES).default(8),
  /** Of the arena, which is a ball round `player.at`. */
  radius: lengthValue.min(LEAST_RADIUS).default(120_000),
  /** How many seats a game for one player has. The computer flies the others. */
  seats: z.int().min(2).max(MAX_SEATS).default(4),
});
export type DeathmatchPlan = z.output<typeof deathmatch>;
