/** The slow part of an import, which runs on a worker. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { requireWithin } from '../formats/limits.ts';
import { fileSource } from '../library/disk.ts';
import { CABINET, type Disc, openDisc } from './discs.ts';
import { listArchive, unpackArchive } from './seven-zip.ts';
import type { ImportProgress } from './types.ts';

/** Copying the cabinet off an image is quick beside expanding it. */
const COPYING_SHARE = 0.15;
const PROGRESS_STEPS = 200;

type Report = (progress: ImportProgress) => void;

/**
 * Expands the cabinet of the first source that has one, and returns the folder in `staging` that
 * holds its files. The rest of the discs is films and the campaign, which the game does not use.
 */
export async function unpackCabinet(
  sources: readonly string[],
  staging: string,
  report: Report,
): Promise<{ folder: string; place: string }> {
  for (const disc of sources.map(openDisc)) {
    const cabinet = disc?.format === 'iso' ? await copyCabinet(disc, staging, report) : disc;
    if (!cabinet) continue;
    const { place, size } = cabinet.source;
    const entries = await listArchive(cabinet);
    requireWithin(place, 'files in a cabinet', entries.length);
    requireWithin(
      place,
      'bytes in a cabinet',
      entries.reduce((sum, entry) => sum + entry.size, 0),
    );
    const folder = join(staging, 'files');
    mkdirSync(folder);
    await unpackArchive(
      cabinet,
      folder,
      progressOf('Unpacking LANCER.CAB', size, [cabinet === disc ? 0 : COPYING_SHARE, 1], report),
    );
    return { folder, place };
  }
  throw new DataError(
    sources.join(', '),
    'there is no LANCER.CAB here. It is on disc 1, which is the only disc needed',
  );
}

async function copyCabinet(image: Disc, staging: string, report: Report): Promise<Disc | undefined> {
  const entry = (await listArchive(image)).find(({ path }) => path.toLowerCase() === CABINET);
  if (!entry) return undefined;
  await unpackArchive(
    image,
    staging,
    progressOf('Reading the disc', entry.size, [0, COPYING_SHARE], report),
    entry.path,
  );
  return {
    format: 'cab',
    source: { ...fileSource(join(staging, entry.path)), place: `${image.source.place}: ${entry.path}` },
  };
}

function progressOf(
  step: string,
  size: number,
  [from, to]: [number, number],
  report: Report,
): (bytes: number) => void {
  let reported = -1;
  return (bytes) => {
    const steps = Math.floor(PROGRESS_STEPS * Math.min(1, bytes / (size || 1)));
    if (steps > reported) report({ step, fraction: from + ((to - from) * steps) / PROGRESS_STEPS });
    reported = steps;
  };
}
