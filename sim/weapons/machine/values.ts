import type { Hasher } from '../../math/hash.ts';
import type { Tile } from '../../surface/types.ts';
import type { Constant, EventType, ObjectType } from '../language/program.ts';

/** Whoever uses an item: the pod, a unit, or the `@` of a range map. */
export interface Actor {
  readonly is: 'actor';
  readonly id: number;
  readonly tile: Tile;
  readonly facing: number;
  actionPoints: number;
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

/** An item, or an effect under way. */
export class Instance {
  readonly is = 'object';
  readonly attributes = new Map<string, number>();
  /** An effect's `!Effect:Position` and `!Effect:TargetPosition`. */
  position: Tile = [0, 0];
  targetPosition: Tile = [0, 0];
  /** Why the item's script was stopped. It stays stopped until the scripts are loaded again. */
  fault: string | null = null;

  constructor(readonly type: ObjectType) {
    for (const { id, value } of type.attributes.values()) this.attributes.set(id, value);
  }

  /** An attribute keeps only as many low bits as its BitCount. */
  set(id: string, value: number): void {
    const attribute = this.type.attributes.get(id);
    if (!attribute) throw new ScriptFault(`${this.type.id} has no attribute "${id}"`);
    this.attributes.set(id, value & ((1 << attribute.bitCount) - 1));
  }

  hash(hasher: Hasher): void {
    hasher
      .text(this.type.id)
      .flag(this.fault !== null)
      .numbers(this.position)
      .numbers(this.targetPosition);
    for (const value of this.attributes.values()) hasher.number(value);
  }
}

type Party = Instance | Actor;

/** An event as it happens. */
export interface Occurrence {
  readonly is: 'occurrence';
  readonly type: EventType;
  readonly object: Party;
  readonly target: Party;
  readonly position: Tile;
}

export function hashOccurrence({ type, object, target, position }: Occurrence, hasher: Hasher): void {
  hasher.text(type.id).numbers(position);
  for (const party of [object, target]) {
    if (party.is === 'actor') hasher.number(party.id);
    else party.hash(hasher);
  }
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
export class ScriptFault extends Error {}

export function kindOf(value: Value): ValueKind {
  if (typeof value === 'number') return 'number';
  return typeof value === 'string' ? 'text' : value.is;
}

export function expectKind<K extends ValueKind>(value: Value, kinds: readonly K[], user: string): ValueOf<K> {
  const kind = kindOf(value);
  // The check just made is what `ValueOf` spells out.
  if (kinds.some((each) => each === kind)) return value as ValueOf<K>;
  throw new ScriptFault(`${user} needs ${kinds.join(' or ')}, but got ${kind}`);
}

export const positionAt = (tile: Tile): Position => ({ is: 'position', tile });
