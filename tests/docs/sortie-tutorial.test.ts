import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';
import { tempFolder } from '../support/folders.ts';
import { listings, runCommandsOf, withChange } from '../support/tutorial.ts';

const page = readFileSync(packagePath('docs/sortie-tutorial.md'), 'utf8');
const steps = page.split(/^## /m).slice(1);

test.each(steps.map((step, place) => [step.split('\n')[0], place]))(
  'step %s goes as the page shows',
  (_, place) => {
    const soFar = steps.slice(0, place + 1).join('');
    const folder = tempFolder();
    writeFileSync(
      join(folder, 'ambush.yaml'),
      listings(soFar, 'diff').reduce(withChange, listings(soFar, 'yaml')[0]),
    );
    runCommandsOf(steps[place], folder);
  },
);
