// Finds all that is wrong with a mod, or with a folder of mods.

import { dirname, resolve } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { compileScripts } from '../../sim/weapons/language/compiler.ts';
import { faultOf, type Problem, problemAt } from '../formats/problem.ts';
import { modItemsOf, needsImport } from '../install/check.ts';
import { findInstall, isInstall } from '../install/locate.ts';
import { findInFolder, isFolder, listFolder } from '../library/disk.ts';
import { Layer } from '../library/layer.ts';
import type { Library } from '../library/library.ts';
import { attempt } from '../library/memo.ts';
import { described, manifestProblems } from '../library/mod-manifest.ts';
import {
  everyPathOf,
  hasManifest,
  isNamedMods,
  type ModPackage,
  packagesAt,
} from '../library/mod-packages.ts';
import { CAMPAIGNS_FOLDER, isMod, isWrapper, pathsOfMod, textFilesOf, unusedIn } from '../library/mods.ts';
import { readSortie } from '../library/sorties.ts';
import { NOT_A_SCRIPT, readWeaponScripts } from '../library/weapons.ts';
import { isZip, namingZips } from '../library/zipped-mods.ts';
import { checkCampaign } from './check-campaign.ts';
import { checkDefinitions } from './check-definitions.ts';
import { checkSortie } from './check-sortie.ts';
import { orItsFault } from './or-its-fault.ts';

/** `library` has the mod among its own. */
type ModCheck = (mod: string, library: Library) => Problem[];

const sorties: ModCheck = (mod, library) =>
  textFilesOf(mod, 'sorties').flatMap((file) => orItsFault(() => checkSortie(readSortie(file), library)));

const campaigns: ModCheck = (mod, library) =>
  [...listFolder(findInFolder(mod, CAMPAIGNS_FOLDER)).values()]
    .filter(isFolder)
    .flatMap((folder) => checkCampaign(folder, library));

const weaponScripts: ModCheck = (mod, library) => {
  const own = textFilesOf(mod, 'weapons').map(({ file }) => file);
  if (own.length === 0) return [];
  const problems: Problem[] = [];
  const scripts = readWeaponScripts(library, ({ place, reason }) =>
    problems.push(problemAt(place, reason, reason === NOT_A_SCRIPT ? 'warning' : 'fault')),
  );
  for (const warning of compileScripts(scripts).warnings) {
    const [place, message] = warning.split(/(?<=:\d+:\d+): /);
    problems.push(problemAt(place, message, 'warning'));
  }
  return problems.filter(({ file }) => own.includes(file));
};

/** Models, pictures, sounds, tables and the original's missions. */
const dataFiles: ModCheck = (mod) =>
  modItemsOf(Layer.ofMod(mod)).flatMap(([, read]) => {
    const item = attempt(read);
    return item instanceof DataError ? faultOf(item) : [];
  });

const unusedFiles: ModCheck = (mod, library) =>
  unusedIn(mod, everyPathOf(library.mods), library.gameHasPicture).map((message) =>
    problemAt(mod, message.slice(`${mod}: `.length), 'warning'),
  );

/** A new kind of file in a mod adds its check here. */
const MOD_CHECKS: ModCheck[] = [checkDefinitions, sorties, campaigns, weaponScripts, dataFiles, unusedFiles];

/** @param library It must have `path` among its `firstMods`, since a mod's files may need one another. */
export function checkMod(path: string, library: Library): Problem[] {
  return packagesAt(path, library.options.unpackDir)
    .reverse()
    .flatMap((mod) => checkPackage(mod, library));
}

/** @param library It must have the mod switched on. */
export function checkPackage(mod: ModPackage, library: Library): Problem[] {
  if (mod.fault) return [faultOf(mod.fault)];
  const ofFiles = mod.paths
    .toReversed()
    .flatMap((path) => MOD_CHECKS.flatMap((check) => orItsFault(() => check(path, library))));
  const problems = [...manifestProblems(described(mod), library.mods.map(described)), ...ofFiles].map(
    (problem) => ({ ...problem, file: namingZips(problem.file), message: namingZips(problem.message) }),
  );
  // A broken archive fails each check in the same way.
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

/** Any other path in or around an install stands for that install. */
export function isModPath(path: string): boolean {
  const full = resolve(path);
  if (isZip(full) || hasManifest(full)) return true;
  if (isInstall(full) || needsImport(full)) return false;
  if (!isFolder(full) && !/\.hog$/i.test(full)) return false;
  if ([full, dirname(full)].some(isNamedMods)) return true;
  const inside = [...listFolder(full)].filter((entry) => isMod(entry) || isZip(entry[1]));
  const paths = [full, ...inside.flatMap(([, mod]) => pathsOfMod(mod))];
  return findInstall(path) === undefined && paths.some((mod) => !isFolder(mod) || !isWrapper(mod));
}
