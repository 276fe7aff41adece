// The one vocabulary of sortie files and the original's missions. Each subject's file holds its own entries.

import type { CommandName, OrderName } from '../../mission/catalogue.ts';
import { ORDER_NAMES } from '../../mission/catalogue.ts';
import type { Mission } from '../../mission/mission.ts';
import { warnOnce } from '../../mission/mission.ts';
import { pushOnce } from '../../orders/stack.ts';
import type { ConditionName } from '../../world/announcements.ts';
import type { Answer } from '../original/machine-types.ts';
import { DIRECTOR } from './director.ts';
import { DISPLAY } from './display.ts';
import { EJECTION } from './ejection.ts';
import { FIGHTING } from './fighting.ts';
import { FITTINGS } from './fittings.ts';
import { FLOW } from './flow.ts';
import { FLYING } from './flying.ts';
import { RADIO } from './radio.ts';
import { SHIPS } from './ships.ts';
import { SKY } from './sky.ts';
import { TRAVEL } from './travel.ts';
import type { Arguments, CommandEntry, ConditionEntry, Missing, OrderEntry, Subject } from './types.ts';

/** The game gives the orders from this number on by itself, though a script may too. */
const FIRST_INNER_ORDER = 100;

/** The one command that reads a table. */
const ORDERING: Subject = {
  commands: {
    SetAI: {
      does: 'Gives each ship an order, over those that it has.',
      run(mission, ships, number, _unread, target) {
        const name = ORDER_NAMES.get(number);
        if (!name) return warnOnce(mission, `There is no order ${number}.`);
        const entry = ORDER_TABLE[name];
        if ('missing' in entry) return warnOfMissing(mission, 'order', name, entry);
        const fellows = ships.map(({ object }) => object);
        for (const [place, object] of fellows.entries()) {
          if (object.crew.seat !== null && number < FIRST_INNER_ORDER && !entry.forPlayers) continue;
          const order = entry.make(mission, object, target, place, fellows);
          if (order)
            pushOnce(mission.world, object, order, `${name} ${target?.name} ${target?.pieces[0]?.component}`);
        }
      },
    },
  },
};

export const SUBJECTS: Subject[] = [
  ORDERING,
  DIRECTOR,
  DISPLAY,
  EJECTION,
  FIGHTING,
  FITTINGS,
  FLOW,
  FLYING,
  RADIO,
  SHIPS,
  SKY,
  TRAVEL,
];

// A test makes sure that each name is in exactly one subject.
function gather<Table>(kind: keyof Subject): Table {
  return Object.assign({}, ...SUBJECTS.map((subject) => subject[kind]));
}

export const ORDER_TABLE = gather<Record<OrderName, OrderEntry>>('orders');
export const CONDITION_TABLE = gather<Record<ConditionName, ConditionEntry>>('conditions');
export const COMMAND_TABLE = gather<{ [Name in CommandName]: CommandEntry<Name> }>('commands');

/** A missing command warns once, and the script goes on. */
export function callCommand<Name extends CommandName>(
  mission: Mission,
  name: Name,
  ...args: Arguments<Name>
): Answer {
  const entry: CommandEntry<Name> = COMMAND_TABLE[name];
  if ('run' in entry) return entry.run(mission, ...args) ?? undefined;
  if ('missing' in entry) warnOfMissing(mission, 'command', name, entry);
  return undefined;
}

function warnOfMissing(mission: Mission, kind: string, name: string, entry: Missing): void {
  if (!entry.idle) warnOnce(mission, whyMissing(kind, name, entry));
}

export function whyMissing(kind: string, name: string, { missing }: Missing): string {
  return `The ${kind} ${name} is missing. ${missing}`;
}
