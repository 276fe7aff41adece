/** Lists the mods as a player sees them, each one thing to switch on or off and to put in order. */
import { basename, dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { DataError } from '../../sim/data-error.ts';
import { foldName, isFolder, listFolder } from './disk.ts';
import { attempt } from './memo.ts';
import { isMod, isWrapper, MANIFESTS, pathsOfMod } from './mods.ts';
import { isZip, unpackedFolder } from './zipped-mods.ts';

export interface ModPackage {
  /** What the player's choices call it: its file's name in lower case, after `install/` for an install's. */
  id: string;
  /** The folder, `.hog` or `.zip`. */
  source: string;
  /** The folders and `.hog` archives that are read for it, the one that wins first. */
  paths: string[];
  /** Whether it is the files that lie in a `mods` folder itself. */
  loose: boolean;
  on: boolean;
  /** Why a zip was refused. */
  fault?: DataError;
}

/** What the player chose on the Mods screen, by each mod's `id`. */
export interface ModChoices {
  /** The winner first. A mod that is not listed is new, and goes before them all. */
  order: readonly string[];
  off: readonly string[];
}

export interface ModPlaces {
  /** Mods, or folders of mods, that are on and win whatever the player chose. */
  firstMods?: readonly string[];
  /** Folders that hold mods, the first winning. The install's own `mods` comes after them. */
  modDirs?: readonly string[];
  modChoices?: ModChoices;
  /** Where zips are unpacked. Without it, in the system's place for caches. */
  unpackDir?: string;
}

function named(source: string): ModPackage {
  const id = foldName(basename(resolve(source)));
  return { id, source, paths: [source], loose: false, on: true };
}

function opened(
  source: string,
  unpackDir = resolve(envPaths('Mayday', { suffix: '' }).cache, 'mods'),
): ModPackage {
  const folder = isZip(source) ? attempt(() => unpackedFolder(source, unpackDir)) : source;
  if (folder instanceof DataError) return { ...named(source), paths: [], fault: folder };
  return { ...named(source), paths: pathsOfMod(folder) };
}

/**
 * The mods in a `mods` folder, the one that wins first: each archive and folder from the last name to the
 * first, the files that lie in `mods` itself, and then the zips. So a copy that someone has unpacked and edited
 * wins over the zip that it came from.
 */
export function packagesIn(modsFolder: string, unpackDir?: string): ModPackage[] {
  if (!isFolder(modsFolder)) return [];
  const entries = [...listFolder(modsFolder)].reverse();
  return [
    ...entries.filter(isMod).map(([, source]) => opened(source, unpackDir)),
    { ...named(modsFolder), loose: true },
    ...entries.filter(([, source]) => isZip(source)).map(([, source]) => opened(source, unpackDir)),
  ];
}

export const isNamedMods = (folder: string): boolean => basename(folder).toLowerCase() === 'mods';

export const hasManifest = (folder: string): boolean =>
  MANIFESTS.some((name) => listFolder(folder).has(name));

/** What a path that someone gives stands for: one mod, read as it would be in `mods`, or a folder of mods. */
export function packagesAt(path: string, unpackDir?: string): ModPackage[] {
  const full = resolve(path);
  const isOneMod = !isFolder(full) || isNamedMods(dirname(full)) || hasManifest(full) || !isWrapper(full);
  return isOneMod && !isNamedMods(full) ? [opened(path, unpackDir)] : packagesIn(path, unpackDir);
}

/** Every mod as the disk has it now, on or off, the one that wins first. */
export function findMods(places: ModPlaces, installMods?: string): ModPackage[] {
  const { firstMods = [], modDirs = [], modChoices: { order = [], off = [] } = {}, unpackDir } = places;
  const within = (folders: readonly string[]): ModPackage[] =>
    folders.flatMap((folder) => packagesIn(folder, unpackDir));
  const ofInstall = within(installMods ? [installMods] : []).map((mod) => ({
    ...mod,
    id: `install/${mod.id}`,
  }));
  // Loose files are the last resort, until the player says otherwise.
  const rank = ({ id, loose }: ModPackage): number =>
    loose && order.length > 0 && !order.includes(id) ? order.length : order.indexOf(id);
  const chosen = [...within(modDirs), ...ofInstall]
    .map((mod) => ({ ...mod, on: !off.includes(mod.id) }))
    .sort((a, b) => rank(a) - rank(b));
  const first = firstMods.flatMap((path) => packagesAt(path, unpackDir));
  const taken = new Set(first.map(({ source }) => resolve(source)));
  return [...first, ...chosen.filter(({ source }) => !taken.has(resolve(source)))];
}

/** What is a mod or part of one, and so no stray file of the folder that it lies in. */
export function everyPathOf(mods: readonly ModPackage[]): string[] {
  return mods.flatMap(({ source, paths }) => [source, ...paths]);
}
