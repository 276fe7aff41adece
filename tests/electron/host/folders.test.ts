import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFolder } from '../../../electron/host/folders.ts';
import { tempFolder } from '../../support/folders.ts';

test('a listing holds folders and disc images by name, with hidden folders last', async () => {
  const home = tempFolder();
  for (const name of ['.wine', 'Games', 'downloads']) mkdirSync(join(home, name));
  for (const name of ['Lancer.ISO', '._Lancer.ISO', 'Lancer.nrg', 'notes.txt'])
    writeFileSync(join(home, name), '');
  const { entries } = await listFolder(home);
  expect(entries.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    'downloads folder',
    'Games folder',
    'Lancer.ISO disc',
    'Lancer.nrg disc',
    '.wine folder',
  ]);
});
