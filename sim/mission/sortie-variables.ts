// A sortie file's variables, and the text that depends on them.

import { DataError } from '../data-error.ts';
import type { Prose } from './schema/prose.ts';
import type { NumberRange, Variables, VariableValue } from './schema/variables.ts';

export function startingVariables(
  sortie: { name: string; variables: Variables },
  given: Variables = {},
): Variables {
  const values = { ...sortie.variables };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(values, name)) continue;
    if (typeof value !== typeof values[name]) {
      const [own, other] = [values[name], value].map((each) => JSON.stringify(each));
      throw new DataError(
        sortie.name,
        `the variable "${name}" is declared as ${own}, so it cannot be ${other}`,
      );
    }
    values[name] = value;
  }
  return values;
}

export function variablesMatch(
  values: Variables,
  wanted: Record<string, VariableValue | NumberRange>,
): boolean {
  return Object.entries(wanted).every(([name, test]) =>
    typeof test === 'object' ? isWithin(Number(values[name]), test) : values[name] === test,
  );
}

export function isWithin(number: number, { atLeast = number, atMost = number }: NumberRange): boolean {
  return number >= atLeast && number <= atMost;
}

/** Puts each variable's value in place of `{its-name}`. Other braces stay, since a hint has keys in them. */
export function fillIn(text: string, values: Variables): string {
  return text.replace(/\{([\w-]+)\}/g, (whole, name) =>
    Object.hasOwn(values, name) ? `${values[name]}` : whole,
  );
}

/** The paragraphs that apply, parted by line breaks. */
export function writeOut<Condition>(
  prose: Prose<Condition>,
  values: Variables,
  holds: (condition: Condition) => boolean,
): string {
  const paragraphs = [prose]
    .flat()
    .flatMap((each) => (typeof each === 'string' ? each : holds(each.if) ? each.text : (each.else ?? [])));
  return fillIn(paragraphs.join('\n'), values);
}
