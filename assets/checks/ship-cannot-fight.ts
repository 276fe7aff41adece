import { usesRounds } from '../../sim/combat/guns.ts';
import { DataError } from '../../sim/data-error.ts';
import { type Design, designOfType } from '../../sim/world/design.ts';
import type { FieldsByKind } from '../definitions/fields.ts';
import type { DefinitionFile } from '../definitions/reading.ts';
import type { Problem } from '../formats/problem.ts';
import { loadGameData } from '../library/game-data.ts';
import type { Library } from '../library/library.ts';
import { attempt } from '../library/memo.ts';

/** It is placed at the first of the fields that the ship's own files set. With none, it is no fault of theirs. */
type Finding = [causes: (keyof FieldsByKind['ship'])[], message: string | false];

/** Loads each ship that one of the wanted files has a part in, and warns of what its model cannot carry or fire. */
export function shipsThatCannotFight(
  library: Library,
  isWanted: (file: { file: string }) => boolean,
): Problem[] {
  const data = loadGameData(library);
  return [...library.definitions.ship.byType.values()].flatMap(({ name, type, fields, givenBy }) => {
    const isOwn = (file?: DefinitionFile<'ship'>): boolean => file?.name === name && isWanted(file);
    const own = Object.values(givenBy).find(isOwn);
    if (!own) return [];
    const design = attempt(() => designOfType(data, type));
    if (design instanceof DataError) return own.locate({ path: [], message: design.message }, 'warning');
    return findingsOf(design, fields).flatMap(([causes, message]) => {
      const field = causes.find((cause) => isOwn(givenBy[cause]));
      return message && field ? (givenBy[field]?.locate({ path: [field], message }, 'warning') ?? []) : [];
    });
  });
}

function findingsOf(design: Design, { guns = [], missiles = [] }: FieldsByKind['ship']): Finding[] {
  const { batteries, turrets, hardpoints, stats } = design;
  const beyond = (named: number, room: number, things: string): string | false =>
    named > room && `it names ${named}, and its model's ${things} number ${room}`;
  const lacksRounds =
    usesRounds(design) && stats.rounds === 0 && 'a gun fires rounds, and the ship has none: give it "rounds"';
  const hungry = batteries.find((gun) => gun.stats.shotEnergy * gun.muzzles.length > stats.gunEnergy);
  const lacksEnergy =
    hungry !== undefined && `the ${hungry.stats.name} takes more than the ship's gunEnergy to fire once`;
  return [
    [['guns'], beyond(guns.length, batteries.length, 'gun groups')],
    [['missiles'], beyond(missiles.length, hardpoints.length, 'racks')],
    [['turretGuns'], turrets.length === 0 && guns.length === 0 && 'its model has no gun turrets'],
    [['rounds', 'guns', 'model'], lacksRounds],
    [['gunEnergy', 'guns', 'model'], lacksEnergy],
  ];
}
