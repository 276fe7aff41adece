/** Finds the mods in a `mods` folder, their sorties and weapon scripts, and what in them is of no use. */
import { basename, join, posix, relative } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import type { Definitions } from '../definitions/definitions.ts';
import {
  decodeText,
  findInFolder,
  isFolder,
  isLitter,
  listFolder,
  readLimitedText,
  requireAtMost,
} from './disk.ts';
import { attempt } from './memo.ts';
import { archiveShelf, LOOSE_RESOURCES } from './shelves.ts';
import { nameAFew } from './words.ts';

/** The folders that a mod may have, and the files that each takes. */
const MOD_FOLDERS = {
  sorties: /\.ya?ml$/,
  ships: /\.ya?ml$/,
  guns: /\.ya?ml$/,
  missiles: /\.ya?ml$/,
  pilots: /\.ya?ml$/,
  // Notepad adds `.txt` to whatever name it is given.
  weapons: /\.(weapon|txt)$/,
};
type ModFolder = keyof typeof MOD_FOLDERS;
/** A YAML file that an archive holds without its folder can only be taken for one kind. */
const KEPT_WITHOUT_FOLDER: readonly ModFolder[] = ['sorties', 'weapons'];
/** It holds a folder for each campaign. */
export const CAMPAIGNS_FOLDER = 'campaigns';

/** Of these the first counts. The last is OpenReliant's. */
export const MANIFESTS = ['mod.yaml', 'mod.yml', 'mod.ini'];

export const PICTURE = /\.(png|tga|jpe?g|webp)$/;
const MODEL_OR_SOUND = /\.(shp|dte|fat|fm8|wav|ut|ogg|opus|mp3|flac)$/;
/** A glTF model, and what it may name. */
const MODEL_FILE = /\.(glb|gltf|bin|png|jpe?g|webp)$/i;
export const DISPLAY_ART = /^(hudhard\.spr|blufont\.fnt)$/;
/** A radio line may have no extension, as in an install: `ejt_015`. */
export const BARE_LINE = /^[^.]*\d$/;
/** A mod's notes are for people, so it is no news that the game does not read them. */
const NOTES = /^(read_?me|licen[cs]e|copying|credits|changelog)\b/;
/** Unzipping leaves a mod one folder too deep, and two if it was zipped with its `mods` folder. */
const MOST_WRAPPERS = 2;
/** How far down a stray file is looked for. A link may lead round in a circle. */
const MOST_FOLDERS_DOWN = 3;

/** What finding sorties and weapon scripts needs of the library. */
export interface ModSources {
  /** Each mod's folder or archive, the one that wins first. */
  readonly modPaths?: readonly string[];
  /** Without these, a sortie can name only the game's own ships, missiles and pilots. */
  readonly definitions?: Definitions;
  warn?(message: string): void;
}

export interface TextFile {
  /** An archive's member is named as if the archive were a folder. */
  file: string;
  read(limitBytes: number): string;
}

const isModFolder = (name: string): name is ModFolder => Object.hasOwn(MOD_FOLDERS, name);
const isOwnFolder = (name: string): boolean => isModFolder(name) || name === CAMPAIGNS_FOLDER;
export const isMod = ([name, path]: [string, string]): boolean =>
  isFolder(path) ? !isOwnFolder(name) : name.endsWith('.hog');
const isData = (name: string): boolean =>
  MODEL_OR_SOUND.test(name) ||
  DISPLAY_ART.test(name) ||
  BARE_LINE.test(name) ||
  LOOSE_RESOURCES.includes(name);

/** Whether a folder holds nothing of a mod's own. A picture does not count, since it may be a preview. */
export function isWrapper(folder: string): boolean {
  return ![...listFolder(folder)].some(([name, path]) =>
    isOwnFolder(name) ? isFolder(path) : isData(name) && !isFolder(path),
  );
}

/** A mod's folder or archive, and then those that it only wraps, from the last name to the first. */
export function pathsOfMod(mod: string, wrappersLeft = MOST_WRAPPERS): string[] {
  const wrapped = wrappersLeft > 0 && isWrapper(mod) ? [...listFolder(mod)].filter(isMod) : [];
  return [mod, ...wrapped.reverse().flatMap(([, path]) => pathsOfMod(path, wrappersLeft - 1))];
}

/** The files of one kind that lie directly in a folder, in the order of their names. */
export function textFilesIn(folder: string | undefined, kind: ModFolder): TextFile[] {
  return [...listFolder(folder)]
    .filter(([name, file]) => MOD_FOLDERS[kind].test(name) && !isFolder(file))
    .map(([, file]) => ({ file, read: (limitBytes) => readLimitedText(file, limitBytes) }));
}

/** Most tools that pack an archive keep no folders, so a member counts with or without its own. */
function isMemberOf(kind: ModFolder, member: string): boolean {
  const { dir, base } = posix.parse(member.replaceAll('\\', '/'));
  const inPlace =
    dir === ''
      ? KEPT_WITHOUT_FOLDER.includes(kind) && !NOTES.test(base) && !MANIFESTS.includes(base)
      : posix.basename(dir) === kind;
  return inPlace && MOD_FOLDERS[kind].test(base) && !isLitter(base);
}

/** A mod's sorties or weapon scripts. A broken archive has none, and `unusedIn` says why. */
export function textFilesOf(mod: string, kind: ModFolder): TextFile[] {
  if (isFolder(mod)) return textFilesIn(findInFolder(mod, kind), kind);
  const shelf = attempt(() => archiveShelf(mod));
  if (shelf instanceof DataError) return [];
  return [...shelf]
    .filter(([name]) => isMemberOf(kind, name))
    .sort(([a], [b]) => Number(a > b) - Number(a < b))
    .map(([name, member]) => {
      const file = join(mod, ...name.split(/[\\/]/).slice(-1));
      const read = (limitBytes: number): string => {
        const bytes = member.read();
        requireAtMost(file, bytes.length, limitBytes);
        return decodeText(file, bytes);
      };
      return { file, read };
    });
}

const KINDS = Object.keys(MOD_FOLDERS).filter(isModFolder);

/** Why the game has no use for a file at the top of a mod, or undefined if it may have. */
function whyUnused(name: string): string | undefined {
  if (isData(name) || PICTURE.test(name) || NOTES.test(name) || isLitter(name)) return undefined;
  if (MANIFESTS.includes(name)) return undefined;
  if (/\.(luau|frag|glsl)$/.test(name)) return "Mayday does not run OpenReliant's scripts or shaders";
  if (/\.(7z|rar|tar|gz|tgz)$/.test(name)) return 'unpack it first, or make a zip of it';
  if (/\.(hog|zip)$/.test(name)) return 'an archive must lie in mods itself';
  if (/\.(glb|gltf)$/.test(name))
    return 'it belongs in a folder named ships, beside the ship file that names it';
  const kinds = name.endsWith('.txt') ? [] : KINDS.filter((each) => MOD_FOLDERS[each].test(name));
  return kinds.length > 0
    ? `it belongs in a folder named ${kinds.join(' or ')}`
    : 'the game reads no such file';
}

type Unused = [name: string, reason: string | undefined];
type HasPicture = (name: string) => boolean;

function unusedInArchive(archive: string): Unused[] {
  return [...archiveShelf(archive).keys()]
    .filter((name) => !KINDS.some((kind) => isMemberOf(kind, name)))
    .map((name) => [name, /[\\/]/.test(name) ? 'the game does not look in that folder' : whyUnused(name)]);
}

function filesUnder(folder: string, foldersLeft = MOST_FOLDERS_DOWN): [name: string, path: string][] {
  return [...listFolder(folder)].flatMap(([name, path]) => {
    if (!isFolder(path)) return [[name, path]];
    return foldersLeft > 0 ? filesUnder(path, foldersLeft - 1) : [];
  });
}

function unusedInFolder(folder: string, mods: readonly string[], gameHasPicture: HasPicture): Unused[] {
  const entries = [...listFolder(folder)].filter(([, path]) => !mods.includes(path));
  // A ship file may name a model anywhere in its mod.
  const hasShips = textFilesOf(folder, 'ships').length > 0;
  const mayBeNamed = (name: string, path: string): boolean =>
    hasShips &&
    !isOwnFolder(name) &&
    [name, ...listFolder(path).keys()].some((each) => MODEL_FILE.test(each));
  // Any other picture may be a model's.
  const countsAtTop = (name: string): boolean =>
    isData(name) || (PICTURE.test(name) && gameHasPicture(name.replace(PICTURE, '')));
  const unusedUnder = (name: string, path: string): Map<string, string | undefined> => {
    const strays = filesUnder(path)
      .filter(([file]) => countsAtTop(file))
      .map(([, file]): Unused => [file, 'it counts only at the top of the mod']);
    if (isModFolder(name)) return new Map([...unusedAmong(name, path), ...strays]);
    if (strays.length > 0 || mayBeNamed(name, path)) return new Map(strays);
    return new Map([[path, `a mod's folders are ${KINDS.join(', ')} and ${CAMPAIGNS_FOLDER}`]]);
  };
  return entries.flatMap(([name, path]): Unused[] => {
    if (!isFolder(path)) return mayBeNamed(name, path) ? [] : [[basename(path), whyUnused(name)]];
    if (name === CAMPAIGNS_FOLDER) return [];
    return [...unusedUnder(name, path)].map(([file, reason]) => [relative(folder, file), reason]);
  });
}

/** In a mod's folder of that kind. Each goes by its whole path. */
function unusedAmong(kind: ModFolder, folder: string): Unused[] {
  const used = textFilesIn(folder, kind).map(({ file }) => file);
  return [...listFolder(folder)].flatMap(([name, path]): Unused[] => {
    if (kind === 'ships' && isFolder(path))
      return textFilesIn(path, kind).map(({ file }) => [file, 'a ship file must lie directly in ships']);
    if (used.includes(path) || (kind === 'ships' && (MODEL_FILE.test(name) || NOTES.test(name)))) return [];
    if (MOD_FOLDERS[kind].test(name.replace(/\.txt$/, '')) && !isFolder(path))
      return [[path, 'take .txt off the end of its name']];
    return [[path, `it is not a file of the kind that ${kind} holds`]];
  });
}

/**
 * What the game will never read in one of `mods`, as one message for each reason.
 * Throws a `DataError` for a broken archive.
 */
export function unusedIn(mod: string, mods: readonly string[], gameHasPicture: HasPicture): string[] {
  const namesByReason = new Map<string, string[]>();
  for (const [name, reason] of isFolder(mod)
    ? unusedInFolder(mod, mods, gameHasPicture)
    : unusedInArchive(mod)) {
    if (reason) namesByReason.set(reason, [...(namesByReason.get(reason) ?? []), name]);
  }
  return [...namesByReason].map(([reason, names]) => `${mod}: not using ${nameAFew(names)}: ${reason}.`);
}
