// A sortie's words for played fates.

import { z } from 'zod';
import { POD_NEWS } from '../../world/pilot-types.ts';
import { FATE_RULES } from '../types.ts';
import { NAME_OF, PLAYER_FLIGHT } from './names.ts';

const MOST_SPARES = 99;

export const POD_FIELDS = {
  /** Whether the odds settle an ejected pilot's fate, or the battle does. */
  fate: z.enum(FATE_RULES).default('rolled'),
  /** The carrier's fighters for rescued pilots. Without it, one for each player. */
  spares: z.int().min(0).max(MOST_SPARES).optional(),
};

export const POD_CONDITIONS = {
  /** So many times, this has happened to a played pod of the flight. */
  Pod: z.strictObject({
    flight: NAME_OF.ships.default(PLAYER_FLIGHT),
    is: z.enum(POD_NEWS),
    count: z.int().min(1).default(1),
  }),
};
