// All that running scripts remember from one tick to the next. It names the program's types and events.
import type { Tile } from '../../math/tiles/types.ts';

/** A place in a script, with its file by number: the state must not depend on where the files lie. */
export type ScriptPlace = [file: number, line: number, column: number];

/** An item, or an effect under way. */
export interface Instance {
  readonly is: 'object';
  /** Its type's ID. */
  readonly type: string;
  readonly isEffect: boolean;
  /** By each attribute's `index`. */
  readonly attributes: number[];
  /** An effect's `!Effect:Position` and `!Effect:TargetPosition`. */
  position: Tile;
  targetPosition: Tile;
  /** Why the item's script was stopped. It stays stopped until the scripts are loaded again. */
  fault: { place: ScriptPlace; reason: string } | null;
}

/** A use's actor, its item, or an index into its `effects`. */
export type PartyId = 'actor' | 'item' | number;

/** An event that is yet to happen. */
export interface PendingEvent {
  readonly event: string;
  readonly object: PartyId;
  readonly target: PartyId;
  readonly position: Tile;
}

export type Resource =
  'instructions' | 'events' | 'sounds and messages' | 'hits and animations' | 'areas' | 'ticks';

/** One use of an item, from the key press until the last of its effects has ended. */
export interface ItemUse {
  readonly actor: number;
  /** An index into the machine's `items`. */
  readonly item: number;
  /** Those that a timer, a hold or the request has named. */
  readonly effects: Instance[];
  /** The completions of animations under way. */
  timers: { ticksLeft: number; completion: PendingEvent }[];
  /** The `Wait`s that hold the actor's next action. */
  holds: { event: string; waiter: PartyId }[];
  /** A script's request for a tile. `reply` is raised with the tile as its position. */
  request: { range: number; reply: PendingEvent } | null;
  /** The instruction that ran last, for a fault's message. */
  place: ScriptPlace;
  readonly spent: Record<Resource, number>;
}

export interface MachineState {
  /** Every item made since the scripts were loaded, since a use may outlast its item's time in hand. */
  items: Instance[];
  uses: ItemUse[];
  /** How many uses have been paid for. */
  shots: number;
}

export function createMachineState(): MachineState {
  return { items: [], uses: [], shots: 0 };
}
