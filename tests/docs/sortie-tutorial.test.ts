import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';
import { CLI } from '../support/command.ts';
import { tempFolder } from '../support/folders.ts';

const page = readFileSync(packagePath('docs/sortie-tutorial.md'), 'utf8');
const steps = page.split(/^## /m).slice(1);
const listings = (text, language) =>
  [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter(([, kind]) => kind === language)
    .map(([, , body]) => body);

/** As a reader would: the lines that show where must be there once. */
function withChange(file, diff) {
  const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) =>
    diff.replace(other, '').replace(/^./gm, ''),
  );
  const parts = file.split(before);
  expect(parts, diff).toHaveLength(2);
  return parts.join(after);
}

function patternOf(shown) {
  const escaped = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/^…\n/gm, '(?:.*\\n)*?').replaceAll('…', '.*')}$`);
}

test.each(steps.map((step, place) => [step.split('\n')[0], place]))(
  'step %s goes as the page shows',
  (_, place) => {
    const soFar = steps.slice(0, place + 1).join('');
    const folder = tempFolder();
    writeFileSync(
      join(folder, 'ambush.yaml'),
      listings(soFar, 'diff').reduce(withChange, listings(soFar, 'yaml')[0]),
    );
    const commands = listings(steps[place], 'console').join('').split('$ mayday ').slice(1);
    expect(commands.length).toBeGreaterThan(0);
    for (const command of commands) {
      const [line, ...shown] = command.split('\n');
      const args = [CLI, '--user-data', folder, ...line.split(' ')];
      const { stdout, stderr } = spawnSync(process.execPath, args, {
        cwd: folder,
        encoding: 'utf8',
        maxBuffer: 2 ** 26,
      });
      expect(stdout + stderr).toMatch(patternOf(shown.join('\n')));
    }
  },
);
