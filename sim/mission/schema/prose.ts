// A briefing or a debriefing: plain text, or a list of paragraphs of which some have conditions.

import { z } from 'zod';
import { text } from './values.ts';

export type Prose<Condition> = string | (string | { if: Condition; text: string; else?: string })[];

export function prose<Condition>(condition: z.ZodType<Condition>): z.ZodType<Prose<Condition>> {
  const paragraph = z.union(
    [text, z.strictObject({ if: condition, text, else: text.optional() })],
    'expected text, or a paragraph with "if" and "text"',
  );
  return z.union([text, z.array(paragraph).min(1)], {
    error: ({ input }) => (input ? 'expected text, or a list of paragraphs' : undefined),
  });
}
