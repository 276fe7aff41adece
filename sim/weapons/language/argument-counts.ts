import { formatPlace } from './diagnostics.ts';
import { OPCODES, STACK_EFFECTS, type StackEffect } from './opcodes.ts';
import type { Code, Constant } from './program.ts';

const isKey = (value: Constant | undefined): boolean => typeof value === 'object' && value.is === 'key';

/**
 * Warns where an operation's count differs from the arguments pushed for it. The machine takes those
 * pushed either way. Arguments that straddle a branch cannot be counted here, and pass.
 */
export function checkArgumentCounts({ words, constants, places }: Code): string[] {
  const warnings: string[] = [];
  const stack: (Constant | undefined)[] = [];
  let straddlesBranch = false;
  places.forEach((place, index) => {
    const opcode = OPCODES[words[2 * index]];
    const { pops, pushes, takes }: StackEffect = STACK_EFFECTS[opcode];
    stack.length = Math.max(0, stack.length - pops);
    for (let i = 0; i < pushes; i++)
      stack.push(opcode === 'PushConstant' ? constants[words[2 * index + 1]] : undefined);
    if (opcode === 'Jump' || opcode === 'Goto') straddlesBranch = true;
    if (stack.length === 0 && opcode !== 'Goto') straddlesBranch = false;
    if (!takes) return;
    const count = stack.pop();
    if (takes === 'plain') {
      stack.length = Math.max(0, stack.length - (typeof count === 'number' ? Math.max(count, 0) : 0) - 1);
      return;
    }
    let pushed = 0;
    for (; isKey(stack.at(-1)); pushed++) stack.splice(-2);
    if (typeof count === 'number' && count !== pushed && !straddlesBranch) {
      const found = `${pushed} ${pushed === 1 ? 'is' : 'are'} pushed`;
      warnings.push(`${formatPlace(place)}: the argument count is ${count}, but ${found}; taking ${pushed}`);
    }
    straddlesBranch = false;
  });
  return warnings;
}
