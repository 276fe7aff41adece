import { isDeepStrictEqual } from 'node:util';
import type { ScriptFile } from '../../sim/types.ts';
import { causeOf } from './explain.ts';
import type { Warn } from './stored-file.ts';

const LOOK_EVERY_MS = 500;

/**
 * Calls `changed` when a weapon script is saved, added or removed, and returns a way to stop.
 * Reading a dozen small files again works with every editor and disk, which file watchers do not.
 */
export function watchScripts(
  read: () => ScriptFile[],
  changed: (scripts: ScriptFile[]) => void,
  warn: Warn,
): () => void {
  let known = read();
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
