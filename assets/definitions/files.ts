// Reads a mod's ship, gun, missile and pilot files, each by itself.

import { basename, extname } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { faultOf } from '../formats/problem.ts';
import { readYaml } from '../formats/yaml.ts';
import { attempt } from '../library/memo.ts';
import { type TextFile, textFilesOf } from '../library/mods.ts';
import { DEFINITION_KINDS, type DefinitionKind, FIELDS } from './fields.ts';
import { openReliantEntries } from './open-reliant.ts';
import { type DefinitionFiles, joined, NAME_RULE, VALID_NAME } from './reading.ts';

/** Some sixty times a file that sets every field. */
const MAX_FILE_BYTES = 32 * 1024;
/** Of one kind, in one mod. The original has 256 ship types. */
const MOST_FILES = 1000;

export function readDefinitionFile<Kind extends DefinitionKind>(
  kind: Kind,
  { file, read }: TextFile,
): DefinitionFiles<Kind> {
  const name = basename(file, extname(file)).toLowerCase();
  const text = VALID_NAME.test(name)
    ? attempt(() => read(MAX_FILE_BYTES))
    : new DataError(file, `the file's name is the ${kind}'s: ${NAME_RULE}`);
  if (text instanceof DataError) return { files: [], problems: [faultOf(text)] };
  const { value: fields, faults, locate } = readYaml(file, text, FIELDS[kind]);
  return fields
    ? { files: [{ file, name, fields, locate }], problems: [] }
    : { files: [], problems: faults, faultyNames: [name] };
}

export function definitionFilesOf<Kind extends DefinitionKind>(
  mod: string,
  kind: Kind,
): DefinitionFiles<Kind> {
  const found = textFilesOf(mod, `${kind}s` as const);
  if (found.length <= MOST_FILES)
    return joined([...found.map((file) => readDefinitionFile(kind, file)), openReliantEntries(mod, kind)]);
  const message = `its ${found.length} ${kind} files are over the limit of ${MOST_FILES}`;
  return { files: [], problems: [{ severity: 'fault', file: mod, message }] };
}

export interface ListedDefinition {
  kind: DefinitionKind;
  name: string;
  file: string;
  /** A file with `like` adds something new, and one without it patches what is there. */
  effect: 'adds' | 'patches';
}

/** What a mod's folder adds or patches. A file that does not fit its schema is left out. */
export function listDefinitions(mod: string): ListedDefinition[] {
  return DEFINITION_KINDS.flatMap((kind) =>
    definitionFilesOf(mod, kind).files.map(({ name, file, fields }) => ({
      kind,
      name,
      file,
      effect: fields.like === undefined ? 'patches' : 'adds',
    })),
  );
}
