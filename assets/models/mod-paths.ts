// Finds the files that a ship or a model names, and never leaves the mod.

import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { findInFolder, onDisk, statOf } from '../library/disk.ts';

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

/** The file itself, in any letter case. */
export function fileWithin(mod: string, from: string, path: string): string {
  const file = findInFolder(mod, wayWithin(mod, from, path).toLowerCase());
  if (file === undefined || !statOf(file)?.isFile())
    throw new DataError(from, `it names ${path}, and there is no such file`);
  if (onDisk(file, () => leaves(realpathSync(mod), realpathSync(file)))) throw outside(from, path);
  return file;
}
