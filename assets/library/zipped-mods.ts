/** A zipped mod is unpacked once into a cache, and read from there as a folder. */
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { readZip } from '../formats/zip.ts';
import {
  foldName,
  isFolder,
  isLitter,
  listFolder,
  onDisk,
  readLimited,
  readLimitedText,
  statOf,
} from './disk.ts';
import { attempt } from './memo.ts';

/** Beside each copy: the zip's path, and on a second line its size and time when it was unpacked. */
const ORIGIN_FILE = 'origin';
const ORIGIN_LIMIT_BYTES = 8192;
const KEY_DIGITS = 16;
/** A copy that has no origin may be one that another process is still writing. */
const ABANDONED_AFTER_MS = 3_600_000;

/** By each copy's folder: its zip, and how unpacking that went. */
const copies = new Map<string, { zip: string; origin: string; fault?: DataError }>();

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && !isFolder(path);
}

/** Rewrites a message so that it names each zip, where it named that zip's copy. */
export function namingZips(message: string): string {
  let named = message;
  for (const [folder, { zip }] of copies) named = named.replaceAll(folder, () => zip);
  return named;
}

/** The folder that holds what the zip holds now. It has the zip's name, `.zip` and all. */
export function unpackedFolder(zip: string, cacheDir: string): string {
  const key = createHash('sha256').update(resolve(zip)).digest('hex').slice(0, KEY_DIGITS);
  const folder = resolve(cacheDir, key, basename(zip));
  const { size, mtimeMs, ctimeMs } = onDisk(zip, () => statSync(zip));
  const origin = `${resolve(zip)}\n${size} ${mtimeMs} ${ctimeMs}`;
  const known = copies.get(folder);
  if (known?.origin === origin && known.fault) throw known.fault;
  if (known?.origin === origin && isFolder(folder)) return folder;

  const isCurrent = (): boolean => originOf(dirname(folder)) === origin && isFolder(folder);
  const failure = isCurrent() ? undefined : attempt(() => unpack(zip, folder, origin));
  // Another process may have got there first, which is as good.
  const fault = failure instanceof DataError && !isCurrent() ? failure : undefined;
  copies.set(folder, { zip, origin, fault });
  if (fault) throw fault;
  return folder;
}

/** Deletes the copies of zips that are gone, so that the cache holds one at most for each zip that there is. */
export function pruneUnpacked(cacheDir: string): void {
  for (const copy of listFolder(cacheDir).values()) {
    const origin = originOf(copy);
    const isStale = origin
      ? !statOf(origin.slice(0, origin.lastIndexOf('\n')))
      : Date.now() - (statOf(copy)?.mtimeMs ?? 0) > ABANDONED_AFTER_MS;
    // One that will not go costs only room, and is tried again next time.
    if (isStale) attempt(() => remove(copy));
  }
}

/** Reads all of a zip and keeps nothing. Throws a `DataError` if it would be refused as a mod. */
export function requireSoundZip(bytes: Uint8Array, place: string): void {
  for (const member of readZip(bytes, place)) member.read();
}

function originOf(copy: string): string | undefined {
  const text = attempt(() => readLimitedText(join(copy, ORIGIN_FILE), ORIGIN_LIMIT_BYTES));
  return text instanceof DataError ? undefined : text;
}

function remove(folder: string): void {
  onDisk(folder, () => rmSync(folder, { recursive: true, force: true }));
}

/** The copy appears whole or not at all. */
function unpack(zip: string, folder: string, origin: string): void {
  const members = readZip(readLimited(zip, LIMITS['bytes in a zip']), zip);
  const copy = dirname(folder);
  const draft = writing(zip, copy, () => {
    mkdirSync(dirname(copy), { recursive: true });
    return mkdtempSync(`${copy}-`);
  });
  try {
    const root = join(draft, basename(folder));
    const spell = firstSpellings();
    writing(zip, copy, () => mkdirSync(root));
    for (const { path, read } of members.filter((member) => !member.path.some(isLitter))) {
      const file = join(root, spell(path));
      const bytes = read();
      writing([zip, ...path].join('/'), copy, () => {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, bytes);
      });
    }
    writing(zip, copy, () => {
      writeFileSync(join(draft, ORIGIN_FILE), origin);
      remove(copy);
      renameSync(draft, copy);
    });
  } finally {
    remove(draft);
  }
}

function writing<Result>(place: string, copy: string, work: () => Result): Result {
  const result = attempt(() => onDisk(copy, work));
  if (result instanceof DataError)
    throw new DataError(place, `it could not be unpacked into ${dirname(copy)}: ${result.reason}`);
  return result;
}

/** `Ships/a.yaml` and `ships/b.yaml` go into one folder, on every kind of disk. */
function firstSpellings(): (path: readonly string[]) => string {
  const spellings = new Map<string, string>();
  return (path) =>
    path.reduce((parent, name) => {
      const spelt = join(parent, name);
      const first = spellings.get(foldName(spelt)) ?? spelt;
      spellings.set(foldName(spelt), first);
      return first;
    }, '');
}
