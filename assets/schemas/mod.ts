// The JSON Schema of mod.yaml. Its descriptions are the manual's, so that the two cannot drift apart.

import page from '../../docs/mods.md?raw';
import { manifestFields } from '../library/mod-manifest.ts';
import { describeFields, type JsonSchema, jsonSchemaOf } from './json-schema.ts';
import { fieldsInManual } from './manual.ts';

export function modJsonSchema(): JsonSchema {
  const root = jsonSchemaOf(manifestFields, 'A Mayday mod');
  describeFields(root, '', fieldsInManual(page, 'mod.yaml'));
  return root;
}
