// The game's own ships, guns, missiles and pilots, by the names that files call them.

import { MISSILES_BY_NAME, SHIPS_BY_NAME } from '../../sim/mission/schema/values.ts';
import { PILOT_GRADES } from '../../sim/world/skills.ts';
import { SHIP_TYPES } from '../tables/ships.ts';
import type { DefinitionKind } from './fields.ts';

/** From gun type 1. */
export const GUN_NAMES = [
  ...['laser-cannon', 'pulse-cannon', 'messon-blaster', 'proton-cannon', 'gattling-lasers'],
  ...['tachyon-cannon', 'neutron-particle-gun', 'collapser-guns', 'gattling-plasma-cannon'],
  ...['vulcan-battery', 'nova-cannon', 'turret-flak', 'turret-lasers', 'allied-huge-gun'],
  'coalition-huge-gun',
];

/** Each also goes by the original's number for it, which is all that most ships have. */
const numbered = (types: Iterable<number>): [string, number][] => [...types].map((type) => [`${type}`, type]);

const named = (names: [string, number][]): Map<string, number> =>
  new Map([...names, ...numbered(names.map(([, type]) => type))]);

const PILOT_ROWS = 194;
/** The grades are numbered after the rows of the pilot table, in the order of `PILOT_GRADES`. */
export const FIRST_GRADE = PILOT_ROWS;

export const BUILT_IN: Record<DefinitionKind, ReadonlyMap<string, number>> = {
  ship: new Map([...Object.entries(SHIPS_BY_NAME), ...numbered(SHIP_TYPES.keys())]),
  gun: named(GUN_NAMES.map((name, index) => [name, index + 1])),
  missile: named(Object.entries(MISSILES_BY_NAME)),
  pilot: new Map([
    ...PILOT_GRADES.map((grade, index) => [grade, FIRST_GRADE + index] as const),
    ...numbered(Array(PILOT_ROWS).keys()),
  ]),
};
