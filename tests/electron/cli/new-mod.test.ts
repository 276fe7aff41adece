import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DEFINITION_KINDS } from '../../../assets/definitions/fields.ts';
import { packagePath } from '../../../assets/package-files.ts';
import { definitionJsonSchema } from '../../../assets/schemas/definitions.ts';
import { folderOf } from '../../assets/fixtures.ts';
import { mayday } from '../../support/command.ts';
import { tempFolder } from '../../support/folders.ts';

test('a new mod checks clean, and its sortie is won in its ship', () => {
  const user = tempFolder();
  const mod = join(user, 'mods', 'mine');
  const run = (...args) => mayday('--user-data', user, ...args);
  expect(run('new', 'mod', mod).status).toBe(0);
  expect(run('check', mod).stdout).toBe(`${mod}: no faults, no warnings\n`);
  const { trace, stderr } = run('simulate', '--sortie', 'kestrel-trial', '--ship', 'kestrel', '--autopilot');
  expect([trace[0].type, trace.at(-1).ending, stderr]).toEqual([830_266_880, 'won', '']);
});

test('a new mod goes into no folder that holds anything', () => {
  const folder = folderOf({ 'notes.txt': 'Mine' });
  expect(mayday('new', 'mod', folder)).toMatchObject({ status: 1, stderr: expect.stringContaining(folder) });
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

test.each(DEFINITION_KINDS)(
  "a %s's JSON Schema describes each field, and takes the example's file",
  (kind) => {
    const schema = definitionJsonSchema(kind);
    expect(Object.keys(schema.properties).filter((field) => !schema.properties[field].description)).toEqual(
      [],
    );
    const validate = new Ajv({ strict: false }).compile(schema);
    const folder = packagePath(`assets/example-mod/${kind}s`);
    const example = parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
    expect([validate(example), validate({ ...example, rubbish: 1 })]).toEqual([true, false]);
  },
);
