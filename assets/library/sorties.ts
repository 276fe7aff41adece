import { basename, extname } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import type { Lineup } from '../../sim/mission/schema/lineup.ts';
import {
  type Sortie,
  sortieFields,
  sortieSchemaFor,
  summarize,
  withLineup,
} from '../../sim/mission/sortie.ts';
import type { SortieSummary } from '../../sim/mission/types.ts';
import { withAdded } from '../../sim/world/loadout-types.ts';
import { lookUpNames } from '../definitions/names-in-files.ts';
import { parseYaml } from '../formats/yaml.ts';
import { packagePath } from '../package-files.ts';
import { campaignSortiePath, lineupBeside } from './campaign-files.ts';
import { readLimitedText, statOf } from './disk.ts';
import { type ModSources, type TextFile, textFilesIn, textFilesOf } from './mods.ts';

/** Some forty times the longest sortie that comes with the game. */
const MAX_FILE_BYTES = 256 * 1024;

export interface SortieFile {
  file: string;
  text: string;
  /** Only a campaign's sortie has one. */
  lineup?: Lineup;
}

const nameOf = (file: string): string => basename(file, extname(file)).toLowerCase();

/** Each sortie's file by its name. A mod's `sorties` folder adds to the game's own, or replaces one of them. */
function sortieFiles({ modPaths = [] }: ModSources): Map<string, TextFile> {
  const files = [
    ...textFilesIn(packagePath('assets/sorties'), 'sorties'),
    ...modPaths.toReversed().flatMap((mod) => textFilesOf(mod, 'sorties')),
  ];
  return new Map(files.map((each) => [nameOf(each.file), each]));
}

export function isSortieName(name: string, sources: ModSources): boolean {
  return sortieFiles(sources).has(name);
}

export const readSortie = ({ file, read }: TextFile): SortieFile => ({ file, text: read(MAX_FILE_BYTES) });

export function readSortieFile(nameOrFile: string, sources: ModSources = {}): SortieFile {
  const read = readSortieText(nameOrFile, sources);
  const lineup = isSortieName(nameOrFile.toLowerCase(), sources)
    ? undefined
    : lineupBeside(read.file, sources);
  return { ...read, ...(lineup && { lineup }) };
}

/** Without its campaign's lineup, which takes far longer to read. */
export function readSortieText(nameOrFile: string, sources: ModSources): SortieFile {
  const known = sortieFiles(sources);
  const named = known.get(nameOrFile.toLowerCase());
  if (named) return readSortie(named);
  const file = statOf(nameOrFile)?.isFile() ? nameOrFile : campaignSortiePath(nameOrFile, sources);
  if (!file) {
    throw new DataError(
      nameOrFile,
      `no such file or sortie. The sorties are ${[...known.keys()].join(', ')}`,
    );
  }
  return { file, text: readLimitedText(file, MAX_FILE_BYTES) };
}

export function parseSortie({ file, text, lineup }: SortieFile, sources?: ModSources): Sortie {
  const names = lookUpNames(sortieFields, sources?.definitions);
  return sortieFrom(parseYaml(file, text, sortieSchemaFor(lineup), names), { file, lineup });
}

/** @param fields What the file's text has been read as. */
export function sortieFrom(fields: Omit<Sortie, 'name'>, { file, lineup }: Omit<SortieFile, 'text'>): Sortie {
  const sortie = { ...fields, name: nameOf(file) };
  return lineup ? withLineup(sortie, lineup) : sortie;
}

export function loadSortie(nameOrFile: string, sources?: ModSources): Sortie {
  return parseSortie(readSortieFile(nameOrFile, sources), sources);
}

/** In the menu's order. A faulty file is left out with a warning, so that it does not hide the rest. */
export function listSorties(sources: ModSources, warn: (message: string) => void): SortieSummary[] {
  const summaries = [...sortieFiles(sources).values()].flatMap((file) => {
    try {
      const summary = summarize(parseSortie(readSortie(file), sources));
      return [{ ...summary, ships: withAdded(summary.ships, sources.definitions?.ship.added) }];
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      warn(error.message);
      return [];
    }
  });
  return summaries.sort((a, b) => a.order - b.order);
}
