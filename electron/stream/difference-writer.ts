import type { ByteWriter } from './bytes.ts';
import {
  ARRAY_TYPES,
  canRound,
  type Fields,
  guessedSteps,
  isFields,
  isFloats,
  isNumbers,
  type Numbers,
  type Rows,
  Tag,
} from './difference.ts';
import { matchRows } from './match-rows.ts';
import { type Precision, placesOf, precisionOf } from './precision.ts';
import { type Predictor, Scratch } from './predictor.ts';

const scratch = new Scratch();
const lastScratch = new Scratch();

/** Writes how plain data differs from the last. It knows no field by name, so it can leave none out. */
export class DifferenceWriter {
  constructor(
    private readonly out: ByteWriter,
    private readonly predictor: Predictor,
  ) {}

  /** `last` is what the reader has, so that rounding errors never add up. Returns whether they differ. */
  write(value: unknown, last: unknown, precision: Precision, rows: Rows | null = null): boolean {
    const start = this.out.length;
    if (value !== last && this.writeChange(value, last, precision, rows)) return true;
    this.out.length = start;
    this.out.unsigned(Tag.same);
    return false;
  }

  private writeChange(value: unknown, last: unknown, precision: Precision, rows: Rows | null): boolean {
    if (typeof value === 'number') return this.number(value, last, placesOf(precision));
    if (isNumbers(value)) return this.numbers(value, last, placesOf(precision), rows);
    if (Array.isArray(value)) return this.list(value, last, precision);
    if (isFields(value)) return this.record(value, last, precision);
    if (typeof value === 'string') {
      this.out.unsigned(Tag.text);
      this.out.text(value);
    } else if (value === undefined || value === null || typeof value === 'boolean') {
      this.out.unsigned(Tag[`${value}`]);
    } else throw new TypeError(`The stream carries only plain data, and not a ${value.constructor?.name}.`);
    return true;
  }

  private number(value: number, last: unknown, fractionPlaces: number): boolean {
    const places = Number.isInteger(value) ? 0 : fractionPlaces;
    const stepsPerUnit = 2 ** places;
    if (!canRound(value, stepsPerUnit)) {
      this.out.unsigned(Tag.exactNumber);
      this.out.text(String(value));
      return true;
    }
    const steps = Math.round(value * stepsPerUnit);
    this.out.unsigned(Tag.number + places);
    this.out.signed(steps - guessedSteps(last, stepsPerUnit));
    return steps / stepsPerUnit !== last;
  }

  private numbers(numbers: Numbers, last: unknown, fractionPlaces: number, rows: Rows | null): boolean {
    const { out } = this;
    const { length } = numbers;
    const places = isFloats(numbers) ? fractionPlaces : 0;
    const stepsPerUnit = 2 ** places;
    const type = ARRAY_TYPES.findIndex((one) => numbers instanceof one);
    if (type < 0) throw new TypeError(`The stream does not carry a ${numbers.constructor.name}.`);
    const values = scratch.take(length);
    values.set(numbers);
    const roundable = roundAll(values, stepsPerUnit);
    if (roundable && isSameArray(last, numbers, values, stepsPerUnit)) return false;

    out.unsigned(roundable ? Tag.numbers : Tag.exactNumbers);
    out.unsigned(type);
    out.unsigned(length);
    if (roundable) {
      out.unsigned(places);
      out.sparse(subtract(values, this.predictor.guess(last, length, rows, stepsPerUnit)));
    } else for (const number of numbers) out.text(String(number));
    return true;
  }

  private list(items: readonly unknown[], last: unknown, precision: Precision): boolean {
    const lastItems = Array.isArray(last) ? last : null;
    let differs = lastItems?.length !== items.length;
    this.out.unsigned(Tag.list);
    this.out.unsigned(items.length);
    for (let at = 0; at < items.length; at++) {
      differs = this.write(items[at], lastItems?.[at], precision) || differs;
    }
    return differs;
  }

  private record(fields: Fields, last: unknown, precision: Precision): boolean {
    const { out } = this;
    const lastFields = isFields(last) ? last : null;
    const rows = lastFields && matchRows(fields, lastFields, precision);
    if (rows) this.rows(rows);

    const names = Object.keys(fields);
    const lastNames = lastFields && Object.keys(lastFields);
    let differs = lastNames?.length !== names.length || names.some((name, at) => name !== lastNames[at]);
    out.unsigned(differs ? Tag.newRecord : Tag.record);
    if (differs) {
      out.unsigned(names.length);
      for (const name of names) out.text(name);
    }
    for (const name of names) {
      differs = this.write(fields[name], lastFields?.[name], precisionOf(precision, name), rows) || differs;
    }
    return differs;
  }

  /** Most rows follow the one that they followed before. */
  private rows(rows: Rows): void {
    this.out.unsigned(Tag.rows);
    this.out.unsigned(rows.length);
    this.out.sparse(Float64Array.from(rows, (lastRow, row) => lastRow - (rows[row - 1] ?? -1) - 1));
  }
}

/** Turns each value into steps. Returns false if one cannot be. */
function roundAll(values: Float64Array, stepsPerUnit: number): boolean {
  for (let at = 0; at < values.length; at++) {
    if (!canRound(values[at], stepsPerUnit)) return false;
    values[at] = Math.round(values[at] * stepsPerUnit);
  }
  return true;
}

function subtract(values: Float64Array, guesses: Float64Array): Float64Array {
  for (let at = 0; at < values.length; at++) values[at] -= guesses[at];
  return values;
}

/** Whether `last` is what the reader would make of `numbers`, which round to `steps`. */
function isSameArray(last: unknown, numbers: Numbers, steps: Float64Array, stepsPerUnit: number): boolean {
  if (!isNumbers(last) || last.constructor !== numbers.constructor || last.length !== steps.length)
    return false;
  const values = lastScratch.take(last.length);
  values.set(last);
  for (let at = 0; at < steps.length; at++) if (values[at] * stepsPerUnit !== steps[at]) return false;
  return true;
}
