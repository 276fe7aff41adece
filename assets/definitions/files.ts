// Reads a mod's ship, gun, missile and pilot files, each by itself.

import { basename, extname } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import type { Fault } from '../../sim/mission/schema/walk.ts';
import { faultOf, type Problem } from '../formats/problem.ts';
import { readYaml } from '../formats/yaml.ts';
import { attempt } from '../library/memo.ts';
import { type TextFile, textFilesOf } from '../library/mods.ts';
import { DEFINITION_KINDS, type DefinitionKind, FIELDS, type FieldsByKind } from './fields.ts';

/** Some sixty times a file that sets every field. */
const MAX_FILE_BYTES = 32 * 1024;
/** Of one kind, in one mod. The original has 256 ship types. */
const MOST_FILES = 1000;
const NAME = /^([a-z][a-z0-9_-]{0,39}|\d{1,3})$/;

export interface DefinitionFile<Kind extends DefinitionKind> {
  file: string;
  /** The file's own name, in lower case and without its extension. */
  name: string;
  fields: FieldsByKind[Kind];
  locate(fault: Fault, severity: Problem['severity']): Problem;
}

/** The files that fit their schema, and the faults of the others. */
export interface DefinitionFiles<Kind extends DefinitionKind> {
  files: DefinitionFile<Kind>[];
  faults: Problem[];
}

export function readDefinitionFile<Kind extends DefinitionKind>(
  kind: Kind,
  { file, read }: TextFile,
): DefinitionFiles<Kind> {
  const name = basename(file, extname(file)).toLowerCase();
  const text = NAME.test(name)
    ? attempt(() => read(MAX_FILE_BYTES))
    : new DataError(
        file,
        `the file's name is the ${kind}'s: use up to 40 letters, digits, - and _, and begin with a letter`,
      );
  if (text instanceof DataError) return { files: [], faults: [faultOf(text)] };
  const { value: fields, faults, locate } = readYaml(file, text, FIELDS[kind]);
  return { files: fields ? [{ file, name, fields, locate }] : [], faults };
}

export function definitionFilesOf<Kind extends DefinitionKind>(
  mod: string,
  kind: Kind,
): DefinitionFiles<Kind> {
  const found = textFilesOf(mod, `${kind}s` as const);
  if (found.length <= MOST_FILES) return joined(found.map((file) => readDefinitionFile(kind, file)));
  const message = `its ${found.length} ${kind} files are over the limit of ${MOST_FILES}`;
  return { files: [], faults: [{ severity: 'fault', file: mod, message }] };
}

export function joined<Kind extends DefinitionKind>(parts: DefinitionFiles<Kind>[]): DefinitionFiles<Kind> {
  return { files: parts.flatMap(({ files }) => files), faults: parts.flatMap(({ faults }) => faults) };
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
