/** Makes an install from a disc, as the original's installer would if it still ran. */
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DataError } from '../../sim/data-error.ts';
import { diskError, isFolder, isLitter, listFolder, onDisk, statOf } from '../library/disk.ts';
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

/** The files are unpacked into a hidden folder and renamed into place once they are all there. */
export async function importDiscs(options: ImportOptions): Promise<void> {
  const target = followLink(resolve(options.target));
  requireEmpty(target);
  // The target and its parents are made last, so that a failure leaves none of them behind.
  let nearest = target;
  while (!statOf(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);

  await withUnpackedDisc(options, nearest, (folder, place) => {
    const fault = attempt(() => Layer.ofInstall(folder).requireEssentials());
    if (fault instanceof DataError) throw new DataError(join(place, basename(fault.place)), fault.reason);
    requireEmpty(target);
    onDisk(target, () => moveInto(target, folder));
  });
  options.onProgress?.({ step: 'Done', fraction: 1 });
}

/** A link may lead to a folder that is yet to be made. */
function followLink(path: string): string {
  return onDisk(path, () => {
    const dangles = !statOf(path) && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return dangles ? resolve(realpathSync(dirname(path)), readlinkSync(path)) : path;
  });
}

function requireEmpty(target: string): void {
  if (!statOf(target)) return;
  if (isFolder(target) && onDisk(target, () => readdirSync(target)).every(isLitter)) return;
  throw new DataError(target, 'something is already there. Choose a new or empty folder');
}

/** A folder that exists is filled and not replaced: it may be a link, a drive or where the player's shell stands. */
function moveInto(target: string, folder: string): void {
  if (isFolder(target)) {
    for (const path of listFolder(folder).values()) renameSync(path, join(target, basename(path)));
  } else {
    mkdirSync(dirname(target), { recursive: true });
    renameSync(folder, target);
  }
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
    return await use(folder, place);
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
