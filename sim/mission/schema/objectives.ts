import { z } from 'zod';
import { OBJECTIVE_KINDS } from '../types.ts';
import { conditions } from './conditions.ts';
import { text } from './values.ts';

export const objective = z.strictObject({
  text,
  kind: z.enum(OBJECTIVE_KINDS).default('primary'),
  /** It is not shown, or judged, until SetObjective names it. */
  late: z.boolean().default(false),
  /** While it is open, these settle it. */
  done: conditions.optional(),
  failed: conditions.optional(),
});

/** The names of the primary objectives, late ones included. */
export function primariesOf(objectives: Readonly<Record<string, { kind: string }>>): string[] {
  return Object.keys(objectives).filter((name) => objectives[name].kind === 'primary');
}
