/** What the script machine remembers, and what it asks of the game. */

import type { Vec3 } from '../../math/vector.ts';
import type { COMMANDS, CommandName } from '../../mission/catalogue.ts';
import type { ConditionName } from '../../world/announcements.ts';
import type { MissionProgram } from './program.ts';
import type { Entity, ShipPart } from './types.ts';

/** Each kind of argument as the machine hands it over. Null is a script's null, or a value of another kind. */
export interface IndexedTypes {
  number: number;
  flag: boolean;
  text: string;
  ship: ShipPart | null;
  ships: ShipPart[];
  group: number | null;
  entity: Entity | null;
  curve: number | null;
  path: { curve: number } | { ship: number } | null;
  part: number;
  condition: number;
  order: number;
}

type Typed<Kinds> = { -readonly [Place in keyof Kinds]: IndexedTypes[Kinds[Place] & keyof IndexedTypes] };
export type CommandArguments = { [Name in CommandName]: Typed<(typeof COMMANDS)[Name]> };
export type CommandCall = {
  [Name in CommandName]: { name: Name; args: CommandArguments[Name] };
}[CommandName];

/**
 * A number is the command's result, which is otherwise 1. `wait` runs the command again on the next tick,
 * and `yield` goes on after it then.
 */
export type Answer = number | 'wait' | 'yield' | undefined;

export interface ScriptHost {
  /** Never one of the commands that `commands.ts` settles alone. It may post events. */
  run(call: CommandCall): Answer;
  /** Ticks since the mission began. */
  tick(): number;
  randomBelow(count: number): number;
  /** The mission's first so many ships are the players'. */
  playerCount(): number;
  /** Null for a ship that is not yet made, or has left. */
  sphereOf(ship: number): { centre: Vec3; radius: number } | null;
  /** The armour lost by the weakest quadrant, or by the component, from 0 to 100. It is 100 for a ship that is not there. */
  damagePercent(ship: ShipPart): number;
  /** The variables that the script shares with the game and the campaign, 0 to 255, as signed 32-bit numbers. */
  variable(index: number): number;
  setVariable(index: number, value: number): void;
  /** Told of each trigger that fires, by its place in the file. */
  fired(trigger: number): void;
  warn(message: string): void;
}

/** Something that happened to one of the mission's ships. */
export interface ScriptEvent {
  condition: ConditionName;
  ship: ShipPart;
  /** The attacker, the killer, the pod, the ship that came near and so on, where the condition has one. */
  other?: number | null;
  /** How far the other ship is, in this one's radii. */
  distance?: number;
}

export interface QueuedEvent {
  condition: number;
  ship: number;
  component: number | null;
  values: number[];
}

/** A block being run: a trigger's code, or one call of a part. */
export interface CallFrame {
  block: number;
  at: number;
  arguments: number[];
  stack: number[];
  /** The stack's values that stand for a component, until the next command. */
  components: { depth: number; component: number }[];
  storeTarget: { area: 'variable' | 'global' | 'argument'; index: number } | null;
}

export interface Thread {
  /** The running one is last. */
  frames: CallFrame[];
  trigger: number | null;
  /** The values of the event that started it. */
  locals: number[];
  result: number;
  wakeSecond: number;
  awaitsTrigger: boolean;
}

export interface Timer {
  id: number;
  part: number;
  periodSeconds: number;
  secondsLeft: number;
  /** Null is without end. */
  firingsLeft: number | null;
}

export interface TriggerState {
  armed: boolean;
  firingsLeft: number;
  /** Whether it still looks for ships nearby. Only the script stops that: firing does not. */
  watching: boolean;
}

/** Plain data throughout. */
export interface ScriptState {
  second: number;
  globals: number[];
  /** Threads and timers take the first free slot, and run in the slots' order. */
  threads: (Thread | null)[];
  timers: (Timer | null)[];
  triggers: TriggerState[];
  events: QueuedEvent[];
  /** The values of each entity's last ShotAt and Destroyed. */
  lastEvents: Record<string, number[]>;
  /** For each ship. `components` has a bit for each one destroyed. */
  losses: { ship: boolean; components: number }[];
  lastJumpSecond: number | null;
  /** Blocks whose thread never stopped, and so are not started again. */
  runaways: number[];
  warnings: string[];
}

/** Put together for each call: only `state` is kept. */
export interface ScriptMachine {
  program: MissionProgram;
  state: ScriptState;
  host: ScriptHost;
}
