// The original's commands and orders as a sortie file writes them, made from the catalogue.

import { z } from 'zod';
import type { ArgumentKind, CommandName, OrderName } from '../catalogue.ts';
import { COMMAND_NAMES, COMMANDS, ORDER_NAMES } from '../catalogue.ts';
import { NAME_OF } from './names.ts';
import { components, text } from './values.ts';

/** These work on the script machine's threads, timers and triggers. A sortie has its own of each. */
export const MACHINE_COMMANDS: readonly CommandName[] = [
  'CreateTimer',
  'DestroyTimer',
  'Wait',
  'SetTriggerState',
  'SetAnyTriggerState',
  'InterruptTriggerCode',
  'WhenPlayerLastJumped',
  'KillAllScriptExecutionExecptMe',
];

const component = z.strictObject({ flight: NAME_OF.ships, component: components });
const EXPECTED = 'expected a name, or { flight, component }';
const target = z.union([NAME_OF.place, component], EXPECTED);
export type TargetPlan = z.output<typeof target>;

/** The kinds `part` and `condition` are only the machine's. */
const ARGUMENTS = {
  number: z.int32(),
  flag: z.boolean(),
  text,
  ship: target.nullable(),
  ships: z.union([NAME_OF.place, component, z.array(target)], `${EXPECTED}, or a list of them`).nullable(),
  group: NAME_OF.place,
  entity: target.nullable(),
  curve: NAME_OF.route,
  path: target,
  order: z.enum([...ORDER_NAMES.values()]),
} satisfies Partial<Record<ArgumentKind, z.ZodType>>;
export type WrittenArguments = { [Kind in keyof typeof ARGUMENTS]: z.output<(typeof ARGUMENTS)[Kind]> };

/** A list in the original's order. A lone argument stands without its list. */
export function argumentsOf(command: CommandName): z.ZodType {
  const kinds = COMMANDS[command] as readonly (keyof WrittenArguments)[];
  if (kinds.length === 1) return ARGUMENTS[kinds[0]];
  const each = kinds.map((kind): z.ZodType => ARGUMENTS[kind]) as [z.ZodType];
  return z.tuple(each, `expected [${kinds.join(', ')}]`);
}

export const ORIGINAL_COMMANDS = Object.fromEntries(
  COMMAND_NAMES.filter((name) => !MACHINE_COMMANDS.includes(name)).map((name) => [name, argumentsOf(name)]),
);

/** Each takes its target, or null. */
export const ORIGINAL_ORDERS = Object.fromEntries(
  [...ORDER_NAMES.values()].map((name) => [name, ARGUMENTS.entity]),
) as Record<OrderName, typeof ARGUMENTS.entity>;
