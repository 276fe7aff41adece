import { checkSortie } from '../../assets/checks/check-sortie.ts';
import { orItsFault } from '../../assets/checks/or-its-fault.ts';
import { describeProblem, isFault } from '../../assets/formats/problem.ts';
import type { Library } from '../../assets/library/library.ts';
import { attempt } from '../../assets/library/memo.ts';
import { readSortieFile, readSortieText, type SortieFile } from '../../assets/library/sorties.ts';
import type { SavedSortie } from '../protocol.ts';
import { withoutFolder } from './launch.ts';
import { watchScripts } from './script-watcher.ts';
import type { Warn } from './stored-file.ts';

/**
 * Calls `saved` each time that the file of the sortie being flown changes, with null once it is again
 * as it was flown. Returns a way to stop.
 */
export function watchSortie(
  { library, nameOrFile }: { library: Library; nameOrFile: string },
  flown: SortieFile,
  saved: (sortie: SavedSortie | null) => void,
  warn: Warn,
): () => void {
  // An editor that saves by renaming leaves no file for a moment, which the next look puts right.
  const read = (): string | Error => attempt(() => readSortieText(nameOrFile, library).text);
  const check = (): SavedSortie => {
    const problems = orItsFault(() => checkSortie(readSortieFile(nameOrFile, library), library));
    const lines = problems.map(withoutFolder).map(describeProblem);
    return { file: flown.file, flyable: !problems.some(isFault), problems: lines };
  };
  return watchScripts(read, (text) => saved(text === flown.text ? null : check()), warn, flown.text);
}
