import { type Fields, isFloats, isNumbers, NEW_ROW, type Numbers, type Rows } from './difference.ts';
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
  const keys = keysOf(columns[name] as Numbers, count, stepsPerUnit);
  const lastKeys = keysOf(last[name] as Numbers, last.count, stepsPerUnit);
  if (count === last.count && keys.every((key, row) => key === lastKeys[row])) return null;

  // Rows with one key are matched in their order: each names the next.
  const firstWithKey = new Map<number, number>();
  const nextWithKey = new Int32Array(lastKeys.length);
  for (let row = lastKeys.length - 1; row >= 0; row--) {
    nextWithKey[row] = firstWithKey.get(lastKeys[row]) ?? NEW_ROW;
    firstWithKey.set(lastKeys[row], row);
  }
  return keys.map((key) => {
    const lastRow = firstWithKey.get(key) ?? NEW_ROW;
    if (lastRow !== NEW_ROW) firstWithKey.set(key, nextWithKey[lastRow]);
    return lastRow;
  });
}

function keysOf(column: Numbers, count: number, stepsPerUnit: number): Int32Array {
  const width = Math.floor(column.length / count);
  const scale = isFloats(column) ? stepsPerUnit : 1;
  return new Int32Array(count).map((_, row) => Math.round(column[row * width] * scale));
}

const isRowCount = (count: unknown): count is number => Number.isInteger(count) && Number(count) > 0;
const hasRows = (column: unknown, count: number): boolean => isNumbers(column) && column.length >= count;
