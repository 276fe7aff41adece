// Writes the starter set's four stat tables. The numbers are in `stats/`, in the files that a mod would have.

import { GRADE_STATS, PILOT_GRADES } from '../../sim/world/skills.ts';
import { ShipType } from '../../sim/world/types.ts';
import { BUILT_IN } from '../definitions/built-in.ts';
import type { DefinitionKind } from '../definitions/fields.ts';
import { definitionFilesOf } from '../definitions/files.ts';
import { FIELD_OF_STAT, type StatsByKind, statsIn } from '../definitions/stats.ts';
import { errorOf } from '../formats/problem.ts';
import { writeGunStats, writeMissileStats, writePilotStats, writeShipStats } from '../formats/stats.ts';
import { packagePath } from '../package-files.ts';
import { SHIP_ROWS } from '../tables/ship-rows.ts';

export const STARTER_STATS_FOLDER = packagePath('assets/starter/stats');
const PILOT_RECORDS = 124;
const SCENERY_MODELS = /^(ast_\d|reliant_(hang|destback)|cs_baddead|mamdest2|rus_kurgan_dest|shell)$/;

/** By type. A stat that a file leaves out is 0. */
function statsByType<Kind extends DefinitionKind>(kind: Kind): StatsByKind[Kind][] {
  const { files, problems } = definitionFilesOf(STARTER_STATS_FOLDER, kind);
  if (problems.length > 0) throw errorOf(problems[0]);
  const zeros: object = Object.fromEntries(Object.keys(FIELD_OF_STAT[kind]).map((stat) => [stat, 0]));
  const table: StatsByKind[Kind][] = [];
  for (const { file, name, fields } of files) {
    const type = BUILT_IN[kind].get(name);
    if (type === undefined) throw new Error(`${file} names no ${kind} of the game's own.`);
    table[type] = { ...zeros, ...statsIn(kind, fields) } as StatsByKind[Kind];
  }
  return table;
}

/** The ship table lists some ships under several numbers, and all that share a name share its stats. */
function shipTable(): Uint8Array {
  const own = statsByType('ship');
  const nameOf = (type: number): string => SHIP_ROWS[type][3] ?? SHIP_ROWS[type][0];
  const records = [];
  for (const [key, [model]] of Object.entries(SHIP_ROWS)) {
    const name = nameOf(Number(key));
    const stats = SCENERY_MODELS.test(model)
      ? own[ShipType.asteroid]
      : own.find((each, type) => each && nameOf(type) === name);
    if (stats) records[Number(key)] = { ...stats, name };
  }
  return writeShipStats(records);
}

/** The grades in turn, so that pilots 0 and 66, whom the original gives each side by default, are regulars. */
function pilotTable(): Uint8Array {
  const records = Array.from({ length: PILOT_RECORDS }, (_, pilot) => {
    const grade = PILOT_GRADES[pilot % PILOT_GRADES.length];
    return { name: grade[0].toUpperCase() + grade.slice(1), ...GRADE_STATS[grade] };
  });
  return writePilotStats(records);
}

/** By file name. */
export function statTables(): Map<string, Uint8Array> {
  return new Map([
    ['shipstats.bin', shipTable()],
    ['gunstats.bin', writeGunStats(statsByType('gun').slice(1))],
    ['missilestats.bin', writeMissileStats(statsByType('missile'))],
    ['pilotstats.bin', pilotTable()],
  ]);
}
