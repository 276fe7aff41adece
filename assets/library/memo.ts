import { DataError } from '../../sim/data-error.ts';

/** Works each key out once. A fault in the data is remembered too, so a broken file is read only once. */
export function memo<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value | DataError>();
  return (key) => {
    if (!known.has(key))
      known.set(
        key,
        attempt(() => find(key)),
      );
    const result = known.get(key) as Value | DataError;
    if (result instanceof DataError) throw result;
    return result;
  };
}

/** The result, or the fault in the data that prevented it. A fault in the program is still thrown. */
export function attempt<Value>(work: () => Value): Value | DataError {
  try {
    return work();
  } catch (error) {
    if (error instanceof DataError) return error;
    throw error;
  }
}
