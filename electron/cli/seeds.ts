// `simulate --seeds`: one sortie, flown with many seeds on every core.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { InvalidArgumentError } from 'commander';
import { packagePath } from '../../assets/package-files.ts';
import type { GameEvent } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { causeOf } from '../host/explain.ts';
import type { RunPlan } from '../host/recording.ts';
import { seedNumber } from './flags.ts';
import type { Piloting } from './piloting.ts';

const MOST_SEEDS = 10_000;

/** Both ends are included. */
export interface SeedRange {
  first: number;
  last: number;
}

export interface SeedsJob {
  userData: string;
  gameDir?: string;
  plan: RunPlan;
  piloting: Piloting;
  ticks: number;
}

type End = Extract<GameEvent, { event: 'end' }>;

export interface SeedResult {
  end: End;
  scriptErrors: string[];
}

export function seedRange(text: string): SeedRange {
  const ends = text.split('..');
  if (ends.length !== 2)
    throw new InvalidArgumentError('It must be the first and last seeds, such as 1..40.');
  const [first, last] = ends.map(seedNumber);
  if (last < first) throw new InvalidArgumentError('The lower seed comes first.');
  if (last - first >= MOST_SEEDS) throw new InvalidArgumentError(`It may hold at most ${MOST_SEEDS} seeds.`);
  return { first, last };
}

/** Prints each seed's `end` as soon as those before it are known, and then the summary. */
export async function printSeeds({ first, last }: SeedRange, job: SeedsJob): Promise<void> {
  const results: SeedResult[] = [];
  let nextSeed = first;
  let printed = 0;
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (nextSeed <= last) {
      const seed = nextSeed++;
      worker.postMessage(seed);
      [results[seed - first]] = await once(worker, 'message').catch((error: unknown) => {
        throw new Error(`seed ${seed}: ${causeOf(error)}`);
      });
      for (; results[printed]; printed++) printResult(first + printed, results[printed]);
    }
  };
  const workers = Array.from(
    { length: Math.min(availableParallelism(), last - first + 1) },
    () => new Worker(packagePath('dist/seeds-worker.js'), { workerData: job }),
  );
  await Promise.all(workers.map(keepBusy)).finally(() =>
    Promise.all(workers.map((each) => each.terminate())),
  );
  console.error(summaryOf(results.map(({ end }) => end)));
}

function printResult(seed: number, { end: { tick, ...fields }, scriptErrors }: SeedResult): void {
  for (const text of scriptErrors) console.error(`seed ${seed}: ${text}`);
  console.log(JSON.stringify({ tick, ...fields, seed }));
}

/** A line for each ending, the commonest first. */
function summaryOf(ends: readonly End[]): string {
  const groups = [...new Set(ends.map(({ ending }) => ending))]
    .map((ending) => ends.filter((end) => end.ending === ending))
    .sort((a, b) => b.length - a.length);
  const lines = groups.map((group) => {
    const percent = Math.round((100 * group.length) / ends.length);
    const seconds = group.reduce((sum, { tick }) => sum + tick, 0) / group.length / TICKS_PER_SECOND;
    const figures = `${group.length}`.padStart(6) + `${percent}%`.padStart(6);
    return `${group[0].ending.padEnd(9)}${figures}  after ${Math.round(seconds)} s on average`;
  });
  return [`${ends.length} ${ends.length === 1 ? 'seed' : 'seeds'}:`, ...lines].join('\n');
}
