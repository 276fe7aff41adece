/** Reading a player's folders: in any letter case, and with errors that name the file. Nothing here writes. */
import {
  closeSync,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  type Stats,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { DataError } from '../../sim/data-error.ts';
import type { ByteSource } from '../formats/bytes.ts';

/** Turns a failure of the disk into a `DataError` about `path`, and leaves any other error as it is. */
export function diskError(path: string, error: unknown): unknown {
  const description = getSystemErrorMap().get((error as NodeJS.ErrnoException)?.errno ?? 0)?.[1];
  return description ? new DataError(path, description) : error;
}

export function onDisk<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw diskError(path, error);
  }
}

/** Follows links. Undefined for what is not there, or is out of reach. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A shell leaves `~` as it is after `=` or in quotes, and a text field has no shell at all. */
export function expandHome(typed: string): string {
  return typed.replace(/^~(?=$|[\\/])/, () => homedir());
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

const LITTER =
  /^(\..*|.*~|(eh)?thumbs\.db|desktop\.ini|__macosx|icon\r|lost\+found|\$recycle\.bin|system volume information)$/i;

/** Whether a name is one that systems, editors and zip tools leave in a folder unasked, such as `._a.mayday`. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** What two spellings of one file's name have in common. A Mac writes an accent apart from its letter. */
export function foldName(name: string): string {
  return name.toLowerCase().normalize();
}

/** Each entry's path by its folded name, in that order. Litter is left out, and so is all of a folder that cannot be listed. */
export function listFolder(folder: string | undefined): Map<string, string> {
  return listWhere(folder, () => true);
}

/** As `listFolder`, with only the files and the links to files. */
export function listFiles(folder: string): Map<string, string> {
  return listWhere(
    folder,
    (entry, path) => (entry.isSymbolicLink() ? statOf(path) : entry)?.isFile() ?? false,
  );
}

function listWhere(
  folder: string | undefined,
  keep: (entry: Dirent, path: string) => boolean,
): Map<string, string> {
  if (folder === undefined) return new Map();
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
      const path = join(folder, entry.name);
      return !isLitter(entry.name) && keep(entry, path) ? [[foldName(entry.name), path]] : [];
    });
    return new Map(entries.sort(([a], [b]) => Number(a > b) - Number(a < b)));
  } catch {
    return new Map();
  }
}

/** What lies at a path such as `ms_speech/msspeech.hog`, however the disk spells it. */
export function findInFolder(folder: string, path: string): string | undefined {
  return foldName(path)
    .split('/')
    .reduce<string | undefined>((parent, name) => listFolder(parent).get(name), folder);
}

/** Holds no handle between reads, so the player can move or unplug the folder at any time. */
export function fileSource(path: string): ByteSource {
  const stats = onDisk(path, () => statSync(path));
  if (!stats.isFile()) throw new DataError(path, 'not a file');
  const read = (offset: number, length: number): Uint8Array => {
    const bytes = new Uint8Array(length);
    const handle = openSync(path, 'r');
    try {
      for (let done = 0; done < length; ) {
        const count = readSync(handle, bytes, done, length - done, offset + done);
        if (count === 0) throw new DataError(path, 'the file shrank while it was in use');
        done += count;
      }
    } finally {
      closeSync(handle);
    }
    return bytes;
  };
  return {
    place: path,
    size: stats.size,
    read: (offset, length) => onDisk(path, () => read(offset, length)),
  };
}

export function requireAtMost(place: string, bytes: number, limitBytes: number): void {
  if (bytes > limitBytes)
    throw new DataError(place, `it is too large: it may hold at most ${limitBytes} bytes`);
}

/** Reads a file whole. One past the limit is refused unread. */
export function readLimited(path: string, limitBytes: number): Uint8Array {
  return onDisk(path, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new DataError(path, 'it is a folder');
    requireAtMost(path, stats.size, limitBytes);
    return readFileSync(path);
  });
}

export function readLimitedText(path: string, limitBytes: number): string {
  return decodeText(path, readLimited(path, limitBytes));
}

export function decodeText(place: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new DataError(place, 'it is not UTF-8 text. Save it again with UTF-8 as its encoding');
  }
}
