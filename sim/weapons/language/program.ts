// What the compiler makes and the machine runs.
import type { Look } from '../types.ts';
import type { Place } from './diagnostics.ts';
import type { ArgumentName } from './fields.ts';

export interface EventType {
  readonly is: 'event';
  readonly id: string;
  /** With the item or effect that declares it, so that no two events share one. */
  readonly path: string;
}

export interface Attribute {
  readonly is: 'attribute';
  readonly id: string;
  /** Where an instance keeps its value. */
  readonly index: number;
  readonly bitCount: number;
  readonly value: number;
}

export interface Animation {
  readonly is: 'animation';
  readonly id: string;
  readonly look: Look;
  readonly ticks: number;
  /** In tiles a second. With a speed, the distance decides how long it takes. */
  readonly speed?: number;
}

export interface WeaponSound {
  readonly is: 'sound';
  readonly id: string;
  readonly sample: string;
  /** The rate it plays at, where 1 is as recorded. */
  readonly pitch: number;
}

/** An Item or an Effect, with all that it inherits. */
export interface ObjectType {
  readonly is: 'item type' | 'effect type';
  readonly id: string;
  readonly place: Place;
  readonly name: string;
  readonly isStatic: boolean;
  /** In action points. */
  readonly cost: number;
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly events: ReadonlyMap<string, EventType>;
  /** The base's come first. */
  readonly handlers: Handler[];
}

export type Definition = EventType | Attribute | Animation | WeaponSound | ObjectType;

/** The name of an operation's argument. It lies on the stack above the argument's value. */
export type Key =
  | { readonly is: 'key'; readonly name: ArgumentName; readonly isAttribute: false }
  | { readonly is: 'key'; readonly name: string; readonly isAttribute: true };

export type Constant = number | string | Key | Exclude<Definition, Attribute>;

export interface Code {
  /** Two words an instruction: its opcode, then an index into `constants` or the instruction to jump to. */
  readonly words: Int32Array;
  readonly constants: readonly Constant[];
  /** Where each instruction was written, or the macro that made it was called. */
  readonly places: readonly Place[];
}

export interface Handler {
  readonly event: EventType;
  readonly matchTarget: boolean;
  readonly matchObject: boolean;
  readonly code: Code;
}

export interface WeaponProgram {
  readonly items: ReadonlyMap<string, ObjectType>;
  readonly effects: ReadonlyMap<string, ObjectType>;
  readonly files: readonly string[];
  /** Each names its file, line and column. */
  readonly warnings: readonly string[];
}

export const eventType = (id: string, owner = 'game'): EventType => ({
  is: 'event',
  id,
  path: `${owner}.${id}`,
});

/** The `$game.event`s that the engine raises or listens for. */
export const ENGINE_EVENTS = {
  use: eventType('use'),
  reload: eventType('reload'),
  objectUsed: eventType('object_used'),
  effectStarted: eventType('effect_started'),
  effectCompleted: eventType('effect_completed'),
} as const;
