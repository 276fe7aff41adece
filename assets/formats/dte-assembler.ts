/**
 * Assembles one block of a mission's script. Words are separated by spaces, and `;` begins a comment.
 *
 *   7  "text"  $name  $ship.3   push a number, a text, a named thing, or a ship's component
 *   Wait                        runs a command on what was pushed
 *   pushGlobal kills            any operation, with its operands as numbers, names or labels
 *   again:                      a label
 *   jumpAtRandom other 30 rare  the default's label, then each arm's threshold and label
 */
import { COMMAND_NAMES, type CommandName } from '../../sim/mission/catalogue.ts';
import {
  BLOCK_HEADER_BYTES,
  CONSTANT_BYTES,
  OPERATIONS,
  type OperandForm,
  type Operation,
} from '../../sim/script/original/instructions.ts';

/** What a name stands for: its index, and the operation that `$name` is short for. */
export type Lookup = (name: string) => { push: Operation; index: number };

const BLOCK_ALIGNMENT = 4;
const CONSTANTS_ALIGNMENT = 8;
const NUMBER = /^-?(\d+|0x[\da-f]+)$/i;
const WORDS = /"[^"]*"|;.*|\S+/g;

/** The block ends with a `return` of 1, as the original's do. Throws a `RangeError` at a mistake. */
export function assembleBlock(source: string, lookUp: Lookup): number[] {
  const words = `${source}\npushByte 1 return`.match(WORDS)?.filter((word) => !word.startsWith(';')) ?? [];
  const bytes: number[] = new Array(BLOCK_HEADER_BYTES).fill(0);
  const constants: number[] = [];
  const labels = new Map<string, number>();
  const jumps: { label: string; at: number; from: number }[] = [];

  const take = (): string => words.shift() ?? '';
  const put = (size: number, value: number): void => {
    if (!(value >= 0 && value < 1 << (8 * size)))
      throw new RangeError(`${value} does not fit an operand of ${8 * size} bits`);
    bytes.push(...(size === 1 ? [value] : [value >> 8, value & 0xff]));
  };
  const putTarget = (label: string, from: number): void => {
    jumps.push({ label, at: bytes.length, from });
    put(2, 0);
  };
  const putOperand = (form: OperandForm): void => {
    const word = take();
    if (form === 'target') putTarget(word, bytes.length);
    else if (form === 'text') {
      if (!/^"[ -~]*"$/.test(word)) throw new RangeError(`${word} is not quoted plain ASCII`);
      put(1, word.length);
      bytes.push(...new TextEncoder().encode(word.slice(1, -1)), 0);
    } else if (form === 'arms') {
      const opcodeAt = bytes.length - 1;
      put(1, 0);
      putTarget(word, opcodeAt);
      for (; NUMBER.test(words[0]); bytes[opcodeAt + 1]++) {
        const threshold = Number(take());
        putTarget(take(), opcodeAt);
        bytes.push(threshold, 0);
      }
    } else put(form, NUMBER.test(word) ? Number(word) : lookUp(word).index);
  };
  const emit = (operation: Operation, ...operands: (string | number)[]): void => {
    const [[opcode], ...forms] = OPERATIONS[operation];
    bytes.push(opcode);
    words.unshift(...operands.map(String));
    for (const form of forms) putOperand(form);
  };

  while (words.length > 0) {
    const word = take();
    if (word.startsWith('"')) emit('pushText', word);
    else if (word.endsWith(':')) labels.set(word.slice(0, -1), bytes.length);
    else if (NUMBER.test(word)) {
      if (!constants.includes(Number(word))) constants.push(Number(word));
      const index = constants.indexOf(Number(word));
      emit(index > 0xff ? 'pushConstantWide' : 'pushConstant', index);
    } else if (word.startsWith('$')) {
      const [name, component] = word.slice(1).split('.');
      const { push, index } = lookUp(name);
      if (component) emit('pushComponent', index, component);
      else emit(push === 'pushShip' && index > 0xff ? 'pushShipWide' : push, index);
    } else if (Object.hasOwn(OPERATIONS, word)) emit(word as Operation);
    else if (COMMAND_NAMES.includes(word as CommandName))
      emit('command', COMMAND_NAMES.indexOf(word as CommandName));
    else throw new RangeError(`"${word}" is neither an operation nor a command`);
  }

  for (const { label, at, from } of jumps) {
    const distance = (labels.get(label) ?? -1) - from;
    if (distance < 0) throw new RangeError(`no label "${label}" follows the jump to it`);
    bytes.splice(at, 2, distance >> 8, distance & 0xff);
  }
  const block = padded(bytes, BLOCK_ALIGNMENT);
  block.splice(0, BLOCK_HEADER_BYTES, block.length & 0xff, block.length >> 8);
  const table = constants.flatMap((value) =>
    Array.from({ length: CONSTANT_BYTES }, (_, byte) => (value >>> (8 * byte)) & 0xff),
  );
  return block.concat(padded(table, CONSTANTS_ALIGNMENT));
}

function padded(bytes: number[], alignment: number): number[] {
  return bytes.concat(new Array((alignment - (bytes.length % alignment)) % alignment).fill(0));
}
