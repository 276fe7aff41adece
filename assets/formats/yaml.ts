import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
} from 'yaml';
import { z } from 'zod';
import { DataError } from '../../sim/data-error.ts';

/** An alias can also put a list inside itself, which has no bottom. */
const DEEPEST = 64;
const TOO_DEEP = 'its lists and fields are nested too deeply';
/** In place of the parser's own words, where those are meant for programmers. */
const PLAIN_REASONS: Partial<Record<ErrorCode, string>> = {
  RESOURCE_EXHAUSTION: TOO_DEEP,
  MULTILINE_IMPLICIT_KEY: 'expected a field, written as its name, a colon and a plain space',
  MULTIPLE_DOCS: 'a second document begins here, after ---, and the file may hold only one',
};

/** Reads a YAML file that must fit `schema`. A fault names the file, the line and the field. */
export function parseYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): Value {
  const lines = new LineCounter();
  const at = (offset: number): string => `${file}:${lines.linePos(offset).line}`;
  // YAML counts a lone carriage return as a line break, and the parser does not.
  const document = guarded(file, () =>
    parseDocument(text.replace(/\r(?!\n)/g, '\n'), { lineCounter: lines, prettyErrors: false }),
  );
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const { code, pos, message } = syntaxError;
    throw new DataError(at(pos[0]), PLAIN_REASONS[code] ?? message);
  }

  const value: unknown = guarded(file, () => document.toJS());
  if (value === null) throw new DataError(at(0), 'the file is empty');
  if (isDeeperThan(value, DEEPEST)) throw new DataError(file, TOO_DEEP);
  const result = schema.safeParse(value, { error: whatIsMissing });
  if (result.success) return result.data;
  // A misspelt key is also a missing one, and the spelling is the better clue.
  const issues = result.error.issues.flatMap(withinChoice);
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  const field = path.length > 0 ? `: ${z.core.toDotPath(path)}` : '';
  throw new DataError(at(offsetOf(document, path)) + field, reasonOf(issue));
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(part, depth - 1));
}

/** Where a field has several forms and the value is plainly meant as one, the faults inside that one. */
function withinChoice(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.filter((faults) =>
    faults.every(({ path, code }) => path.length > 0 || code === 'unrecognized_keys'),
  );
  if (meant.length !== 1) return [issue];
  return meant[0].flatMap((fault) => withinChoice({ ...fault, path: [...issue.path, ...fault.path] }));
}

function whatIsMissing({ input }: { input?: unknown }): string | undefined {
  if (input === undefined) return 'this field is required';
  return input === null ? 'this field has no value' : undefined;
}

function reasonOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return 'no such field';
  return issue.code === 'invalid_key' ? issue.issues[0].message : issue.message;
}

/** The parser throws when its stack runs out, for an alias with no anchor, and for aliases that multiply. */
function guarded<Result>(file: string, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    throw new DataError(file, error instanceof RangeError ? TOO_DEEP : (error as Error).message);
  }
}

/** Where the deepest part of `path` that the document has begins. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair =
      isMap(node) && node.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
    node = pair ? pair.value : isSeq(node) && node.items[Number(key)];
    const start = pair ? pair.key : node;
    if (isNode(start) && start.range) offset = start.range[0];
  }
  return offset;
}
