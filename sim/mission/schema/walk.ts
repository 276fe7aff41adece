// Walks a sortie beside its schema, so that no list of "the fields that name a flight" has to be kept.

import { z } from 'zod';

export type FieldPath = (string | number)[];

export interface Found<Value> {
  value: Value;
  path: FieldPath;
}

/** A word that means nothing where it stands, and those that would. The nearest is suggested. */
export interface UnknownWord {
  word: string;
  known: Iterable<string>;
}

export interface Fault {
  path: FieldPath;
  message: string;
  unknown?: UnknownWord;
}

type Visit = (schema: z.core.$ZodType, value: unknown, path: FieldPath) => void;

/** Each part of `value`, at any depth, that `wanted` describes. `value` is what `whole` has parsed. */
export function findAll<Value>(whole: z.ZodType, value: unknown, wanted: z.ZodType<Value>): Found<Value>[] {
  const found: Found<Value>[] = [];
  walk(whole, value, [], (schema, part, path) => {
    if (schema === wanted) found.push({ value: part as Value, path });
  });
  return found;
}

/** The choices of a union differ in being text, a list or a mapping, so only one of them finds anything. */
export function walk(schema: z.core.$ZodType, value: unknown, path: FieldPath, visit: Visit): void {
  if (value === undefined || value === null || !hasShape(schema, value)) return;
  visit(schema, value, path);
  const same = (inner: z.core.$ZodType): void => walk(inner, value, path, visit);
  const entries = typeof value === 'object' ? Object.entries(value) : [];
  if (schema instanceof z.ZodPipe) same(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  else if (schema instanceof z.ZodUnion) schema.options.forEach(same);
  else if (schema instanceof z.ZodLazy) same(schema.unwrap());
  else if ('innerType' in schema._zod.def) same(schema._zod.def.innerType as z.core.$ZodType);
  else if (schema instanceof z.ZodObject) {
    for (const [key, part] of entries)
      if (Object.hasOwn(schema.shape, key)) walk(schema.shape[key], part, [...path, key], visit);
  } else if (schema instanceof z.ZodRecord) {
    for (const [key, part] of entries) {
      walk(schema.keyType, key, [...path, key], visit);
      walk(schema.valueType, part, [...path, key], visit);
    }
  } else if (schema instanceof z.ZodTuple) {
    for (const [place, item] of schema.def.items.entries())
      walk(item, entries[place]?.[1], [...path, place], visit);
  } else if (schema instanceof z.ZodArray) {
    // A lone name may have been written without its list.
    const alone = entries.length === 1 && typeof entries[0][1] === 'string';
    for (const [place, part] of entries)
      walk(schema.element, part, alone ? path : [...path, Number(place)], visit);
  }
}

function hasShape(schema: z.core.$ZodType, value: unknown): boolean {
  if (schema instanceof z.ZodString) return typeof value === 'string';
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) return Array.isArray(value);
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord)
    return typeof value === 'object' && !Array.isArray(value);
  return true;
}
