// Every type of ship: the original's as the mods leave them, and those that the mods add.

import { baseType, ShipType as Named, ShipClass, type ShipFittings, Side } from '../../sim/world/types.ts';
import { nearMiss } from '../formats/near-miss.ts';
import { errorOf } from '../formats/problem.ts';
import { SHIP_TYPES, type ShipType } from '../tables/ships.ts';
import { cockpitOf, type Definitions } from './definitions.ts';
import { unknownName } from './resolve.ts';

const USUAL_COCKPIT = SHIP_TYPES.get(Named.predator)?.cockpit;

export function shipTypesWith({ ship }: Definitions): ReadonlyMap<number, ShipType> {
  const types = new Map(SHIP_TYPES);
  for (const { type, fields } of ship.byType.values()) {
    const base = SHIP_TYPES.get(baseType(type));
    if (!base) continue;
    const addedFighter = type !== base.type && base.class === ShipClass.fighter;
    types.set(type, {
      ...base,
      type,
      name: fields.name ?? base.name,
      side: fields.side ? Side[fields.side] : base.side,
      cockpit: cockpitOf(fields.cockpit ?? `${base.type}`) ?? (addedFighter ? USUAL_COCKPIT : undefined),
    });
  }
  return types;
}

/** What `--ship` stands for. */
export function shipTypeNamed({ ship }: Definitions, given: string | number | undefined): number | undefined {
  if (typeof given !== 'string') return given;
  const word = given.toLowerCase();
  const type = ship.typesByName.get(word);
  if (type !== undefined) return type;
  const { message, unknown } = unknownName('ship', word, ship.typesByName.keys());
  throw errorOf({ severity: 'fault', file: '--ship', message, suggestion: unknown && nearMiss(unknown) });
}

/** Undefined for a ship that keeps the guns and missiles that its model names. */
export function fittingsOf({ ship, gun, missile }: Definitions, type: number): ShipFittings | undefined {
  const { guns, turretGuns, missiles } = ship.byType.get(type)?.fields ?? {};
  if (!(guns || turretGuns || missiles)) return undefined;
  return {
    guns: guns?.flatMap((name) => gun.typesByName.get(name) ?? []),
    turretGuns: turretGuns === undefined ? undefined : gun.typesByName.get(turretGuns),
    missiles: missiles?.flatMap((name) => missile.typesByName.get(name) ?? []),
  };
}
