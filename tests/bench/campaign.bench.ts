// The autopilot plays All Present through over 20 seeds, by the built command and on every core.

import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../../assets/package-files.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { report } from './bench.ts';

const SEEDS = 20;
const LEAST_MINUTES = 90;
const userData = mkdtempSync(join(tmpdir(), 'mayday-bench-'));

async function campaign(...flags) {
  const command = [packagePath('dist/cli.js'), 'campaign', '--user-data', userData, ...flags];
  return (await promisify(execFile)(process.execPath, command)).stdout.trim().split('\n');
}

const minutesOf = (ticks) => ticks / TICKS_PER_SECOND / 60;
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const tally = (names) =>
  [...new Set(names)].map((name) => `${names.filter((each) => each === name).length} ${name}`).join(', ');

const seeds = Array.from({ length: SEEDS }, (_, index) => index + 1).values();
const runs = [];
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const seed of seeds) {
      const run = (await campaign('--autopilot', '--seed', `${seed}`)).map((line) => JSON.parse(line));
      const course = run.map(({ sortie, ending }) => (sortie ? `${sortie} ${ending}` : ending)).join(', ');
      console.log(`  seed ${seed}, ${minutesOf(run.at(-1).tick).toFixed(0)} minutes: ${course}`);
      runs.push(run);
    }
  }),
);

const endings = runs.map((run) => run.at(-1).ending);
report({
  name: 'endings',
  measured: tally(endings),
  baseline: `${SEEDS} seeds`,
  target: 'always one, and at least two different',
  met: !endings.includes('abandoned') && new Set(endings).size >= 2,
});

const minutes = runs.map((run) => minutesOf(run.at(-1).tick));
report({
  name: 'the shortest run',
  measured: `${Math.min(...minutes).toFixed(0)} minutes of flying`,
  baseline: `${mean(minutes).toFixed(0)} on average, and ${Math.max(...minutes).toFixed(0)} at most`,
  target: `${LEAST_MINUTES} or more`,
  met: Math.min(...minutes) >= LEAST_MINUTES,
});

for (const name of await campaign('--list')) {
  const flights = runs.flat().filter(({ sortie }) => sortie === name);
  report({
    name,
    measured: `${tally(flights.map(({ ending }) => ending))}; ${mean(flights.map(({ ticks }) => minutesOf(ticks))).toFixed(1)} minutes on average`,
    baseline: `${SEEDS} runs`,
    target: 'flown at least once',
    met: flights.length > 0,
  });
}
rmSync(userData, { recursive: true });
