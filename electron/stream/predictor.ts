// A big fight has 100,000 numbers a move, so these loops see only Float64Arrays, and reuse them.
import { canRound, isFloats, isNumbers, NEW_ROW, type Numbers, type Rows } from './difference.ts';

/** Room for numbers that are needed only until it is next asked for. */
export class Scratch {
  private buffer = new Float64Array(0);

  take(length: number): Float64Array {
    if (length > this.buffer.length) this.buffer = new Float64Array(2 * length);
    return this.buffer.subarray(0, length);
  }
}

/** Guesses that each number of an array changes by as much as it last did. Only the error is sent. */
export class Predictor {
  private readonly changes = new WeakMap<Numbers, Float64Array>();
  private readonly befores = new Scratch();
  private readonly guesses = new Scratch();

  /** In steps. The result holds until the next guess. */
  guess(last: unknown, length: number, rows: Rows | null, stepsPerUnit: number): Float64Array {
    const before = rearrange(this.befores.take(length).fill(Number.NaN), last, rows);
    const guesses = rearrange(
      this.guesses.take(length).fill(0),
      isNumbers(last) && this.changes.get(last),
      rows,
    );
    for (let at = 0; at < length; at++) {
      const guess = before[at] + guesses[at];
      guesses[at] = canRound(guess, stepsPerUnit) ? Math.round(guess * stepsPerUnit) : 0;
    }
    return guesses;
  }

  /** Fills `numbers` with the truth about the array that was last guessed, and learns from it. */
  settle(numbers: Numbers, truth: Float64Array): void {
    numbers.set(truth);
    // Whole numbers are names and flags, which do not drift.
    if (!isFloats(numbers)) return;
    const changes = this.befores.take(truth.length);
    for (let at = 0; at < truth.length; at++) changes[at] = truth[at] - changes[at] || 0;
    this.changes.set(numbers, changes.slice());
  }
}

/** Copies `numbers` in the order of `rows`, and leaves the places of new rows alone. */
function rearrange(into: Float64Array, numbers: unknown, rows: Rows | null): Float64Array {
  if (!isNumbers(numbers)) return into;
  if (!rows || into.length % rows.length !== 0) {
    into.set(numbers.subarray(0, into.length));
    return into;
  }
  const width = into.length / rows.length;
  for (let first = 0, end = 1; first < rows.length; first = end++) {
    if (rows[first] <= NEW_ROW) continue;
    // Rows that are still neighbours are copied together.
    while (end < rows.length && rows[end] === rows[end - 1] + 1) end++;
    into.set(numbers.subarray(rows[first] * width, (rows[end - 1] + 1) * width), first * width);
  }
  return into;
}
