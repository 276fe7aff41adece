// The JSON Schemas of ship, gun, missile and pilot files. Their descriptions are the manual's.

import page from '../../docs/ship-files.md?raw';
import { type DefinitionKind, FIELDS } from '../definitions/fields.ts';
import { describeFields, type JsonSchema, jsonSchemaOf } from './json-schema.ts';
import { fieldsInManual } from './manual.ts';

const HEADINGS: Record<DefinitionKind, string[]> = {
  ship: ['Ships', "A ship's stats"],
  gun: ['Guns'],
  missile: ['Missiles'],
  pilot: ['Pilots'],
};

export function definitionJsonSchema(kind: DefinitionKind): JsonSchema {
  const root = jsonSchemaOf(FIELDS[kind], `A Mayday ${kind}`);
  describeFields(root, '', fieldsInManual(page, ...HEADINGS[kind]));
  return root;
}
