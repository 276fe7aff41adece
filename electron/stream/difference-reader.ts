import { type ByteReader, StreamError } from './bytes.ts';
import {
  ARRAY_TYPES,
  type Fields,
  guessedSteps,
  isFields,
  isNumbers,
  type Numbers,
  type Rows,
  Tag,
} from './difference.ts';
import type { Predictor } from './predictor.ts';

/** A fight of 4,000 ships has some 150,000. */
export const MOST_VALUES = 2_000_000;
const MOST_DEPTH = 32;
const TOO_MANY_VALUES = `a snapshot may hold at most ${MOST_VALUES} values`;

/** What a difference keeps of the last costs it nothing, so a snapshot could grow without end. */
export function refuseOvergrown(snapshot: unknown): void {
  if (valuesIn(snapshot) > MOST_VALUES) throw new StreamError(TOO_MANY_VALUES);
}

function valuesIn(value: unknown): number {
  if (typeof value === 'string' || isNumbers(value)) return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  const names = Array.isArray(value) ? 0 : Object.keys(value).join('').length;
  return Object.values(value).reduce((sum: number, part) => sum + 1 + valuesIn(part), names);
}

/** Reads one difference. What did not change is shared with the last, so nobody may write to either. */
export class DifferenceReader {
  /** How many it has read. */
  values = 0;

  constructor(
    private readonly input: ByteReader,
    private readonly predictor: Predictor,
  ) {}

  read(last: unknown, depth = 0, rows: Rows | null = null): unknown {
    const { input } = this;
    if (depth > MOST_DEPTH) throw new StreamError('a snapshot is nested too deeply');
    const tag = input.unsigned();
    switch (tag) {
      case Tag.same:
        return last;
      case Tag.undefined:
        return undefined;
      case Tag.null:
        return null;
      case Tag.false:
      case Tag.true:
        return tag === Tag.true;
      case Tag.text:
        return input.text();
      case Tag.exactNumber:
        return Number(input.text());
      case Tag.list:
        return this.list(Array.isArray(last) ? last : [], depth);
      case Tag.rows:
        return this.read(last, depth + 1, this.rows());
      case Tag.record:
      case Tag.newRecord:
        return this.record(tag === Tag.newRecord, isFields(last) ? last : {}, depth, rows);
      case Tag.numbers:
        return this.numbers(last, rows);
      case Tag.exactNumbers:
        return this.emptyArray().map(() => Number(input.text()));
      default:
        return this.number(tag - Tag.number, last);
    }
  }

  private number(places: number, last: unknown): number {
    if (places < 0) throw new StreamError('a value is of no known kind');
    const stepsPerUnit = 2 ** places;
    return (guessedSteps(last, stepsPerUnit) + this.input.signed()) / stepsPerUnit;
  }

  private numbers(last: unknown, rows: Rows | null): Numbers {
    const numbers = this.emptyArray();
    const { length } = numbers;
    const stepsPerUnit = 2 ** this.input.unsigned();
    const values = this.predictor.guess(last, length, rows, stepsPerUnit);
    this.input.addSparse(values);
    for (let at = 0; at < length; at++) values[at] /= stepsPerUnit;
    this.predictor.settle(numbers, values);
    return numbers;
  }

  private emptyArray(): Numbers {
    const Type = ARRAY_TYPES[this.input.unsigned()];
    if (!Type) throw new StreamError('an array is of no known kind');
    return new Type(this.count());
  }

  private list(last: readonly unknown[], depth: number): unknown[] {
    const items: unknown[] = [];
    for (let at = 0, count = this.count(); at < count; at++) items.push(this.read(last[at], depth + 1));
    return items;
  }

  private record(isNew: boolean, last: Fields, depth: number, rows: Rows | null): Fields {
    const names = isNew ? Array.from({ length: this.count() }, () => this.input.text()) : Object.keys(last);
    if (isNew && names.includes('__proto__')) throw new StreamError('a field has a forbidden name');
    const fields: Fields = {};
    for (const name of names) fields[name] = this.read(last[name], depth + 1, rows);
    return fields;
  }

  private rows(): Rows {
    const skips = new Float64Array(this.count());
    this.input.addSparse(skips);
    const rows = new Int32Array(skips.length);
    for (let row = 0, lastRow = -1; row < rows.length; row++) {
      lastRow += skips[row] + 1;
      rows[row] = lastRow;
    }
    return rows;
  }

  private count(): number {
    const count = this.input.unsigned();
    this.values += count;
    if (this.values > MOST_VALUES) throw new StreamError(TOO_MANY_VALUES);
    return count;
  }
}
