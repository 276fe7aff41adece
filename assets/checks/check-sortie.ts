// Finds all that is wrong with a sortie file. Each check beyond its schema is a file in this folder.

import { DataError } from '../../sim/data-error.ts';
import { step } from '../../sim/mission/schema/steps.ts';
import { findAll } from '../../sim/mission/schema/walk.ts';
import { sortieFields, sortieSchemaFor } from '../../sim/mission/sortie.ts';
import { lookUpNames } from '../definitions/names-in-files.ts';
import { byLine, type Problem } from '../formats/problem.ts';
import { MOST_PROBLEMS, readYaml } from '../formats/yaml.ts';
import { loadGameData } from '../library/game-data.ts';
import type { Library } from '../library/library.ts';
import { attempt } from '../library/memo.ts';
import { type SortieFile, sortieFrom } from '../library/sorties.ts';
import { readWeaponScripts } from '../library/weapons.ts';
import { unknownSpeaker, variableOfOtherKind } from './at-odds-with-campaign.ts';
import { flightNeverCreated } from './flight-never-created.ts';
import { noWayToEnd } from './no-way-to-end.ts';
import { objectiveNeverOpened } from './objective-never-opened.ts';
import { shipWithoutModel } from './ship-without-model.ts';
import { shipsInsideEachOther } from './ships-inside-each-other.ts';
import { triggerNeverFires } from './trigger-never-fires.ts';
import type { CheckedSortie, SortieCheck } from './types.ts';
import { unknownHintKey } from './unknown-hint-key.ts';
import { unknownPilotRow } from './unknown-pilot-row.ts';
import { unknownWeapon } from './unknown-weapon.ts';

/** With one of these, the sortie cannot start. */
const FAULTS: SortieCheck[] = [shipWithoutModel, unknownWeapon, variableOfOtherKind];
/** With these it flies, and part of it can never work. */
const WARNINGS: SortieCheck[] = [
  triggerNeverFires,
  flightNeverCreated,
  objectiveNeverOpened,
  unknownPilotRow,
  unknownHintKey,
  unknownSpeaker,
  noWayToEnd,
  shipsInsideEachOther,
];

/** The faults in the order of their lines, or if there are none, the warnings. */
export function checkSortie({ file, text, lineup }: SortieFile, library: Library): Problem[] {
  const { value, faults, locate } = readYaml(
    file,
    text,
    sortieSchemaFor(lineup),
    lookUpNames(sortieFields, library.definitions),
  );
  if (!value) return faults;
  const sortie = sortieFrom(value, { file, lineup });
  const checked: CheckedSortie = {
    sortie,
    steps: findAll(sortieFields, sortie, step),
    library,
    data: loadGameData(library),
    weapons: sortie.surface ? readWeaponScripts(library) : [],
  };
  const run = (checks: SortieCheck[], severity: Problem['severity']): Problem[] => {
    const found = attempt(() => checks.flatMap((check) => check(checked)));
    if (found instanceof DataError) return [{ severity: 'fault', file, message: found.message }];
    return found.slice(0, MOST_PROBLEMS).map((fault) => locate(fault, severity));
  };
  const lacks = run(FAULTS, 'fault');
  return (lacks.length > 0 ? lacks : run(WARNINGS, 'warning')).sort(byLine);
}
