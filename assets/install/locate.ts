/** Finds an install from whatever path the player has in mind. */
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { listFolder, onDisk, statOf } from '../library/disk.ts';
import { SHELF_PATHS, TEXTURE_CACHE } from '../library/shelves.ts';

/** As deep as `Program Files/Microsoft Games/StarLancer`. */
const DEEPEST_SEARCH = 3;
/** Keeps a search from a home folder or a drive's root to a moment. */
const MOST_ENTRIES_SEARCHED = 5000;

/** Either file marks an install, so that the lack of the other can be reported by name. */
export function isInstall(folder: string): boolean {
  const entries = listFolder(folder);
  return entries.has(SHELF_PATHS.resources) || entries.has(TEXTURE_CACHE);
}

/** The install at, around or within `path`, which may also be one of its files. */
export function findInstall(path: string): string | undefined {
  const start = resolve(path);
  onDisk(path, () => statSync(start));
  for (let folder = start; ; folder = dirname(folder)) {
    if (isInstall(folder)) return folder;
    if (dirname(folder) === folder) return searchWithin(start);
  }
}

export function locateInstall(path: string): string {
  const folder = findInstall(path);
  if (folder) return folder;
  throw new DataError(
    path,
    `no StarLancer install is here: there is no ${SHELF_PATHS.resources} in or around it. For a disc, run mayday import`,
  );
}

/** The nearest wins, and of equally near ones the one named after the game. */
function searchWithin(start: string): string | undefined {
  let level = [start];
  let allowance = MOST_ENTRIES_SEARCHED;
  for (let depth = 0; depth < DEEPEST_SEARCH; depth++) {
    const entries = level.flatMap((folder) => [...listFolder(folder)]);
    const isNamed = ([name]: [string, string]): number => Number(/lancer|games/.test(name));
    level = entries
      .sort((a, b) => isNamed(b) - isNamed(a))
      .slice(0, allowance)
      .map(([, entry]) => entry)
      .filter((entry) => statOf(entry)?.isDirectory());
    allowance = Math.max(0, allowance - entries.length);
    const found = level.find(isInstall);
    if (found) return found;
  }
  return undefined;
}
