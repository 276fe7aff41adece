import {
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
} from 'yaml';
import { z } from 'zod';
import { DataError } from '../../sim/data-error.ts';
import type { Fault, FieldPath } from '../../sim/mission/schema/walk.ts';
import { nearMiss } from './near-miss.ts';
import { byLine, errorOf, faultOf, type Problem } from './problem.ts';
import { FIELD_FORM, fitSchema, type SchemaFault } from './schema-faults.ts';

/** An alias can also put a list inside itself, which has no bottom. */
const DEEPEST = 64;
const TOO_DEEP = 'its lists and fields are nested too deeply';
/** In place of the parser's own words, where those are meant for programmers. */
const PLAIN_REASONS: Partial<Record<ErrorCode, string>> = {
  RESOURCE_EXHAUSTION: TOO_DEEP,
  MULTILINE_IMPLICIT_KEY: FIELD_FORM,
  MULTIPLE_DOCS: 'a second document begins here, after ---, and the file may hold only one',
};
/** Each may be compared with every name in the file, for a suggestion. */
export const MOST_PROBLEMS = 200;
/** Each reading after the first looks inside the misspelt fields that the last one found. */
const MOST_READINGS = 8;

export interface YamlReading<Value> {
  /** Undefined if there are faults. */
  value?: Value;
  /** In the order of their lines. */
  faults: Problem[];
  /** Gives the file, the line and a suggestion to what a later check finds. */
  locate(fault: Fault, severity: Problem['severity']): Problem;
  /** A number as it was typed, such as `1.10`. Undefined for any other value. */
  numberAsTyped?(path: FieldPath): string | undefined;
}

/** Changes what a file says before its schema sees it, and returns the faults that it finds on the way. */
export type Preparation = (written: unknown) => Fault[];

/** Reads YAML text that must fit `schema`, and finds all its faults. */
export function readYaml<Value>(
  file: string,
  text: string,
  schema: z.ZodType<Value>,
  prepare?: Preparation,
): YamlReading<Value> {
  const lines = new LineCounter();
  let document: Document | undefined;
  const locate = (
    { path, message, unknown, briefly }: SchemaFault,
    severity: Problem['severity'],
  ): Problem => {
    const { line } = lines.linePos(nodesAlong(document, path).at(-1)?.range?.[0] ?? 0);
    const field = z.core.toDotPath(path) || undefined;
    const suggestion = unknown && nearMiss(unknown);
    return { severity, file, line, field, message: (suggestion && briefly) || message, suggestion };
  };
  try {
    // YAML counts a lone carriage return as a line break, and the parser does not.
    document = guarded(file, () =>
      parseDocument(text.replace(/\r(?!\n)/g, '\n'), { lineCounter: lines, prettyErrors: false }),
    );
    const { value, faults } =
      document.errors.length > 0
        ? { value: undefined, faults: syntaxFaults(file, document, lines) }
        : fitDocument(file, document, schema, (fault) => locate(fault, 'fault'), prepare);
    const numberAsTyped = (path: FieldPath): string | undefined => {
      const node = document?.getIn(path, true);
      return isScalar(node) && typeof node.value === 'number' ? node.source : undefined;
    };
    return { value, faults: faults.sort(byLine).slice(0, MOST_PROBLEMS), locate, numberAsTyped };
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    return { faults: [faultOf(error)], locate };
  }
}

/** As `readYaml`, for a file that is to be used: it throws the first fault. */
export function parseYaml<Value>(
  file: string,
  text: string,
  schema: z.ZodType<Value>,
  prepare?: Preparation,
): Value {
  const { value, faults } = readYaml(file, text, schema, prepare);
  if (faults.length === 0) return value as Value;
  const { place, reason } = errorOf(faults[0]);
  throw new DataError(place, faults.length > 1 ? `${reason} (mayday check lists more faults)` : reason);
}

/** One slip upsets the parser several times, so only a line's first is kept. */
function syntaxFaults(file: string, { errors }: Document, lines: LineCounter): Problem[] {
  const faults = new Map<number, Problem>();
  for (const { code, pos, message } of errors) {
    const { line } = lines.linePos(pos[0]);
    // The parser has one code for every missing character.
    const plain = message.startsWith('Implicit map keys') ? FIELD_FORM : PLAIN_REASONS[code];
    if (!faults.has(line)) faults.set(line, { severity: 'fault', file, line, message: plain ?? message });
  }
  return [...faults.values()];
}

/** A misspelt field is read again under its right name. So it is not also missing, and its insides are checked. */
function fitDocument<Value>(
  file: string,
  document: Document,
  schema: z.ZodType<Value>,
  locate: (fault: Fault) => Problem,
  prepare: Preparation = () => [],
): { value?: Value; faults: Problem[] } {
  const misspelt: Problem[] = [];
  for (let reading = 1; ; reading++) {
    const written = plainValueOf(file, document);
    const prepared = prepare(written);
    const { value, faults: misfits } = fitSchema(schema, written);
    const faults: SchemaFault[] = [...prepared, ...misfits];
    const found = faults.slice(0, MOST_PROBLEMS).map((fault) => ({ fault, problem: locate(fault) }));
    const mayReadAgain = reading < MOST_READINGS && misspelt.length < MOST_PROBLEMS;
    const before = misspelt.length;
    for (const { fault, problem } of mayReadAgain ? found : []) {
      if (fault.strayField && respell(document, fault.path, problem.suggestion)) misspelt.push(problem);
    }
    if (misspelt.length > before) continue;
    const all = [...misspelt, ...found.map(({ problem }) => problem)];
    return { value: all.length > 0 ? undefined : value, faults: all };
  }
}

/** Returns false if there is no other spelling, or the mapping has that field too. */
function respell(document: Document, path: FieldPath, spelling: string | undefined): boolean {
  const key = nodesAlong(document, path).at(path.length - 1);
  if (spelling === undefined || !isScalar(key)) return false;
  if (nodesAlong(document, [...path.slice(0, -1), spelling]).length === path.length) return false;
  key.value = spelling;
  return true;
}

function plainValueOf(file: string, document: Document): unknown {
  const value: unknown = guarded(file, () => document.toJS());
  if (value === null) throw new DataError(`${file}:1`, 'the file is empty');
  if (isDeeperThan(value, DEEPEST)) throw new DataError(file, TOO_DEEP);
  return value;
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(part, depth - 1));
}

/** The parser throws when its stack runs out, for an alias with no anchor, and for aliases that multiply. */
function guarded<Result>(file: string, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    throw new DataError(file, error instanceof RangeError ? TOO_DEEP : (error as Error).message);
  }
}

/** The key or the list's member for each step of `path`, as far as the document has them. */
function nodesAlong(document: Document | undefined, path: FieldPath): Node[] {
  const nodes: Node[] = [];
  let inside: unknown = document?.contents;
  for (const step of path) {
    if (document && isAlias(inside)) inside = inside.resolve(document);
    const pair = isMap(inside) && inside.items.find(({ key }) => isScalar(key) && `${key.value}` === step);
    // A list's only member may have been written without the list.
    inside = pair ? pair.value : isSeq(inside) ? inside.items[Number(step)] : step === 0 && inside;
    const node = pair ? pair.key : inside;
    if (!isNode(node)) break;
    nodes.push(node);
  }
  return nodes;
}
