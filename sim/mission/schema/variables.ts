import { z } from 'zod';
import { NAME_OF } from './names.ts';
import { list, name } from './values.ts';

const LARGEST = 1e9;
const LONGEST_TEXT = 200;

const number = z.number().min(-LARGEST).max(LARGEST);

/** A variable keeps the kind of value that it is declared with. */
export const value = z.union(
  [number, z.boolean(), z.string().max(LONGEST_TEXT)],
  'expected a number, true, false or some text',
);
export type VariableValue = z.output<typeof value>;

export const variables = z.record(name, value);
export type Variables = z.output<typeof variables>;

/** Both ends are included. */
export const bounds = { atLeast: z.number().optional(), atMost: z.number().optional() };
export interface NumberRange {
  atLeast?: number;
  atMost?: number;
}

const range = z
  .strictObject(bounds)
  .refine((ends) => Object.keys(ends).length > 0, 'expected atLeast, atMost or both');

/** What `Is`, `Set`, `Add` and `Roll` take. */
export const comparisons = z.record(
  NAME_OF.variable,
  z.union([value, range], 'expected a value, or a range such as { atLeast: 2 }'),
);
export const assignments = z.record(NAME_OF.variable, value);
export const additions = z.record(NAME_OF.variable, number);
export const rolls = z.record(NAME_OF.variable, list(value));
