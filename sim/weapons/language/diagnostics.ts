import { DataError } from '../../data-error.ts';

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export function formatPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

export function fail(place: Place, reason: string): never {
  throw new DataError(formatPlace(place), reason);
}

/** Counts insertions, deletions, replacements and swaps of two neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = Math.min(replaced, rows[i - 1][j] + 1, row[j - 1] + 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** A known name that differs from this one only by case, or by one slip. */
export function lookalike(name: string, known: Iterable<string>): string | undefined {
  return [...known].find((choice) => editDistance(name.toLowerCase(), choice.toLowerCase()) <= 1);
}

const MAX_CHOICES_LISTED = 12;

/** The reason for a name that is not among the known ones, with the nearest if one is near. */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const choices = [...known];
  let nearest: string | undefined;
  let limit = Math.max(1, Math.floor(name.length / 3));
  for (const choice of choices) {
    const edits = editDistance(name.toLowerCase(), choice.toLowerCase());
    if (edits > limit) continue;
    nearest = choice;
    limit = edits - 1;
  }
  const reason = `unknown ${what} "${name}"`;
  if (nearest !== undefined) return `${reason}; did you mean "${nearest}"?`;
  const canList = choices.length > 0 && choices.length <= MAX_CHOICES_LISTED;
  return canList ? `${reason}; expected one of ${choices.join(', ')}` : reason;
}

export function lookUp<T>(known: ReadonlyMap<string, T>, name: string, what: string, place: Place): T {
  return known.get(name) ?? fail(place, unknownName(what, name, known.keys()));
}
