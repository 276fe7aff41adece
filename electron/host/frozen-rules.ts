// Runs recordings of format 1 on the rules and ship data that made them, which `build/freeze.ts` bundled.
import { createRequire } from 'node:module';
import type { Library, LibraryOptions } from '../../assets/library/library.ts';
import { packagePath } from '../../assets/package-files.ts';
import { DataError } from '../../sim/data-error.ts';
import { Playback } from './playback.ts';
import type { Recording } from './recording.ts';

interface FrozenBundle {
  openLibrary(options: LibraryOptions): Library;
  Playback: typeof Playback;
}

export function openPlayback(library: Library, file: string, recording: Recording): Playback {
  try {
    return new Playback(library, file, recording);
  } catch (error) {
    if (recording.rules !== 1) throw error;
  }
  const bundle: FrozenBundle = createRequire(import.meta.url)(packagePath('assets/frozen/rules.cjs'));
  const options = { ...library.options, starterDir: packagePath('assets/frozen/starter') };
  const playback = withOwnErrors(() => new bundle.Playback(bundle.openLibrary(options), file, recording));
  const step = playback.step.bind(playback);
  playback.step = () => withOwnErrors(step);
  return playback;
}

/** The bundle has a `DataError` class of its own, which would be taken for a bug. */
function withOwnErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { name, place, reason } = error as DataError;
    throw name === 'DataError' ? new DataError(place, reason) : error;
  }
}
