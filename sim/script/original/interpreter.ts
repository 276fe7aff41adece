/** Runs one thread until it waits, ends or faults. */

import { ARITHMETIC, percentOf, STORES } from './arithmetic.ts';
import { runCommand } from './commands.ts';
import { lastEventValue } from './events.ts';
import { ScriptFault } from './faults.ts';
import { constantOf, decode, type Instruction, type Operation } from './instructions.ts';
import type { CallFrame, ScriptMachine, Thread } from './machine-types.ts';
import { entityOf, squadMembers } from './program.ts';
import { newFrame, startThread } from './threads.ts';
import type { ScriptPart } from './types.ts';
import { handle, handleOf, NULL_VALUE } from './values.ts';
import { warn } from './warnings.ts';

/** The original has 32 places for a thread's values and calls together. */
const MOST_VALUES = 32;
const MOST_CALLS = 32;
const LOCAL_COUNT = 5;
/** Jumps only go forward, so this is more than the largest script can take without repeating itself. */
const MOST_STEPS = 70_000;
/** The second table has a test command of two arguments and a blank entry, and neither does anything. */
const SECOND_COMMAND_ARGUMENTS = [2, 0];

export function runThread(machine: ScriptMachine, thread: Thread): void {
  const { state, program } = machine;
  const { block } = thread.frames[0];
  let frame = thread.frames[0];
  let at = frame.at;
  try {
    for (let steps = 0; thread.frames.length > 0; steps++) {
      if (steps === MOST_STEPS) {
        state.runaways.push(block);
        throw new ScriptFault(`it does not stop after ${MOST_STEPS} instructions`);
      }
      frame = thread.frames[thread.frames.length - 1];
      at = frame.at;
      const instruction = decode(program.mission.code, at);
      if (typeof instruction === 'string') throw new ScriptFault(instruction);
      frame.at = instruction.next;
      if (instruction.operation !== 'command') execute(machine, thread, frame, instruction);
      else if (!runCommand(machine, thread, frame, instruction.operands[0], at)) return;
    }
  } catch (error) {
    if (!(error instanceof ScriptFault)) throw error;
    warn(
      machine,
      `The script stops in ${routineName(machine, frame.block)}, at byte ${at}: ${error.message}.`,
    );
  }
  state.threads[state.threads.indexOf(thread)] = null;
}

function routineName({ program: { mission } }: ScriptMachine, block: number): string {
  const part = [...mission.parts, ...mission.secondParts].find((each) => each.block === block);
  return part
    ? `the part ${JSON.stringify(part.name)}`
    : `trigger ${mission.triggers.findIndex((each) => each.block === block)}`;
}

function fault(reason: string): never {
  throw new ScriptFault(reason);
}

function push(frame: CallFrame, value: number): void {
  if (frame.stack.length === MOST_VALUES) fault(`it pushes more than ${MOST_VALUES} values`);
  frame.stack.push(value >>> 0);
}

/** The top values, the first pushed first. */
function pop(frame: CallFrame, count: number): number[] {
  const left = frame.stack.length - count;
  if (left < 0) fault('it takes a value that it has not pushed');
  if (frame.components.length > 0) frame.components = frame.components.filter(({ depth }) => depth < left);
  return frame.stack.splice(left);
}

function isIn<Table extends object>(
  table: Table,
  operation: Operation,
): operation is Operation & keyof Table {
  return operation in table;
}

function execute(
  machine: ScriptMachine,
  thread: Thread,
  frame: CallFrame,
  { operation, operands }: Instruction,
): void {
  const { mission } = machine.program;
  const [operand] = operands;
  if (isIn(ARITHMETIC, operation)) {
    const [a, b] = pop(frame, 2);
    push(frame, ARITHMETIC[operation](a, b));
  } else if (isIn(STORES, operation)) {
    const target = frame.storeTarget ?? fault('it stores without selecting where');
    const [, value] = pop(frame, 2);
    write(machine, frame, target, STORES[operation](read(machine, frame, target), value) >>> 0);
  } else if (isIn(SELECTS, operation)) {
    frame.storeTarget = { area: SELECTS[operation], index: operand };
    push(frame, read(machine, frame, frame.storeTarget));
  } else if (isIn(PUSHES, operation)) push(frame, PUSHES[operation](operands, frame, thread, machine));
  else if (operation === 'call' || operation === 'callSecond')
    call(thread, frame, (operation === 'call' ? mission.parts : mission.secondParts)[operand]);
  else if (operation === 'spawn' || operation === 'spawnSecond') {
    const part = (operation === 'spawn' ? mission.parts : mission.secondParts)[operand];
    if (part) startThread(machine, part.block, pop(frame, part.argumentCount));
  } else if (operation === 'return') {
    if (thread.frames.length > 1) [thread.result] = pop(frame, 1);
    thread.frames.pop();
  } else if (operation === 'jump') frame.at = operand;
  else if (operation === 'jumpIfZero') {
    if (pop(frame, 1)[0] === 0) frame.at = operand;
  } else if (operation === 'jumpAtRandom') {
    const roll = machine.host.randomBelow(100);
    const arm = operands.findIndex((threshold, place) => place % 2 === 1 && roll < threshold);
    frame.at = arm < 0 ? operand : operands[arm + 1];
  } else if (operation === 'secondCommand') {
    pop(frame, SECOND_COMMAND_ARGUMENTS[operand] ?? fault(`there is no second command ${operand}`));
    thread.result = 1;
  } else operation satisfies 'nothing' | 'command';
}

/** Calling a part that has no code does nothing. */
function call(thread: Thread, frame: CallFrame, part: ScriptPart | undefined): void {
  if (!part) return;
  const args = pop(frame, part.argumentCount);
  if (thread.frames.length === MOST_CALLS) fault(`its calls go more than ${MOST_CALLS} deep`);
  if (part.block !== null) thread.frames.push(newFrame(part.block, args));
}

type Place = NonNullable<CallFrame['storeTarget']>;

const SELECTS = { selectVariable: 'variable', selectGlobal: 'global', selectArgument: 'argument' } as const;

function read({ state, host }: ScriptMachine, frame: CallFrame, { area, index }: Place): number {
  if (area === 'variable') return host.variable(index) >>> 0;
  return area === 'global'
    ? state.globals[index]
    : (frame.arguments[index] ?? fault(`it has no argument ${index}`));
}

function write(
  { state, host }: ScriptMachine,
  frame: CallFrame,
  { area, index }: Place,
  value: number,
): void {
  if (area === 'variable') host.setVariable(index, value | 0);
  else (area === 'global' ? state.globals : frame.arguments)[index] = value;
}

type Push = (operands: number[], frame: CallFrame, thread: Thread, machine: ScriptMachine) => number;

const pushConstant: Push = ([index], { block }, _, { program }) =>
  constantOf(program.mission.code, block, index) ?? fault(`it has no constant ${index}`);
const pushFrom =
  (area: Place['area']): Push =>
  ([index], frame, _, machine) =>
    read(machine, frame, { area, index });
const pushHandle =
  (kind: Parameters<typeof handle>[0]): Push =>
  ([index]) =>
    handle(kind, index);

/** Whether the value under the top is, or is not, in the flight group or the squad on top. */
const pushMembership =
  (kind: 'group' | 'squad', wanted: boolean): Push =>
  (_, frame, __, { program }) => {
    const [value, setValue] = pop(frame, 2);
    const [member, set] = [entityOf(program, value), entityOf(program, setValue)];
    const inside =
      set?.kind === kind &&
      (kind === 'group'
        ? member?.kind === 'ship' && program.mission.ships[member.index].group === set.index
        : squadMembers(program, set.index).some(
            (each) => handleOf(each) === value && each.component === undefined,
          ));
    return Number(inside === wanted);
  };

/** The operations that leave one value on the stack. */
const PUSHES = {
  pushByte: ([value]) => value,
  pushConstant,
  pushConstantWide: pushConstant,
  pushNull: () => NULL_VALUE,
  pushPercent: ([percent], { stack }) =>
    percentOf(stack.at(-1) ?? fault('it takes a percentage of nothing'), percent),
  pushVariable: pushFrom('variable'),
  pushGlobal: pushFrom('global'),
  pushArgument: pushFrom('argument'),
  pushLocal: ([index], _, { locals }) =>
    index < LOCAL_COUNT ? (locals[index] ?? 0) : fault(`it has no local ${index}`),
  pushResult: (_, __, { result }) => result,
  pushEventValue: ([condition, place, object], _, __, machine) =>
    lastEventValue(machine, condition, place, object),
  pushText: pushHandle('text'),
  pushShip: pushHandle('ship'),
  pushShipWide: pushHandle('ship'),
  pushGroup: pushHandle('group'),
  pushSquad: pushHandle('squad'),
  pushCurve: pushHandle('curve'),
  pushUnusedRecord: pushHandle('unused'),
  pushComponent: ([ship, component], frame) => {
    frame.components.push({ depth: frame.stack.length, component });
    return handle('ship', ship);
  },
  inGroup: pushMembership('group', true),
  notInGroup: pushMembership('group', false),
  inSquad: pushMembership('squad', true),
  notInSquad: pushMembership('squad', false),
} satisfies Partial<Record<Operation, Push>>;
