// What a mission's script names, found by reading it and not by running it.

import type { CommandName, OrderName } from '../../mission/catalogue.ts';
import { COMMAND_NAMES, COMMANDS, CONDITIONS, ORDER_NAMES } from '../../mission/catalogue.ts';
import type { ConditionName } from '../../world/announcements.ts';
import type { Instruction } from './instructions.ts';
import { constantOf, reachable, textAt } from './instructions.ts';
import type { MissionFile } from './types.ts';

/** Which of a command's arguments is a radio line. */
export const LINE_ARGUMENT: Partial<Record<CommandName, number>> = {
  PlaySpeech: 0,
  PlayCommsMovie: 1,
  CommsFromShip: 2,
  CommsFromPilot: 2,
  CommsFromShipOnce: 2,
  CommsFromPilotOnce: 2,
};

export interface Usage {
  commands: CommandName[];
  /** Those that are written into a SetAI, and so not one that the script works out as it runs. */
  orders: OrderName[];
  conditions: ConditionName[];
  lines: string[];
  music: string[];
}

/** A script may name a line, a film or a piece of music with its file's folder and extension. */
export function stemOf(file: string): string {
  return file.toLowerCase().replace(/^.*[\\/]|\.(ut|wav|fm8)$/g, '');
}

export function usageOf({ code, parts, secondParts, triggers }: MissionFile): Usage {
  const live = triggers.filter(({ subject, block }) => subject && block !== null);
  const commands = new Set<CommandName>();
  const orders = new Set<OrderName>();
  const lines = new Set<string>();
  const music = new Set<string>();
  const seen = new Set<number>();
  for (const { block } of [...parts, ...secondParts, ...live]) {
    if (block === null) continue;
    let pushes: Instruction[] = [];
    for (const [, instruction] of reachable(code, block, seen)) {
      if (typeof instruction === 'string') continue;
      if (instruction.operation.startsWith('push')) {
        pushes.push(instruction);
        continue;
      }
      const name =
        instruction.operation === 'command' ? COMMAND_NAMES.at(instruction.operands[0]) : undefined;
      if (name) commands.add(name);
      for (const [place, kind] of (name ? COMMANDS[name] : []).entries()) {
        const push = name && pushes.at(place - COMMANDS[name].length);
        if (!push) continue;
        const order = kind === 'order' && ORDER_NAMES.get(numberOf(code, block, push) ?? -1);
        if (order) orders.add(order);
        if (push.operation !== 'pushText') continue;
        const stem = stemOf(textAt(code, push.operands[0]));
        if (place === LINE_ARGUMENT[name]) lines.add(stem);
        else if (name === 'PlayMusic') music.add(stem);
      }
      pushes = [];
    }
  }
  const conditions = new Set(live.map(({ condition }) => CONDITIONS[condition].name));
  return {
    commands: [...commands],
    orders: [...orders],
    conditions: [...conditions],
    lines: [...lines],
    music: [...music],
  };
}

function numberOf(
  code: Uint8Array,
  block: number,
  { operation, operands: [operand] }: Instruction,
): number | undefined {
  if (operation === 'pushByte') return operand;
  return operation.startsWith('pushConstant') ? constantOf(code, block, operand) : undefined;
}
