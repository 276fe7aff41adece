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

/** A ship with no name goes by its number, as any other may. */
const numbered = (types: Iterable<number>): [string, number][] => [...types].map((type) => [`${type}`, type]);

/** A pilot's number is the grade's place in `PILOT_GRADES`. */
export const BUILT_IN: Record<DefinitionKind, ReadonlyMap<string, number>> = {
  ship: new Map([...Object.entries(SHIPS_BY_NAME), ...numbered(SHIP_TYPES.keys())]),
  gun: new Map(GUN_NAMES.map((name, index) => [name, index + 1])),
  missile: new Map(Object.entries(MISSILES_BY_NAME)),
  pilot: new Map(PILOT_GRADES.map((grade, index) => [grade, index])),
};
