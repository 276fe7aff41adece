import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { COVERAGE_FILE, coveragePage } from '../../../build/coverage-page.ts';
import { COMMAND_NAMES, CONDITIONS, ORDER_NAMES } from '../../../sim/mission/catalogue.ts';
import { CONDITION_TABLE, SUBJECTS } from '../../../sim/script/vocabulary/table.ts';

it.each([
  ['commands', COMMAND_NAMES],
  ['orders', [...ORDER_NAMES.values()]],
  ['conditions', CONDITIONS.map(({ name }) => name)],
])("gives each of the original's %s to exactly one subject", (kind, names) => {
  const entries = SUBJECTS.flatMap((subject) => Object.keys(subject[kind] ?? {}));
  expect(entries.sort()).toEqual([...names].sort());
});

it('calls a condition working only if some rule announces it', () => {
  const folder = packagePath('sim');
  const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
  const announced = new Set([...source.matchAll(/announce\(\s*[\w.]+,\s*'(\w+)'/g)].map(([, name]) => name));
  const wrong = Object.entries(CONDITION_TABLE).filter(
    ([name, entry]) => !('inMachine' in entry) && announced.has(name) === 'missing' in entry,
  );
  expect(wrong).toEqual([]);
});

it('has a coverage page that is up to date: run `npm run coverage` if not', () => {
  expect(readFileSync(COVERAGE_FILE, 'utf8').replaceAll('\r\n', '\n')).toBe(coveragePage());
});
