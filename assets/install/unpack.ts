/** The slow part of an import, which runs on a worker. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { requireSize, viewOf } from '../formats/bytes.ts';
import { LANGUAGE_FILES, REPORT_FILES } from '../formats/language.ts';
import { requireWithin } from '../formats/limits.ts';
import { fileSource, findInFolder, listFolder, readLimited, statOf } from '../library/disk.ts';
import { CABINET, type Disc, openDisc } from './discs.ts';
import { listArchive, unpackArchive } from './seven-zip.ts';
import type { ImportProgress } from './types.ts';

/** Copying the cabinet off an image is quick beside expanding it. */
const COPYING_SHARE = 0.15;
const PROGRESS_STEPS = 200;
/** Where a cabinet's header gives its size. */
const CABINET_SIZE_AT = 8;
const TEXT_FOLDER = 'game/cab';
const TEXT_FILES = [...LANGUAGE_FILES, ...REPORT_FILES];
/** The largest known module has about 600 KB. */
const MOST_TEXT_BYTES = 16 * 1024 * 1024;

type Report = (progress: ImportProgress) => void;

/**
 * Expands the cabinet of the first source that has one, and returns the folder in `staging` that
 * holds its files and the disc's text. The rest of the discs is films, which the game does not play.
 */
export async function unpackCabinet(
  sources: readonly string[],
  staging: string,
  report: Report,
): Promise<{ folder: string; place: string }> {
  for (const disc of sources.map(openDisc)) {
    if (!disc) continue;
    const cabinet = disc.format === 'iso' ? await copyCabinet(disc, staging, report) : disc;
    if (!cabinet) continue;
    await checkCabinet(cabinet);
    const { place, size } = cabinet.source;
    const folder = join(staging, 'files');
    mkdirSync(folder);
    const onRead = progressOf(
      'Unpacking LANCER.CAB',
      size,
      [cabinet === disc ? 0 : COPYING_SHARE, 1],
      report,
    );
    const { fault } = await unpackArchive(cabinet, { folder, onRead });
    if (fault) throw fault;
    // The original's cabinet keeps everything in a folder named CAB.
    const install = listFolder(folder).get('cab') ?? folder;
    await copyText(disc, staging, install);
    return { folder: install, place };
  }
  throw new DataError(
    sources.join(', '),
    'there is no LANCER.CAB here. It is on disc 1, which is the only disc needed',
  );
}

/** A damaged image will do so long as all of its cabinet is there: the cabinet has checksums. */
async function copyCabinet(image: Disc, folder: string, report: Report): Promise<Disc | undefined> {
  const listing = await listArchive(image);
  const entry = listing.entries.find(({ path }) => path.toLowerCase() === CABINET);
  if (!entry && listing.fault) throw listing.fault;
  if (!entry) return undefined;

  const onRead = progressOf('Reading the disc', entry.size, [0, COPYING_SHARE], report);
  const { fault } = await unpackArchive(image, { folder, only: entry.path, onRead });
  const copy = join(folder, entry.path);
  if (fault && statOf(copy)?.size !== entry.size) throw fault;
  return { format: 'cab', source: { ...fileSource(copy), place: `${image.source.place}: ${entry.path}` } };
}

/** The modules of strings lie beside the cabinet, so that each language's disc can have its own. */
async function copyText(disc: Disc, staging: string, install: string): Promise<void> {
  if (disc.format === 'iso') {
    for (const { path } of (await listArchive(disc)).entries) {
      if (!TEXT_FILES.some((name) => path.toLowerCase() === `${TEXT_FOLDER}/${name}`)) continue;
      const { fault } = await unpackArchive(disc, { folder: staging, only: path, onRead: () => {} });
      if (fault) throw fault;
    }
  }
  const root = disc.format === 'iso' ? staging : dirname(disc.source.place);
  for (const [name, path] of listFolder(findInFolder(root, TEXT_FOLDER))) {
    if (!TEXT_FILES.includes(name)) continue;
    // Copying would keep a disc's read-only mode.
    const target = listFolder(install).get(name) ?? join(install, basename(path));
    writeFileSync(target, readLimited(path, MOST_TEXT_BYTES));
  }
}

async function checkCabinet(cabinet: Disc): Promise<void> {
  const { place, size, read } = cabinet.source;
  requireSize(place, size, CABINET_SIZE_AT + 4, 'a cabinet header');
  requireSize(place, size, viewOf(read(CABINET_SIZE_AT, 4)).getUint32(0, true), 'the whole cabinet');
  const { entries, fault } = await listArchive(cabinet);
  if (fault) throw fault;
  requireWithin(place, 'files in a cabinet', entries.length);
  requireWithin(
    place,
    'bytes in a cabinet',
    entries.reduce((sum, entry) => sum + entry.size, 0),
  );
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
