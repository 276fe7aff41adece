import { isDeepStrictEqual } from 'node:util';
import { causeOf } from './explain.ts';
import type { Warn } from './stored-file.ts';

const LOOK_EVERY_MS = 500;

/**
 * Calls `changed` when what `read` gives is no longer `known`, and returns a way to stop.
 * Reading a dozen small files again works with every editor and disk, which file watchers do not.
 */
export function watchScripts<Scripts>(
  read: () => Scripts,
  changed: (scripts: Scripts) => void,
  warn: Warn,
  known = read(),
): () => void {
  let lastFault = '';
  const timer = setInterval(() => {
    try {
      const scripts = read();
      lastFault = '';
      if (isDeepStrictEqual(scripts, known)) return;
      known = scripts;
      changed(scripts);
    } catch (error) {
      if (causeOf(error) !== lastFault) warn(causeOf(error));
      lastFault = causeOf(error);
    }
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
