import type { Tile } from '../../math/tiles/types.ts';
import type { Constant, ObjectType } from '../language/program.ts';
import type { Instance } from './state.ts';

/** Whoever uses an item: a pod, a unit, or the `@` of a range map. */
export interface Actor {
  readonly is: 'actor';
  readonly id: number;
  readonly tile: Tile;
  readonly facing: number;
}

export interface Position {
  readonly is: 'position';
  readonly tile: Tile;
}

/** Whatever stands on a tile. */
export interface Occupant {
  readonly is: 'occupant';
  readonly tile: Tile;
}

export type Party = Instance | Actor;

/** An event as it happens. */
export interface Occurrence {
  readonly is: 'occurrence';
  /** Its type's path. */
  readonly event: string;
  readonly object: Party;
  readonly target: Party;
  readonly position: Tile;
}

export type Value = Constant | Position | Occupant | Party | Occurrence;

type Tagged = Exclude<Value, number | string>;
export type ValueKind = 'number' | 'text' | Tagged['is'];
export type ValueOf<K extends ValueKind> = K extends 'number'
  ? number
  : K extends 'text'
    ? string
    : K extends ObjectType['is']
      ? ObjectType
      : Extract<Tagged, { is: K }>;

/** A script has done something that it may not. It stops that item, and nothing else. */
export class WeaponFault extends Error {}

export function valueKindOf(value: Value): ValueKind {
  if (typeof value === 'number') return 'number';
  return typeof value === 'string' ? 'text' : value.is;
}

export function expectKind<K extends ValueKind>(value: Value, kinds: readonly K[], user: string): ValueOf<K> {
  const kind = valueKindOf(value);
  // The check just made is what `ValueOf` spells out.
  if (kinds.some((each) => each === kind)) return value as ValueOf<K>;
  throw new WeaponFault(`${user} needs ${kinds.join(' or ')}, but got ${kind}`);
}

export const positionAt = (tile: Tile): Position => ({ is: 'position', tile });
