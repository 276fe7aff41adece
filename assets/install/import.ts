/** Makes an install from a disc, as the original's installer would if it still ran. */
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DataError } from '../../sim/data-error.ts';
import { diskError, listFolder, onDisk, statOf } from '../library/disk.ts';
import { Layer } from '../library/layer.ts';
import { attempt } from '../library/memo.ts';
import { packagePath } from '../package-files.ts';
import type { UnpackJob, UnpackNews } from './import-worker.ts';
import type { ImportProgress } from './types.ts';

const STAGING_PREFIX = '.mayday-import-';

export interface ImportOptions {
  /** Mounted discs, disc images or cabinets, in any order. */
  sources: readonly string[];
  /** A folder that does not exist yet, or an empty one. */
  target: string;
  onProgress?(progress: ImportProgress): void;
  signal?: AbortSignal;
}

/** The files are unpacked beside the target and renamed into place, so it appears whole or not at all. */
export async function importDiscs(options: ImportOptions): Promise<void> {
  const target = resolve(options.target);
  const existing = statOf(target);
  if (existing && (!existing.isDirectory() || onDisk(target, () => readdirSync(target)).length > 0)) {
    throw new DataError(target, 'something is already there. Choose a new or empty folder');
  }
  // The target's parents are made last, so that a failure leaves none of them behind.
  let nearest = dirname(target);
  while (!statOf(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);

  await withUnpackedDisc(options, nearest, (folder, place) => {
    const fault = attempt(() => Layer.ofInstall(folder).requireEssentials());
    if (fault instanceof DataError) throw new DataError(join(place, basename(fault.place)), fault.reason);
    onDisk(target, () => {
      mkdirSync(dirname(target), { recursive: true });
      if (existing) rmdirSync(target);
      renameSync(folder, target);
    });
  });
  options.onProgress?.({ step: 'Done', fraction: 1 });
}

/** Unpacks into a hidden folder in `parent`, which is gone again once `use` has finished with it. */
export async function withUnpackedDisc<Result>(
  { sources, onProgress, signal }: Omit<ImportOptions, 'target'>,
  parent: string,
  use: (folder: string, place: string) => Result | Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  await removeAbandoned(parent);
  const staging = onDisk(parent, () => mkdtempSync(join(parent, `${STAGING_PREFIX}${process.pid}-`)));
  const worker = new Worker(packagePath('dist/import-worker.js'), {
    workerData: { sources, staging } satisfies UnpackJob,
  });
  try {
    const { folder, place } = await new Promise<{ folder: string; place: string }>((done, fail) => {
      if (signal?.aborted) fail(signal.reason);
      signal?.addEventListener('abort', () => fail(signal.reason), { once: true });
      worker.on('error', (error) => fail(diskError(staging, error)));
      worker.on('message', (news: UnpackNews) => {
        if (news.kind === 'progress') onProgress?.(news.progress);
        else if (news.kind === 'done') done(news);
        else fail(new DataError(news.place, news.reason));
      });
    });
    // The original's cabinet keeps everything in a folder named CAB.
    return await use(listFolder(folder).get('cab') ?? folder, place);
  } finally {
    await worker.terminate();
    await rm(staging, { recursive: true, force: true });
  }
}

/** What an import left when its process was killed outright, or the power went. */
async function removeAbandoned(parent: string): Promise<void> {
  for (const name of onDisk(parent, () => readdirSync(parent))) {
    const owner = name.startsWith(STAGING_PREFIX)
      ? Number.parseInt(name.slice(STAGING_PREFIX.length), 10)
      : Number.NaN;
    // Another user's leftovers may be out of reach, which is no reason to stop.
    if (owner > 0 && !isRunning(owner)) await rm(join(parent, name), { recursive: true }).catch(() => {});
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
