import { type Fields, isNumbers, NEW_ROW, type Numbers, type Rows } from './difference.ts';
import { type Precision, placesOf, precisionOf } from './precision.ts';

/** Columns whose value stays with a row, best first. A shot has no name, but its velocity never changes. */
const IDENTIFYING_COLUMNS = ['id', 'slot', 'variety', 'velocity'];

/**
 * Finds where each row of a record of columns stood in the last, or null if none has moved.
 * A wrong match costs a few bytes and nothing else.
 */
export function matchRows(columns: Fields, last: Fields, precision: Precision): Rows | null {
  const { count } = columns;
  if (!isRowCount(count) || !isRowCount(last.count)) return null;
  const name = IDENTIFYING_COLUMNS.find((one) => hasRows(columns[one], count));
  if (!name || !hasRows(last[name], last.count)) return null;
  const stepsPerUnit = 2 ** placesOf(precisionOf(precision, name));
  const keysOf = (column: unknown, rowCount: number): number[] => {
    const numbers = column as Numbers;
    const width = Math.floor(numbers.length / rowCount);
    return Array.from({ length: rowCount }, (_, row) => Math.round(numbers[row * width] * stepsPerUnit));
  };
  const keys = keysOf(columns[name], count);
  const lastKeys = keysOf(last[name], last.count);
  if (keys.every((key, row) => key === lastKeys[row]) && count === last.count) return null;

  const lastRows = new Map<number, number[]>();
  lastKeys.forEach((key, row) => {
    if (!lastRows.get(key)?.push(row)) lastRows.set(key, [row]);
  });
  return Int32Array.from(keys, (key) => lastRows.get(key)?.shift() ?? NEW_ROW);
}

const isRowCount = (count: unknown): count is number => Number.isInteger(count) && Number(count) > 0;
const hasRows = (column: unknown, count: number): boolean => isNumbers(column) && column.length >= count;
