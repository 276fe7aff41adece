import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { mayday } from '../../support/command.ts';
import { tempFolder } from '../../support/folders.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';

const SORTIES = readdirSync(packagePath('assets/sorties')).map((file) => parse(file).name);
/** Long enough for the downed pilot to be on the moon, and the first flight's pod in the beams. */
const LATEST_SAVE = 7000;
const TICKS_AFTER = 1500;

let folder = '';
beforeEach(() => {
  folder = tempFolder();
});

const simulate = (...flags) => mayday('simulate', '--user-data', folder, ...flags);

function saved(name, ...flags) {
  const file = join(folder, name);
  simulate('--save-at', 50, '--save', file, '--ticks', 50, ...flags);
  return file;
}

test.each(SORTIES)(
  '%s, saved at a random tick, resumes in a fresh process to the same trace and hash',
  (sortie) => {
    const file = join(folder, `${sortie}.save`);
    const chance = fc.record({
      share: fc.integer({ min: 0, max: 999 }),
      seed: fc.nat(),
      seats: fc.integer({ min: 1, max: 3 }),
    });
    fc.assert(
      fc.property(chance, ({ share, seed, seats }) => {
        const setup = [
          '--sortie',
          sortie,
          '--seed',
          seed,
          '--seats',
          seats,
          ...(sortie === 'melee' ? ['--ships', 40] : []),
        ];
        const [end] = simulate(...setup, '--autopilot', '--ticks', LATEST_SAVE, '--quiet').trace;
        const saveAt = Math.floor((end.tick * share) / 1000);
        const run = ['--autopilot', '--ticks', saveAt + TICKS_AFTER];
        const { trace } = simulate(...setup, ...run, '--save-at', saveAt, '--save', file);
        expect(simulate('--resume', file, ...run).trace).toEqual(trace.filter(({ tick }) => tick >= saveAt));
      }),
      { seed: SORTIES.indexOf(sortie), numRuns: 1, unbiased: true, endOnFailure: true },
    );
  },
);

test.each([0, 150, 1200])(
  'the drill, saved at tick %i of an ejection, resumes to the same rescue',
  (saveAt) => {
    const file = join(folder, 'ejection.save');
    const { trace } = simulate('--eject-at', 100, '--odds', '1,0,0', '--save-at', saveAt, '--save', file);
    expect(simulate('--resume', file, '--eject-at', 100).trace).toEqual(
      trace.filter(({ tick }) => tick >= saveAt),
    );
  },
);

test("a line of --input moves its own seat's controls, and one for a seat that is not there is refused", () => {
  const input = join(folder, 'input.jsonl');
  writeFileSync(input, '{"tick":5,"seat":1,"action":"eject","down":true}\n');
  const { trace } = simulate('--seats', 2, '--input', input, '--ticks', 10);
  expect(trace.filter(({ event }) => event === 'ejected')).toMatchObject([{ tick: 5, object: 1 }]);
  expect(simulate('--input', input)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(':1: there is no seat 1'),
  });
});

describe('a saved game is refused by name', () => {
  test.each([
    ['with a byte changed', (file) => writeFileSync(file, readFileSync(file).fill(7, 500, 501)), 'damaged'],
    ['cut short', (file) => truncateSync(file, 14), 'cut short'],
    ['that is another kind of file', (file) => writeFileSync(file, 'title: x'), 'not a saved game'],
    ['past the limit', (file) => truncateSync(file, 2 ** 31), 'too large'],
  ])('%s', (_, spoil, cause) => {
    const file = saved('spoilt.save');
    spoil(file);
    const { status, stderr } = simulate('--resume', file);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`spoilt.save: .*${cause}`)]);
  });

  describeShared('from other data', () => {
    test('such as an install', () => {
      expect(simulate('--resume', saved('install.save', '--game', STANDIN_DIR)).stderr).toContain(
        'other game data',
      );
    });
  });
});

test('a save that the run never reaches is a failure, and flags that a save settles are bad usage', () => {
  const file = join(folder, 'never.save');
  expect(simulate('--ticks', 10, '--save-at', 20, '--save', file)).toMatchObject({ status: 1 });
  expect([simulate('--save', file).status, simulate('--resume', file, '--seed', 2).status]).toEqual([2, 2]);
});
