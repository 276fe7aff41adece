// Finds the files that a ship or a model names, and never leaves the mod.

import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep, win32 } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { nearMiss } from '../formats/near-miss.ts';
import { findInFolder, isFolder, listFolder, onDisk, statOf } from '../library/disk.ts';

/** How many of a mod's files are looked through for one that is not where it was said to be. */
const MOST_SEARCHED = 2000;

/** A `.shp` file goes by its own name, whatever folders are written before it. */
export const shpNameOf = (path: string): string => win32.basename(path).toLowerCase();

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

/** The way from `from` to a file of that name or nearly, anywhere in the mod. */
function pathMeant(mod: string, from: string, path: string): string | undefined {
  const found = [mod];
  for (let next = 0; next < found.length && found.length < MOST_SEARCHED; next++)
    found.push(...listFolder(found[next]).values());
  const files = found.filter((each) => !isFolder(each));
  const name = nearMiss({ word: win32.basename(path), known: files.map((file) => basename(file)) });
  const file = files.find((each) => basename(each) === name);
  return file && relative(dirname(from), file).replaceAll(sep, '/');
}

/** The file itself, in any letter case. */
export function fileWithin(mod: string, from: string, path: string): string {
  const file = findInFolder(mod, wayWithin(mod, from, path).toLowerCase());
  if (file === undefined || !statOf(file)?.isFile()) {
    const meant = pathMeant(mod, from, path);
    const hint = meant === undefined ? '' : `; did you mean "${meant}"?`;
    throw new DataError(from, `it names ${path}, and there is no such file${hint}`);
  }
  if (onDisk(file, () => leaves(realpathSync(mod), realpathSync(file)))) throw outside(from, path);
  return file;
}
