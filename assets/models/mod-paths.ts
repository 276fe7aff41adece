// Finds the files that a ship or a model names, and never leaves the mod.

import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep, win32 } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { nearMiss } from '../formats/near-miss.ts';
import { findInFolder, foldName, isFolder, listFolder, onDisk, statOf } from '../library/disk.ts';

/** How many of a mod's files are looked through for one that is not where it was said to be. */
const MOST_SEARCHED = 2000;
/** What a byte that is not UTF-8 becomes. A zip does not say which code page it has used in its place. */
const UNDECODED = '\ufffd';

/** A `.shp` file goes by its own name, whatever folders are written before it. */
export const shpNameOf = (path: string): string => foldName(win32.basename(path));

/** A file in `ships`, or in a folder of its own there, belongs to the mod above. Any other stands alone. */
export function modFolderOf(file: string): string {
  const ships = [dirname(file), dirname(dirname(file))].find((folder) =>
    /^ships$/i.test(basename(resolve(folder))),
  );
  return ships === undefined ? dirname(file) : join(ships, '..');
}

function leaves(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] === '..' || isAbsolute(way);
}

const outside = (from: string, path: string): DataError =>
  new DataError(from, `it names ${path}, which is outside its mod. Put the file beside it`);

/** Where `path`, as the file `from` names it, lies within the mod. The disk is not touched. */
export function wayWithin(mod: string, from: string, path: string): string {
  const target = resolve(dirname(from), path.replaceAll('\\', '/'));
  if (/^([\\/]|[a-z][a-z0-9+.-]*:)/i.test(path) || leaves(mod, target)) throw outside(from, path);
  return relative(mod, target).replaceAll(sep, '/');
}

/** Why a file was not found, or the way from `from` to one of that name or nearly, anywhere in the mod. */
function hintAt(mod: string, from: string, path: string): string {
  const found = [mod];
  for (let next = 0; next < found.length && found.length < MOST_SEARCHED; next++)
    found.push(...listFolder(found[next]).values());
  const files = found.filter((each) => !isFolder(each));
  if (/\P{ASCII}/u.test(path) && files.some((file) => relative(mod, file).includes(UNDECODED)))
    return ': the mod was zipped with names that are not UTF-8, as Windows Explorer writes them. Use names without accents';
  const name = nearMiss({ word: win32.basename(path), known: files.map((file) => basename(file)) });
  const file = files.find((each) => basename(each) === name);
  return file ? `; did you mean "${relative(dirname(from), file).replaceAll(sep, '/')}"?` : '';
}

/** The file itself, in any letter case. */
export function fileWithin(mod: string, from: string, path: string): string {
  const file = findInFolder(mod, wayWithin(mod, from, path));
  if (file === undefined || !statOf(file)?.isFile()) {
    throw new DataError(from, `it names ${path}, and there is no such file${hintAt(mod, from, path)}`);
  }
  if (onDisk(file, () => leaves(realpathSync(mod), realpathSync(file)))) throw outside(from, path);
  return file;
}
