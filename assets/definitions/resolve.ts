// Works out what the files of one kind come to: follows each `like`, and lays the patches on.

import { createHash } from 'node:crypto';
import type { Fault } from '../../sim/mission/schema/walk.ts';
import { BASE_TYPES, baseType, FIRST_ADDED_TYPE, LAST_ADDED_TYPE } from '../../sim/world/types.ts';
import type { Problem } from '../formats/problem.ts';
import { nameAFew } from '../library/words.ts';
import { BUILT_IN } from './built-in.ts';
import type { DefinitionKind, FieldsByKind } from './fields.ts';
import type { DefinitionFile, DefinitionFiles } from './reading.ts';

const LONGEST_CHAIN = 32;

/** Something that a mod adds, or something of the game's own that a mod patches. */
export interface Definition<Kind extends DefinitionKind> {
  name: string;
  type: number;
  /** All that differs from the game's own thing of its `baseType`. */
  fields: FieldsByKind[Kind];
  /** The file that gave each field, which a path in that field starts from. */
  givenBy: Partial<Record<string, DefinitionFile<Kind>>>;
}

export interface Resolved<Kind extends DefinitionKind> {
  /** The game's own names and the mods'. */
  typesByName: ReadonlyMap<string, number>;
  byType: ReadonlyMap<number, Definition<Kind>>;
  /** The types that mods add, in the order of their names. */
  added: readonly number[];
  problems: readonly Problem[];
}

/** It follows from the name and the base alone, so it is the same on every machine and beside any mod. */
export function addedType(name: string, base: number): number {
  const places = (LAST_ADDED_TYPE + 1 - FIRST_ADDED_TYPE) / BASE_TYPES;
  const place = createHash('sha256').update(name).digest().readUInt32BE() % places;
  return FIRST_ADDED_TYPE + place * BASE_TYPES + base;
}

/** "laser-lance" is shown as "Laser Lance". */
export function titleOf(name: string): string {
  return name.replace(/[-_]+/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function unknownName(
  kind: DefinitionKind,
  word: string,
  names: Iterable<string>,
): Omit<Fault, 'path'> {
  const known = [...names].filter((name) => !/^\d/.test(name));
  return { message: `no ${kind} is named "${word}"`, unknown: { word, known } };
}

/**
 * A faulty file is passed over, and so is whatever is like it.
 * @param read The files of every mod, the one that wins first.
 * @param faultsIn Checks what a file says of other kinds.
 */
export function resolveKind<Kind extends DefinitionKind>(
  kind: Kind,
  read: DefinitionFiles<Kind>,
  faultsIn: (fields: FieldsByKind[Kind]) => Fault[] = () => [],
): Resolved<Kind> {
  const builtIn = BUILT_IN[kind];
  const problems = [...read.problems];
  const report: Report<Kind> = (file, fault, severity = 'fault') => {
    problems.push(file.locate(fault, severity));
  };
  const sound = read.files.filter((file) => {
    const faults = [...misnamed(kind, file), ...faultsIn(file.fields)];
    for (const fault of faults) report(file, fault);
    return faults.length === 0;
  });
  const adders = addersByName(kind, sound, report);
  const patches = sound.filter(({ fields }) => fields.like === undefined);
  const byType = new Map<number, Definition<Kind>>();
  const typesByName = new Map(builtIn);
  const keep = (definition: Definition<Kind>): void => {
    const own = patches.filter(({ name }) => typesByName.get(name) === definition.type);
    byType.set(definition.type, patched(definition, own, report));
  };
  for (const { name } of patches) {
    const type = builtIn.get(name);
    if (type !== undefined && !byType.has(type)) keep({ name, type, fields: {}, givenBy: {} });
  }

  const added: number[] = [];
  // A faulty file's name is still known, so that whatever is like it is pointed there.
  const known = new Set([
    ...builtIn.keys(),
    ...(read.faultyNames ?? []),
    ...read.files.filter(({ fields }) => fields.like !== undefined).map(({ name }) => name),
  ]);
  for (const file of inOrderOfDescent(kind, adders, known, report)) {
    const { name, fields } = file;
    const likeType = typesByName.get(`${fields.like}`);
    if (likeType === undefined) {
      report(file, { path: ['like'], message: `the ${kind} "${fields.like}" has a fault of its own` });
      continue;
    }
    const type = addedType(name, baseType(likeType));
    const twin = byType.get(type);
    if (twin) {
      report(file, {
        path: [],
        message: `by chance, its name gives the same number as "${twin.name}": rename it`,
      });
      continue;
    }
    const like = byType.get(likeType);
    const inherited = { fields: { ...like?.fields, name: titleOf(name) }, givenBy: { ...like?.givenBy } };
    typesByName.set(name, type);
    keep(withFieldsOf({ name, type, ...inherited }, file));
    added.push(type);
  }

  for (const file of patches.filter(({ name }) => !typesByName.has(name))) {
    const { message, unknown } = unknownName(kind, file.name, typesByName.keys());
    report(file, { path: [], message: `${message} for it to patch, and a new one needs "like"`, unknown });
  }
  const nameOf = (type: number): string => `${byType.get(type)?.name}`;
  return { typesByName, byType, added: added.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1)), problems };
}

type Report<Kind extends DefinitionKind> = (
  file: DefinitionFile<Kind>,
  fault: Fault,
  severity?: Problem['severity'],
) => void;

function misnamed<Kind extends DefinitionKind>(kind: Kind, { name, fields }: DefinitionFile<Kind>): Fault[] {
  if (fields.like === undefined || !(BUILT_IN[kind].has(name) || /^\d/.test(name))) return [];
  const message = `"${name}" stands for a ${kind} of the game's own: rename the file, or take "like" out to patch that ${kind}`;
  return [{ path: ['like'], message }];
}

/** Both authors hear of a collision, whichever of the two mods is being checked. */
function addersByName<Kind extends DefinitionKind>(
  kind: Kind,
  files: DefinitionFile<Kind>[],
  report: Report<Kind>,
): Map<string, DefinitionFile<Kind>> {
  const adders = new Map<string, DefinitionFile<Kind>>();
  for (const file of files.filter(({ fields }) => fields.like !== undefined)) {
    const winner = adders.get(file.name);
    if (!winner) {
      adders.set(file.name, file);
      continue;
    }
    const too = `adds the ${kind} "${file.name}" too`;
    report(file, { path: [], message: `${winner.file} ${too}, and is used in its place` }, 'warning');
    report(winner, { path: [], message: `${file.file} ${too}, and is passed over` }, 'warning');
  }
  return adders;
}

/** Each file after the one that it is like. One whose `like` leads nowhere is reported and left out. */
function inOrderOfDescent<Kind extends DefinitionKind>(
  kind: Kind,
  adders: ReadonlyMap<string, DefinitionFile<Kind>>,
  known: ReadonlySet<string>,
  report: Report<Kind>,
): DefinitionFile<Kind>[] {
  const placed = [...adders.values()].flatMap((file) => {
    const word = `${file.fields.like}`;
    const chain = [file.name];
    for (let next = adders.get(word); next && chain.length <= LONGEST_CHAIN; ) {
      chain.push(next.name);
      next = next === file ? undefined : adders.get(`${next.fields.like}`);
    }
    const fault =
      chain.lastIndexOf(file.name) > 0
        ? { message: `it goes round in a circle: ${chain.join(' is like ')}` }
        : !known.has(word)
          ? unknownName(kind, word, known)
          : new Set(chain).size > LONGEST_CHAIN && {
              message: `it leads through more than ${LONGEST_CHAIN} files: ${nameAFew(chain)}`,
            };
    if (fault) report(file, { path: ['like'], ...fault });
    return fault ? [] : { file, depth: chain.length };
  });
  return placed
    .sort((a, b) => a.depth - b.depth || (a.file.name < b.file.name ? -1 : 1))
    .map(({ file }) => file);
}

function withFieldsOf<Kind extends DefinitionKind>(
  definition: Definition<Kind>,
  file: DefinitionFile<Kind>,
): Definition<Kind> {
  const givenBy = Object.fromEntries(Object.keys(file.fields).map((field) => [field, file]));
  return {
    ...definition,
    fields: { ...definition.fields, ...file.fields },
    givenBy: { ...definition.givenBy, ...givenBy },
  };
}

/** Patches of different fields all hold. Where two set the same field, the first wins and both are told. */
function patched<Kind extends DefinitionKind>(
  definition: Definition<Kind>,
  patches: DefinitionFile<Kind>[],
  report: Report<Kind>,
): Definition<Kind> {
  const winners = new Map<string, DefinitionFile<Kind>>();
  for (const file of patches) {
    for (const field of Object.keys(file.fields)) {
      const winner = winners.get(field);
      if (!winner) {
        winners.set(field, file);
        continue;
      }
      report(file, { path: [field], message: `${winner.file} patches it too, and wins` }, 'warning');
      report(winner, { path: [field], message: `${file.file} patches it too, and loses` }, 'warning');
    }
  }
  return patches.reduceRight(withFieldsOf, definition);
}
