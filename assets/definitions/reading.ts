// What reading a mod's ships, guns, missiles or pilots gives, from YAML files or from a `mod.ini`.

import type { Fault } from '../../sim/mission/schema/walk.ts';
import type { Problem } from '../formats/problem.ts';
import type { DefinitionKind, FieldsByKind } from './fields.ts';

/** A number stands for one of the original's. */
export const VALID_NAME = /^([a-z][a-z0-9_-]{0,39}|\d{1,3})$/;
export const NAME_RULE = 'use up to 40 letters, digits, - and _, and begin with a letter';

export interface DefinitionFile<Kind extends DefinitionKind> {
  file: string;
  /** The file's own name, in lower case and without its extension. */
  name: string;
  fields: FieldsByKind[Kind];
  locate(fault: Fault, severity: Problem['severity']): Problem;
}

/** The files that fit their schema, and what is wrong with any. */
export interface DefinitionFiles<Kind extends DefinitionKind> {
  files: DefinitionFile<Kind>[];
  problems: Problem[];
  /** The names of those that do not fit. */
  faultyNames?: string[];
}

export function joined<Kind extends DefinitionKind>(parts: DefinitionFiles<Kind>[]): DefinitionFiles<Kind> {
  return {
    files: parts.flatMap(({ files }) => files),
    problems: parts.flatMap(({ problems }) => problems),
    faultyNames: parts.flatMap(({ faultyNames = [] }) => faultyNames),
  };
}
