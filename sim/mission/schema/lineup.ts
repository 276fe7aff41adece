// All that a campaign gives one of its sorties. It is plain data, so a recording keeps it.

import { z } from 'zod';
import { PILOT_GRADES } from '../../world/skills.ts';
import { PILOT_OCCASION_NAMES, RADIO_OCCASION_NAMES } from '../occasions.ts';
import { chosenMusic } from './music.ts';
import { variables } from './variables.ts';

export const BEST_SKILL = 100;

const member = z.object({
  id: z.string(),
  callSign: z.string(),
  type: z.int().min(0),
  skill: z.number().min(0).max(BEST_SKILL),
  fliesAs: z.union([z.enum(PILOT_GRADES), z.int().min(0)]).optional(),
  /** The chance that they get out of a ship that is lost. */
  ejects: z.number().min(0).max(1),
  lines: z.partialRecord(z.enum(PILOT_OCCASION_NAMES), z.array(z.string())),
});
export type Member = z.output<typeof member>;

export const lineup = z.object({
  /** Whom the player flies as, and in what. */
  leader: z.string(),
  ship: z.int().min(0),
  wing: z.array(member),
  /** The pilots whom the sortie may bring home. */
  stranded: z.array(member),
  /** The airframes that stay aboard. */
  spares: z.int().min(0),
  /** The whole roster, since one who stays aboard must not be heard. */
  roster: z.array(z.string()),
  speakers: z.record(
    z.string(),
    z.object({ name: z.string(), voice: z.string(), face: z.string(), hostile: z.boolean() }),
  ),
  radio: z.partialRecord(
    z.enum(RADIO_OCCASION_NAMES),
    z.array(z.object({ speaker: z.string(), text: z.string() })),
  ),
  /** By the name of a flight. */
  callsigns: z.record(z.string(), z.array(z.string())),
  /** By ship type. */
  shipNames: z.record(z.string(), z.string()),
  music: chosenMusic.optional(),
  variables,
});
export type Lineup = z.output<typeof lineup>;
