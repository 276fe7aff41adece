import { basename, extname } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { type Sortie, sortieSchema, summarize } from '../../sim/mission/sortie.ts';
import type { SortieSummary } from '../../sim/mission/types.ts';
import { parseYaml } from '../formats/yaml.ts';
import { packagePath } from '../package-files.ts';
import { findInFolder, listFolder, readLimitedText, statOf } from './disk.ts';

/** Some forty times the longest sortie that comes with the game. */
const MAX_FILE_BYTES = 256 * 1024;
const EXTENSION = /\.ya?ml$/i;

export interface SortieFile {
  file: string;
  text: string;
}

/** What finding sorties needs of the library. */
export interface SortieSources {
  /** The first takes precedence. */
  readonly modDirs: readonly string[];
}

const nameOf = (file: string): string => basename(file, extname(file)).toLowerCase();

/** Each sortie's file by its name. A mod's `sorties` folder adds to the game's own, or replaces one of them. */
function sortieFiles(modDirs: readonly string[]): Map<string, string> {
  const folders = [
    packagePath('assets/sorties'),
    ...modDirs.toReversed().map((mod) => findInFolder(mod, 'sorties')),
  ];
  const files = folders
    .flatMap((folder) => [...listFolder(folder).values()])
    .filter((file) => EXTENSION.test(file));
  return new Map(files.map((file) => [nameOf(file), file]));
}

export function readSortieFile(nameOrFile: string, sources?: SortieSources): SortieFile {
  const known = sortieFiles(sources?.modDirs ?? []);
  const file = known.get(nameOrFile.toLowerCase()) ?? nameOrFile;
  if (!statOf(file)?.isFile()) {
    throw new DataError(file, `no such file or sortie. The sorties are ${[...known.keys()].join(', ')}`);
  }
  return { file, text: readLimitedText(file, MAX_FILE_BYTES) };
}

export function parseSortie({ file, text }: SortieFile): Sortie {
  return { ...parseYaml(file, text, sortieSchema), name: nameOf(file) };
}

export function loadSortie(nameOrFile: string, sources?: SortieSources): Sortie {
  return parseSortie(readSortieFile(nameOrFile, sources));
}

/** In the menu's order. A faulty file is left out with a warning, so that it does not hide the rest. */
export function listSorties(sources: SortieSources, warn: (message: string) => void): SortieSummary[] {
  const summaries = [...sortieFiles(sources.modDirs).keys()].flatMap((name) => {
    try {
      return [summarize(loadSortie(name, sources))];
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      warn(error.message);
      return [];
    }
  });
  return summaries.sort((a, b) => a.order - b.order);
}
