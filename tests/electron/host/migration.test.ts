import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { migrate, NewerVersion } from '../../../electron/host/migration.ts';
import { StoredFile } from '../../../electron/host/stored-file.ts';
import { tempFolder } from '../../support/folders.ts';

const migrations = [(text) => `${text} to 2`, (text) => `${text} to 3`];

test.each([
  [1, 'from to 2 to 3'],
  [2, 'from to 3'],
  [3, 'from'],
])('version %i has only the migrations that it lacks, oldest first', (version, migrated) => {
  expect(migrate('from', version, migrations)).toBe(migrated);
});

test('a version past the last migration is from a newer Mayday', () => {
  expect(() => migrate('from', 4, migrations)).toThrow(NewerVersion);
});

test('an older file is read through its migrations, and saved under the current version', () => {
  const path = join(tempFolder(), 'file.json');
  writeFileSync(path, '{"version": 1, "name": "Ace"}');
  const format = {
    migrations: [({ name }) => ({ callSign: name })],
    schema: z.object({ callSign: z.string() }),
    fresh: () => ({ callSign: 'Rookie' }),
  };
  const file = new StoredFile(path, format, expect.unreachable);
  file.save(file.value);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 2, callSign: 'Ace' });
});
