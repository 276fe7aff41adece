// The shape of the vocabulary's entries. Nothing here knows which kind of file is calling.

import type { COMMANDS, CommandName, OrderName } from '../../mission/catalogue.ts';
import type { Mission } from '../../mission/mission.ts';
import type { ConditionName } from '../../world/announcements.ts';
import type { Order } from '../../world/order.ts';
import type { Path } from '../../world/path.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import type { Answer } from '../original/machine-types.ts';

/** An object that is in the world now, or one of its components. */
export interface Piece {
  object: SpaceObject;
  component: number | null;
}

/** A ship, a flight group or a squad. */
export interface Target {
  /** An order keeps this, since `shipsOf(world, name)` also finds the ships that come later. */
  name: string;
  /** Those that are there now, in the file's order. */
  pieces: Piece[];
}

export interface Group extends Target {
  /** Brings its ships into the world, as its file describes them. */
  create(): void;
}

/** What each kind of argument is by the time that a command has it. Null is nothing, or a ship that is not there. */
export interface ArgumentTypes {
  number: number;
  flag: boolean;
  text: string;
  ship: Piece | null;
  ships: Piece[];
  group: Group | null;
  entity: Target | null;
  /** A curve, and those that go on from its end. */
  curve: Path | null;
  path: Path | Piece | null;
  part: number;
  condition: number;
  order: number;
}

type Typed<Kinds> = { -readonly [Place in keyof Kinds]: ArgumentTypes[Kinds[Place] & keyof ArgumentTypes] };
export type Arguments<Name extends CommandName> = Typed<(typeof COMMANDS)[Name]>;

/** These sentences are the coverage page. */
export interface Working {
  does: string;
  /** What the original's does and this does not. */
  lacks?: string;
}

/** An entry that does nothing, and why. */
export interface Missing {
  missing: string;
  /** A mission loses nothing by it, so it brings no warning and `check` passes over it. */
  idle?: true;
}

/** It concerns only an original mission's threads, timers and triggers, so the script machine settles it. */
interface InMachine extends Working {
  inMachine: true;
}

export type CommandEntry<Name extends CommandName> =
  | Missing
  | InMachine
  | (Working & {
      run:
        | ((mission: Mission, ...args: Arguments<Name>) => Answer)
        | ((mission: Mission, ...args: Arguments<Name>) => void);
    });

export type OrderEntry =
  | Missing
  | (Working & {
      /** An order numbered below 100 is refused by a player's ship, unless it has this. */
      forPlayers?: true;
      /**
       * The order to push, or null where there is nothing more to do.
       * @param place The ship's place among `fellows`, which are given the order together.
       */
      make(
        mission: Mission,
        ship: SpaceObject,
        target: Target | null,
        place: number,
        fellows: readonly SpaceObject[],
      ): Order | null;
    });

/** A working condition is one that some rule passes to `announce`. */
export type ConditionEntry = Missing | InMachine | Working;

/** One file's share of the three tables. */
export interface Subject {
  commands?: { [Name in CommandName]?: CommandEntry<Name> };
  orders?: { [Name in OrderName]?: OrderEntry };
  conditions?: { [Name in ConditionName]?: ConditionEntry };
}
