// Finds all that is wrong with ship, gun, missile and pilot files.

import { basename, dirname, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { DataError } from '../../sim/data-error.ts';
import { BUILT_IN } from '../definitions/built-in.ts';
import { type Definitions, filesOfMods, problemsOf, resolveDefinitions } from '../definitions/definitions.ts';
import { DEFINITION_KINDS, type DefinitionKind, FIELD_NAMES } from '../definitions/fields.ts';
import { definitionFilesOf, readDefinitionFile } from '../definitions/files.ts';
import { joined } from '../definitions/reading.ts';
import { byLine, type Problem } from '../formats/problem.ts';
import { readLimitedText } from '../library/disk.ts';
import type { Library } from '../library/library.ts';
import { attempt } from '../library/memo.ts';
import { readSortieText } from '../library/sorties.ts';
import { checkShipModels } from './check-models.ts';
import { shipsThatCannotFight } from './ship-cannot-fight.ts';

function problemsIn(files: readonly string[], library: Library): Problem[] {
  const own = new Set(files.map((file) => resolve(file)));
  const isOwn = ({ file }: { file: string }): boolean => own.has(resolve(file));
  const { definitions } = library;
  return [...problemsOf(definitions), ...shipsThatCannotFight(library, isOwn)]
    .filter(isOwn)
    .concat(checkShipModels(library, isOwn))
    .sort((a, b) => a.file.localeCompare(b.file) || byLine(a, b));
}

/** @param library It has the mod among its own. */
export function checkDefinitions(mod: string, library: Library): Problem[] {
  const { files, problems } = joined(DEFINITION_KINDS.map((kind) => definitionFilesOf(mod, kind)));
  const paths = [...files, ...problems].map(({ file }) => file);
  return paths.length > 0 ? problemsIn(paths, library) : [];
}

/** A file in a mod's folder is checked with the rest of that mod, and any other with the player's mods alone. */
export function checkDefinitionFile(file: string, kind: DefinitionKind, library: Library): Problem[] {
  const isInMod = kindOfFolder(file) === kind;
  const ofMods = filesOfMods([...(isInMod ? [dirname(dirname(resolve(file)))] : []), ...library.modPaths]);
  const alone = { file, read: (limitBytes: number) => readLimitedText(file, limitBytes) };
  const definitions: Definitions = resolveDefinitions((each) =>
    joined([...(each === kind && !isInMod ? [readDefinitionFile(each, alone)] : []), ofMods(each)]),
  );
  library.useDefinitions(definitions);
  return problemsIn([file], library).map((problem) =>
    resolve(problem.file) === resolve(file) ? { ...problem, file } : problem,
  );
}

function kindOfFolder(file: string): DefinitionKind | undefined {
  const folder = basename(dirname(resolve(file))).toLowerCase();
  return DEFINITION_KINDS.find((kind) => `${kind}s` === folder);
}

/**
 * What a YAML file defines, or undefined if it is taken for a sortie. Outside a mod's folders that goes by
 * what it is like, or else by the kind that has most of its fields.
 */
export function kindOfFile(file: string): DefinitionKind | undefined {
  const read = /\.ya?ml$/i.test(file) && attempt(() => readSortieText(file, {}));
  if (!read) return undefined;
  if (kindOfFolder(file) || read instanceof DataError) return kindOfFolder(file);
  const document = parseDocument(read.text);
  if (document.has('title')) return undefined;
  const like = `${document.get('like')}`.toLowerCase();
  const likeness = (kind: DefinitionKind): number =>
    FIELD_NAMES[kind].filter((field) => document.has(field)).length + Number(BUILT_IN[kind].has(like));
  const [best] = DEFINITION_KINDS.toSorted((a, b) => likeness(b) - likeness(a));
  return likeness(best) > 0 ? best : undefined;
}
