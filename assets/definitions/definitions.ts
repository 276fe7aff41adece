// The way in: the ships, guns, missiles and pilots that a set of mods adds or patches.

import { resolve } from 'node:path';
import type { Fault } from '../../sim/mission/schema/walk.ts';
import { baseType, MissileType } from '../../sim/world/types.ts';
import type { Problem } from '../formats/problem.ts';
import { SHIP_TYPES } from '../tables/ships.ts';
import { BUILT_IN } from './built-in.ts';
import { DEFINITION_KINDS, type DefinitionKind, type FieldsByKind } from './fields.ts';
import { definitionFilesOf } from './files.ts';
import { type DefinitionFiles, joined } from './reading.ts';
import { type Resolved, resolveKind, unknownName } from './resolve.ts';

export type Definitions = { [Kind in DefinitionKind]: Resolved<Kind> };

/** The files of one kind, the one that wins first. */
export type FilesOfKind = <Kind extends DefinitionKind>(kind: Kind) => DefinitionFiles<Kind>;

/** @param mods Each mod's folder, the one that wins first. */
export function filesOfMods(mods: readonly string[]): FilesOfKind {
  // A mod that is being checked may be among the player's own as well, and must not collide with itself.
  const paths = mods.map((mod) => resolve(mod));
  const distinct = mods.filter((_, at) => paths.indexOf(paths[at]) === at);
  return (kind) => joined(distinct.map((mod) => definitionFilesOf(mod, kind)));
}

export function resolveDefinitions(filesOf: FilesOfKind): Definitions {
  const gun = resolveKind('gun', filesOf('gun'));
  const missile = resolveKind('missile', filesOf('missile'));
  const ship = resolveKind('ship', filesOf('ship'), (fields) => faultsOfFittings(fields, gun, missile));
  return { ship, gun, missile, pilot: resolveKind('pilot', filesOf('pilot')) };
}

export function problemsOf(definitions: Definitions): Problem[] {
  return DEFINITION_KINDS.flatMap((kind) => definitions[kind].problems);
}

function faultsOfFittings(
  { guns = [], turretGuns, missiles = [], cockpit }: FieldsByKind['ship'],
  { typesByName: gunTypes }: Resolved<'gun'>,
  { typesByName: missileTypes }: Resolved<'missile'>,
): Fault[] {
  const ofGun = (word: string | undefined, ...path: Fault['path']): Fault[] =>
    word === undefined || gunTypes.has(word) ? [] : [{ path, ...unknownName('gun', word, gunTypes.keys()) }];
  const ofMissile = (word: string, place: number): Fault[] => {
    const type = missileTypes.get(word);
    const path = ['missiles', place];
    if (type === undefined) return [{ path, ...unknownName('missile', word, missileTypes.keys()) }];
    return baseType(type) === MissileType.torpedo ? [{ path, message: 'a rack cannot carry a torpedo' }] : [];
  };
  return [
    ...guns.flatMap((word, place) => ofGun(word, 'guns', place)),
    ...ofGun(turretGuns, 'turretGuns'),
    ...missiles.flatMap(ofMissile),
    ...(cockpit === undefined || cockpitOf(cockpit) ? [] : [unknownCockpit(cockpit)]),
  ];
}

/** The model of the interior of one of the game's own ships. */
export function cockpitOf(ship: string): string | undefined {
  return SHIP_TYPES.get(BUILT_IN.ship.get(ship) ?? -1)?.cockpit;
}

function unknownCockpit(word: string): Fault {
  const { unknown } = unknownName('ship', word, [...BUILT_IN.ship.keys()].filter(cockpitOf));
  return {
    path: ['cockpit'],
    message: `none of the game's own ships with a cockpit is named "${word}"`,
    unknown,
  };
}
