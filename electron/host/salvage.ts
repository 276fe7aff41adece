// Keeps what is good in a stored file that holds a bad value.
import { z } from 'zod';

type Path = readonly PropertyKey[];

export interface Salvageable<T> {
  schema: z.ZodType<T>;
  /** The part around a bad value that can be left out, such as one setting. Undefined if none can. */
  partAround(path: Path): Path | undefined;
}

/** With more than this wrong, the file is better called damaged. */
const MOST_FAULTS = 32;

/** Takes the bad parts out of `json`, and says what each was. Throws a `ZodError` if that is not enough. */
export function salvage<T>(json: unknown, format: Salvageable<T>): { value: T; faults: string[] } {
  const faults: string[] = [];
  for (;;) {
    const { success, data, error } = format.schema.safeParse(json);
    if (success) return { value: data, faults };
    const [issue] = error.issues;
    const isUnknown = issue.code === 'unrecognized_keys';
    const path = isUnknown ? [...issue.path, issue.keys[0]] : issue.path;
    const part = format.partAround(path);
    if (!part?.length || faults.length === MOST_FAULTS) throw error;
    faults.push(`${z.core.toDotPath(path)}: ${isUnknown ? 'no such field' : issue.message}`);
    remove(json, part);
  }
}

function remove(json: unknown, [key, ...deeper]: Path): void {
  const holder = json as Record<PropertyKey, unknown>;
  if (deeper.length > 0) remove(holder[key], deeper);
  else if (Array.isArray(json)) json.splice(Number(key), 1);
  else delete holder[key];
}
