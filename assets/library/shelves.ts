/** Where an install and a mod keep their files. */
import { join } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import type { ByteSource } from '../formats/bytes.ts';
import { readHog } from '../formats/hog.ts';
import { LANGUAGE_FILES, REPORT_FILES } from '../formats/language.ts';
import { requireWithin } from '../formats/limits.ts';
import { expandRefPack, isRefPacked } from '../formats/refpack.ts';
import { fileSource, findInFolder, listFiles, listFolder } from './disk.ts';

export interface DataFile {
  place: string;
  /** The whole file, expanded. */
  read(): Uint8Array;
  /** A file on its own, and not in an archive, can be read a piece at a time. */
  open?(): ByteSource;
}

/** Files by lower-case name. */
export type Shelf = ReadonlyMap<string, DataFile>;

/** Where an install keeps each shelf. */
export const SHELF_PATHS = {
  resources: 'resource.hog',
  speech: 'ms_speech/msspeech.hog',
  faces: 'pilots/pilots.hog',
  music: 'music',
} as const;
export type ShelfName = keyof typeof SHELF_PATHS;

export const TEXTURE_CACHE = 'tcachehw.dat';
export const STAT_FILES = {
  ships: 'shipstats.bin',
  guns: 'gunstats.bin',
  missiles: 'missilestats.bin',
  pilots: 'pilotstats.bin',
} as const;

/** The original reads these from the install's folder, though the archive has the stats too. */
export const LOOSE_RESOURCES: readonly string[] = [
  TEXTURE_CACHE,
  ...Object.values(STAT_FILES),
  ...LANGUAGE_FILES,
  ...REPORT_FILES,
];
/** A mission in this folder takes the place of the archive's. */
const LOOSE_MISSIONS = 'missions';

export class MissingError extends DataError {
  constructor(folder: string, path: string) {
    super(join(folder, path), 'missing');
  }
}

export function installShelf(folder: string, name: ShelfName): Shelf {
  const path = findInFolder(folder, SHELF_PATHS[name]);
  if (!path) throw new MissingError(folder, SHELF_PATHS[name]);
  if (name === 'music') return folderShelf(path);
  const shelf = archiveShelf(path);
  if (name === 'resources') {
    for (const [file, loosePath] of listFolder(folder)) {
      if (LOOSE_RESOURCES.includes(file)) shelf.set(file, looseFile(loosePath));
    }
    for (const [file, loosePath] of listFolder(findInFolder(folder, LOOSE_MISSIONS))) {
      if (file.endsWith('.dte')) shelf.set(file, looseFile(loosePath));
    }
  }
  return shelf;
}

/** Of two members with one name, the first counts. */
export function archiveShelf(path: string): Map<string, DataFile> {
  const shelf = new Map<string, DataFile>();
  for (const member of readHog(fileSource(path))) {
    const name = member.name.toLowerCase();
    if (!shelf.has(name)) shelf.set(name, member);
  }
  return shelf;
}

export function folderShelf(folder: string): Shelf {
  return new Map([...listFiles(folder)].map(([name, path]) => [name, looseFile(path)]));
}

/** A file that was copied out of an archive as it was stored is expanded like a member. */
function looseFile(path: string): DataFile {
  const read = (): Uint8Array => {
    const source = fileSource(path);
    requireWithin(path, 'bytes in a file', source.size);
    const bytes = source.read(0, source.size);
    return isRefPacked(bytes) ? expandRefPack(bytes, path) : bytes;
  };
  return { place: path, read, open: () => fileSource(path) };
}
