/** The instruction set of the original's missions: a stack machine over unsigned 32-bit values. */

/**
 * Each operation's opcodes, and what follows them: `1` a byte, `2` a big-endian 16-bit number, `target` the
 * same as a distance forward. Where there are two opcodes, they do the same.
 */
export const OPERATIONS = {
  equal: [[0x02]],
  notEqual: [[0x03]],
  greater: [[0x04, 0x33]],
  greaterOrEqual: [[0x05, 0x34]],
  less: [[0x06, 0x35]],
  lessOrEqual: [[0x07, 0x36]],
  and: [[0x1f]],
  or: [[0x20]],
  inGroup: [[0x14]],
  notInGroup: [[0x15]],
  inSquad: [[0x45]],
  notInSquad: [[0x46]],

  add: [[0x1b]],
  subtract: [[0x1c]],
  multiply: [[0x1d]],
  divide: [[0x1e]],
  addFloat: [[0x3b]],
  subtractFloat: [[0x3c]],
  multiplyFloat: [[0x3d]],
  divideFloat: [[0x3e]],

  selectVariable: [[0x3f], 1],
  selectGlobal: [[0x40], 1],
  selectArgument: [[0x41], 1],
  store: [[0x16]],
  storeSum: [[0x17]],
  storeDifference: [[0x18]],
  storeProduct: [[0x19]],
  storeQuotient: [[0x1a]],
  storeFloatSum: [[0x37]],
  storeFloatDifference: [[0x38]],
  storeFloatProduct: [[0x39]],
  storeFloatQuotient: [[0x3a]],

  pushByte: [[0x32, 0x2e], 1],
  pushConstant: [[0x28], 1],
  pushConstantWide: [[0x29], 2],
  pushText: [[0x2a, 0x2b], 'text'],
  pushNull: [[0x48]],
  pushPercent: [[0x2f], 1],
  pushVariable: [[0x26], 1],
  pushGlobal: [[0x27], 1],
  pushArgument: [[0x31], 1],
  pushLocal: [[0x30], 1],
  pushResult: [[0x4c]],
  pushEventValue: [[0x4b], 1, 1, 1],
  pushShip: [[0x2c], 1],
  pushShipWide: [[0x52], 2],
  pushComponent: [[0x47, 0x55], 1, 1],
  pushGroup: [[0x2d], 1],
  pushSquad: [[0x44], 1],
  pushCurve: [[0x49], 1],
  pushUnusedRecord: [[0x54], 1],

  command: [[0x21], 1],
  secondCommand: [[0x4f], 1],
  call: [[0x22], 1],
  callSecond: [[0x4a], 1],
  spawn: [[0x4d], 1],
  spawnSecond: [[0x4e], 1],
  return: [[0x43, 0x25]],
  jump: [[0x42], 'target'],
  jumpIfZero: [[0x23, 0x24], 'target'],
  jumpAtRandom: [[0x51], 'arms'],
  nothing: [[0x53]],
} as const satisfies Record<string, readonly [readonly number[], ...OperandForm[]]>;

export type OperandForm = 1 | 2 | 'target' | 'text' | 'arms';
export type Operation = keyof typeof OPERATIONS;

const BY_OPCODE = new Map<number, [Operation, OperandForm[]]>(
  Object.entries(OPERATIONS).flatMap(([operation, [opcodes, ...forms]]) =>
    opcodes.map((opcode): [number, [Operation, OperandForm[]]] => [opcode, [operation as Operation, forms]]),
  ),
);

export const BLOCK_HEADER_BYTES = 2;
export const CONSTANT_BYTES = 4;
const ARM_BYTES = 4;
const ARM_TAKES_DEFAULT = 0xffff;

export interface Instruction {
  operation: Operation;
  /**
   * A target is given as a place in the code, and so is a text. `jumpAtRandom` has its default target, then
   * each arm's threshold and target.
   */
  operands: number[];
  next: number;
}

/** The instruction at a place, or why there is none. */
export function decode(code: Uint8Array, at: number): Instruction | string {
  if (at >= code.length) return 'it runs past the end of the script';
  const known = BY_OPCODE.get(code[at]);
  if (!known) return `0x${code[at].toString(16).padStart(2, '0')} is not an opcode`;
  const wide = (place: number): number => (code[place] << 8) | code[place + 1];
  const operands: number[] = [];
  let next = at + 1;
  for (const form of known[1]) {
    if (form === 'text') {
      operands.push(next);
      next += code[next] || 1;
    } else if (form === 'arms') {
      const count = code[next];
      operands.push(at + wide(next + 1));
      next += 3;
      for (let arm = 0; arm < count; arm++, next += ARM_BYTES)
        operands.push(code[next + 2], wide(next) === ARM_TAKES_DEFAULT ? operands[0] : at + wide(next));
    } else {
      operands.push(form === 1 ? code[next] : wide(next) + (form === 'target' ? next : 0));
      next += form === 1 ? 1 : 2;
    }
  }
  return next > code.length ? 'it runs past the end of the script' : { operation: known[0], operands, next };
}

/** A text is a length that counts itself, the letters, and a zero. */
export function textAt(code: Uint8Array, at: number): string {
  return String.fromCharCode(...code.subarray(at + 1, at + code[at])).split('\0')[0];
}

/** Where a block's instructions end and its constants begin. */
export function blockEnd(code: Uint8Array, block: number): number {
  return block + (code[block] | (code[block + 1] << 8));
}

export function constantOf(code: Uint8Array, block: number, index: number): number | undefined {
  const at = blockEnd(code, block) + index * CONSTANT_BYTES;
  if (at + CONSTANT_BYTES > code.length) return undefined;
  return (code[at] | (code[at + 1] << 8) | (code[at + 2] << 16) | (code[at + 3] << 24)) >>> 0;
}

/**
 * A block's instructions by their places, less those `seen` before. It follows the jumps, since retail blocks
 * hold stale bytes that nothing reaches.
 */
export function reachable(
  code: Uint8Array,
  block: number,
  seen: Set<number>,
): [at: number, Instruction | string][] {
  const found: [number, Instruction | string][] = [];
  const pending = [block + BLOCK_HEADER_BYTES];
  for (const at of pending) {
    if (seen.has(at)) continue;
    seen.add(at);
    const instruction = decode(code, at);
    found.push([at, instruction]);
    if (typeof instruction !== 'string') pending.push(...placesAfter(instruction));
  }
  return found.sort(([a], [b]) => a - b);
}

function placesAfter({ operation, operands, next }: Instruction): number[] {
  if (operation === 'return') return [];
  if (operation === 'jump' || operation === 'jumpAtRandom')
    return operands.filter((_, place) => place % 2 === 0);
  return operation === 'jumpIfZero' ? [next, operands[0]] : [next];
}
