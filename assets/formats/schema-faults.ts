// Puts what a zod schema finds wrong into an author's words.

import { z } from 'zod';
import type { Fault, FieldPath, UnknownWord } from '../../sim/mission/schema/walk.ts';

type Issue = z.core.$ZodIssue;

export interface SchemaFault extends Fault {
  /** The last step of `path` is a field that its mapping does not have. */
  strayField?: boolean;
  /** In place of a `message` that lists every choice, where one of them is suggested. */
  briefly?: string;
}

export const FIELD_FORM = 'expected a field, written as its name, a colon and a plain space';

/** An issue does not say which fields its mapping has, so they are kept by its list of the strays. */
const fieldsBeside = new WeakMap<string[], string[]>();

/** A refinement asks for a suggestion by giving its issue an `UnknownWord` as `params`. */
export function fitSchema<Value>(
  schema: z.ZodType<Value>,
  written: unknown,
): { value?: Value; faults: SchemaFault[] } {
  const { data, error } = schema.safeParse(written, { error: messageFor, reportInput: true });
  return { value: data, faults: error?.issues.flatMap(withinChoice).flatMap(faultsOf) ?? [] };
}

function messageFor(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') fieldsBeside.set(issue.keys, fieldsOf(issue.inst));
  if (issue.input === undefined) return 'this field is required';
  // YAML reads `like:predator` as one word.
  if (issue.code === 'invalid_type' && issue.expected === 'object' && typeof issue.input === 'string')
    return /^\w+ ?[:=]/.test(issue.input) ? FIELD_FORM : undefined;
  return issue.input === null ? 'this field has no value' : undefined;
}

function fieldsOf(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  const keys = schema instanceof z.ZodRecord && schema.keyType;
  return keys instanceof z.ZodEnum ? keys.options.map(String) : [];
}

/** Where a field has several forms and the value is plainly meant as one, the faults inside that one. */
function withinChoice(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.filter((faults) =>
    faults.every(({ path, code }) => path.length > 0 || code === 'unrecognized_keys'),
  );
  if (meant.length !== 1) return [issue];
  return meant[0].flatMap((fault) => withinChoice({ ...fault, path: [...issue.path, ...fault.path] }));
}

function faultsOf(issue: Issue): SchemaFault[] {
  const path = issue.path as FieldPath;
  const strayField = (word: string, known: string[]): SchemaFault => ({
    path: [...path, word],
    message: 'no such field',
    unknown: { word, known },
    strayField: true,
  });
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => strayField(key, fieldsBeside.get(issue.keys) ?? []));
  if (issue.code === 'invalid_key') return faultsOf({ ...issue.issues[0], path });
  if (issue.code === 'custom')
    return [{ path, message: issue.message, unknown: issue.params as UnknownWord | undefined }];
  const word: unknown = issue.input;
  if (typeof word !== 'string') return [{ path, message: issue.message }];
  const unknown = { word, known: choicesOf(issue) };
  return [{ path, message: issue.message, unknown, briefly: `"${word}" is not one of the choices` }];
}

function choicesOf(issue: Issue): string[] {
  if (issue.code === 'invalid_value') return issue.values.map(String);
  if (issue.code !== 'invalid_union') return [];
  return issue.errors.flat().flatMap((inner) => (inner.path.length === 0 ? choicesOf(inner) : []));
}
