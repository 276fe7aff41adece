// Turns a zod schema into the JSON Schema that an editor completes and checks a YAML file by.

import { z } from 'zod';
import { defined } from '../../sim/mission/schema/values.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Draft 7 is what the YAML extensions of editors read. */
export function jsonSchemaOf(schema: z.ZodType, title: string): JsonSchema {
  const made = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      allowShortForms(zodSchema, jsonSchema);
      // An editor cannot know which mods there are, so any name may be one of theirs.
      if (zodSchema === defined) replace(jsonSchema, { type: 'string', pattern: '^[A-Za-z][\\w-]*$' });
      // Draft 7 has no tuple without members.
      if (zodSchema instanceof z.ZodTuple && zodSchema.def.items.length === 0)
        replace(jsonSchema, { type: 'array', maxItems: 0 });
    },
  });
  // Zod shares one object among the uses of a schema, and each use gets its own description.
  return { title, ...JSON.parse(JSON.stringify(made)) };
}

/** Zod describes only one end of a pipe, and two kinds of pipe take more than that end says. */
function allowShortForms(schema: z.core.$ZodType, json: JsonSchema): void {
  if (!(schema instanceof z.ZodPipe)) return;
  if (schema.in instanceof z.ZodTransform && schema.out instanceof z.ZodArray)
    replace(json, { anyOf: [json.items as JsonSchema, { ...json }] });
  if (schema.in instanceof z.ZodString && schema.out instanceof z.ZodEnum) {
    const words = schema.out.options.map(String);
    const anyCase = words.join('|').replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
    replace(json, { type: 'string', anyOf: [{ enum: words }, { pattern: `^(${anyCase})$` }] });
  }
}

export function replace(json: JsonSchema, other: JsonSchema): void {
  for (const key of Object.keys(json)) delete json[key];
  Object.assign(json, other);
}

/** The schemas of what stands at a path such as `space.flights.*`, where `*` is any name or member. */
export function schemasAt(root: JsonSchema, path: string): JsonSchema[] {
  const formsOf = (schema: JsonSchema): JsonSchema[] => {
    if (schema.$ref)
      return formsOf((root.definitions as Record<string, JsonSchema>)[schema.$ref.split('/')[2]]);
    const forms = (schema.anyOf ?? schema.oneOf ?? schema.allOf) as JsonSchema[] | undefined;
    return [schema, ...(forms ?? []).flatMap(formsOf)];
  };
  const inside = ({ items, additionalProperties, properties }: JsonSchema, step: string): JsonSchema[] => {
    const inner = step === '*' ? (items ?? additionalProperties) : properties?.[step];
    return typeof inner === 'object' && !Array.isArray(inner) ? formsOf(inner) : [];
  };
  const steps = path.split('.').filter(Boolean);
  return steps.reduce((found, step) => found.flatMap((each) => inside(each, step)), formsOf(root));
}

/** Describes the fields of the mapping at `path`. */
export function describeFields(root: JsonSchema, path: string, words: Record<string, string>): void {
  for (const { properties = {} } of schemasAt(root, path)) {
    for (const [name, field] of Object.entries(properties as Record<string, JsonSchema>)) {
      if (!Object.hasOwn(words, name)) continue;
      // Draft 7 passes over whatever stands beside a reference.
      properties[name] = { ...(field.$ref ? { allOf: [field] } : field), description: words[name] };
    }
  }
}
