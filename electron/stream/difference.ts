// What the writer and the reader of a difference agree on. Any change here raises `STREAM_VERSION`.
// A difference describes plain data (records, lists, typed arrays, numbers and text) by way of the last.

/** What each value begins with. */
export const Tag = {
  same: 0,
  undefined: 1,
  null: 2,
  false: 3,
  true: 4,
  text: 5,
  /** As text: a number too large to round, or one that is not finite. */
  exactNumber: 6,
  list: 7,
  /** With the fields that it had. */
  record: 8,
  /** Its fields' names come first. */
  newRecord: 9,
  /** Comes before a record of columns whose rows have come, gone or changed places. */
  rows: 10,
  numbers: 11,
  exactNumbers: 12,
  /** The tag is this plus the number's binary places. */
  number: 16,
} as const;

export const ARRAY_TYPES = [
  Float64Array,
  Float32Array,
  Uint32Array,
  Int32Array,
  Uint16Array,
  Int16Array,
  Uint8Array,
  Int8Array,
  Uint8ClampedArray,
] as const;
export type Numbers = InstanceType<(typeof ARRAY_TYPES)[number]>;
export type Fields = Record<string, unknown>;

/** For each row of a record of columns, the row that it was in the last. A new one has `NEW_ROW`. */
export type Rows = Int32Array;
export const NEW_ROW = -1;

/** A number of steps beyond this would not survive being subtracted from another. */
const MOST_STEPS = 2 ** 50;

export const isNumbers = (value: unknown): value is Numbers => ArrayBuffer.isView(value);
export const isFloats = (value: Numbers): boolean =>
  value instanceof Float64Array || value instanceof Float32Array;
export const isFields = (value: unknown): value is Fields => value?.constructor === Object;

/** False also for NaN and the infinities. */
export const canRound = (value: number, stepsPerUnit: number): boolean =>
  Math.abs(value * stepsPerUnit) < MOST_STEPS;

/** The steps that a guess stands for. One that is of no use stands for none. */
export function guessedSteps(guess: unknown, stepsPerUnit: number): number {
  return typeof guess === 'number' && canRound(guess, stepsPerUnit) ? Math.round(guess * stepsPerUnit) : 0;
}

/** `numbers` in the order of `rows`, with `filler` where there was nothing. */
export function rearranged(
  numbers: unknown,
  length: number,
  rows: Rows | null,
  filler: number,
): Float64Array {
  const result = new Float64Array(length).fill(filler);
  if (!isNumbers(numbers)) return result;
  if (!rows || length % rows.length !== 0) {
    result.set(numbers.subarray(0, length));
    return result;
  }
  const width = length / rows.length;
  rows.forEach((lastRow, row) => {
    if (lastRow === NEW_ROW || (lastRow + 1) * width > numbers.length) return;
    for (let at = 0; at < width; at++) result[row * width + at] = numbers[lastRow * width + at];
  });
  return result;
}

/** Guesses that each number of an array changes by as much as it last did. Only the error is sent. */
export class Predictor {
  private readonly changes = new WeakMap<Numbers, Float64Array>();

  guess(last: unknown, length: number, rows: Rows | null, stepsPerUnit: number): Float64Array {
    const steps = rearranged(last, length, rows, 0);
    const changes = rearranged(isNumbers(last) && this.changes.get(last), length, rows, 0);
    for (let at = 0; at < length; at++) steps[at] = guessedSteps(steps[at] + changes[at], stepsPerUnit);
    return steps;
  }

  learn(numbers: Numbers, last: unknown, rows: Rows | null): void {
    // Whole numbers are names and flags, which do not drift.
    if (!isFloats(numbers)) return;
    const changes = rearranged(last, numbers.length, rows, Number.NaN);
    for (let at = 0; at < numbers.length; at++) changes[at] = numbers[at] - changes[at] || 0;
    this.changes.set(numbers, changes);
  }
}
