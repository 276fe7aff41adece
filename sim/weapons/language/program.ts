// What the compiler makes and the machine runs.
import type { Look } from '../types.ts';
import type { Place } from './diagnostics.ts';
import type { ArgumentName } from './fields.ts';

export interface EventType {
  readonly is: 'event';
  readonly id: string;
}

export interface Attribute {
  readonly is: 'attribute';
  readonly id: string;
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

export interface Sound {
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

export type Definition = EventType | Attribute | Animation | Sound | ObjectType;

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

export interface Program {
  readonly items: ReadonlyMap<string, ObjectType>;
  /** Each names its file, line and column. */
  readonly warnings: readonly string[];
}

const event = (id: string): EventType => ({ is: 'event', id });

/** The `$game.event`s that the engine raises or listens for. */
export const ENGINE_EVENTS = {
  use: event('use'),
  reload: event('reload'),
  objectUsed: event('object_used'),
  effectStarted: event('effect_started'),
  effectCompleted: event('effect_completed'),
} as const;
