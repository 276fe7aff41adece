import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../../assets/package-files.ts';
import { schemasAt } from '../../../assets/schemas/json-schema.ts';
import { sortieJsonSchema } from '../../../assets/schemas/sortie.ts';
import { sortieSchema } from '../../../sim/mission/sortie.ts';

const schema = sortieJsonSchema();
const validate = new Ajv({ strict: false, code: { optimize: false } }).compile(schema);

const builtIn = ['sorties', 'campaigns/all-present'].flatMap((folder) =>
  readdirSync(packagePath(`assets/${folder}`))
    .filter((name) => name !== 'campaign.yaml')
    .map((name) => `${folder}/${name}`),
);

test.each(builtIn)('%s fits the JSON Schema', (name) => {
  validate(parse(readFileSync(packagePath(`assets/${name}`), 'utf8')));
  expect(validate.errors).toBeNull();
});

test("an editor takes any ship's name, since it may be a mod's", () => {
  expect(validate(parse('{ title: Test, briefing: Go., space: { ships: [kestrel] } }'))).toBe(true);
});

test.each([
  ['space: { ships: [Sabre], missiles: [Raptor] }', true],
  ['space: { flights: { a: { type: 3, at: [0, 0, 0] }, b: { type: 0, launch: { from: a } } } }', true],
  ['space: { triggers: [{ name: a, do: [{ Stop: a }, { Stop: [a] }, { Talk: { viper: Hi } }] }] }', true],
  ['space: { triggers: [{ do: [{ SetHostile: [player, true] }, { WaitForSpeech: [] }] }] }', true],
  ['tagline: Nowhere', false],
  ['space: { ships: [256] }', false],
  ['space: { flights: { a: { type: 0 } } }', false],
  ['space: { flights: { a: { type: 0, at: [0, 0] } } }', false],
  ['space: { triggers: [{ do: [{ EndMision: won }] }] }', false],
  ['space: { triggers: [{ when: { not: { Time: soon } }, do: [] }] }', false],
])('the JSON Schema and the game agree on %s', (body, fits) => {
  const written = parse(`title: Test\nbriefing: Go.\n${body}`);
  expect([validate(written), sortieSchema.safeParse(written).success]).toEqual([fits, fits]);
});

test.each([
  '',
  'space',
  'space.player',
  'space.flights.*',
  'space.objectives.*',
  'space.triggers.*',
  'space.triggers.*.when',
  'space.triggers.*.do.*',
  'surface',
  'surface.downed',
])('each field under "%s" has a description', (path) => {
  const fields = schemasAt(schema, path).flatMap(({ properties = {} }) => Object.entries(properties));
  expect(fields.length).toBeGreaterThan(3);
  expect(fields.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});
