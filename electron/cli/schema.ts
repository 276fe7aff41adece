import { Argument, type Command } from 'commander';
import { DEFINITION_KINDS } from '../../assets/definitions/fields.ts';
import type { JsonSchema } from '../../assets/schemas/json-schema.ts';

/** Each kind of YAML file that an author writes. They load on demand, since they hold pages of the manual. */
const SCHEMAS: Record<string, () => Promise<JsonSchema>> = {
  sortie: async () => (await import('../../assets/schemas/sortie.ts')).sortieJsonSchema(),
  mod: async () => (await import('../../assets/schemas/mod.ts')).modJsonSchema(),
  campaign: async () => (await import('../../assets/schemas/campaign.ts')).campaignJsonSchema(),
  ...Object.fromEntries(
    DEFINITION_KINDS.map((kind) => [
      kind,
      async () => (await import('../../assets/schemas/definitions.ts')).definitionJsonSchema(kind),
    ]),
  ),
};

export function addSchemaCommand(program: Command): void {
  program
    .command('schema')
    .description('print a JSON Schema, so that an editor can complete and check a file')
    .addArgument(new Argument('<kind>', 'the kind of file').choices(Object.keys(SCHEMAS)))
    .action(async (kind: string) => console.log(JSON.stringify(await SCHEMAS[kind](), null, 2)));
}
