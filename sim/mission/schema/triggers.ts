import { z } from 'zod';
import { conditions } from './conditions.ts';
import { NAME_OF } from './names.ts';
import { steps } from './steps.ts';
import { count, list, name } from './values.ts';

export const trigger = z.strictObject({
  name: name.optional(),
  /** It waits until all of these triggers have finished their steps. */
  after: list(NAME_OF.trigger).default([]),
  /** It never fires once one of these triggers has. */
  unless: list(NAME_OF.trigger).default([]),
  when: conditions.default({}),
  /** How many times it may come due. */
  repeat: z.union([count, z.boolean()], 'expected true, or a number of times').default(false),
  /** Rolled each time that it comes due. A miss uses up that turn. */
  chance: z.number().min(0).max(1).default(1),
  do: steps,
});
export type TriggerPlan = z.output<typeof trigger>;
