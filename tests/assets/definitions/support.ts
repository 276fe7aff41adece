import { problemsOf } from '../../../assets/definitions/definitions.ts';
import { describeProblem } from '../../../assets/formats/problem.ts';
import { loadGameData } from '../../../assets/library/game-data.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { STARTER_DIR } from '../../support/shared.ts';
import { folderOf } from '../fixtures.ts';

/** The starter set under a `mods` folder with these files. Problems name their files from inside that folder. */
export function modded(files, gameDir = undefined) {
  const mods = folderOf(files);
  const warnings = [];
  const library = openLibrary({
    starterDir: STARTER_DIR,
    gameDir,
    modDirs: [mods],
    warn: (text) => warnings.push(text),
  });
  const { definitions } = library;
  const data = loadGameData(library);
  const typeOf = (kind, name) => definitions[kind].typesByName.get(name);
  const shown = (problems) => problems.map((problem) => describeProblem(problem).replaceAll(`${mods}/`, ''));
  return {
    mods,
    library,
    data,
    warnings,
    typeOf,
    shown,
    problems: shown(problemsOf(definitions)),
    get: (kind, name) => data[kind](typeOf(kind, name)),
  };
}
