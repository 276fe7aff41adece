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
