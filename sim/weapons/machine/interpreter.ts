import type { ReadableField, WritableField } from '../language/fields.ts';
import { OPCODES } from '../language/opcodes.ts';
import type { Code } from '../language/program.ts';
import { CALCULATIONS } from './calculations.ts';
import type { HandlerRun } from './frame.ts';
import { attributeOf, setAttribute } from './instance.ts';
import { GAME_OPERATIONS } from './operations.ts';

const INSTRUCTIONS = { ...CALCULATIONS, ...GAME_OPERATIONS };

/** Runs a handler's bytecode to its end. The casts rest on what the assembler gives each opcode. */
export function execute({ words, constants, places }: Code, frame: HandlerRun): void {
  const { program } = frame.run;
  for (let next = 0; next < places.length; ) {
    const opcode = OPCODES[words[2 * next]];
    const operand = words[2 * next + 1];
    const constant = constants[operand];
    frame.opcode = opcode;
    frame.run.place = places[next++];
    frame.run.spend('instructions');
    switch (opcode) {
      case 'PushConstant':
        frame.push(constant);
        break;
      case 'PushField':
        frame.push(frame.read(constant as ReadableField));
        break;
      case 'StoreField':
        frame.write(constant as WritableField);
        break;
      case 'PushAttribute':
        frame.push(attributeOf(program, frame.holderOf(constant as string), constant as string) ?? 0);
        break;
      case 'StoreAttribute':
        setAttribute(program, frame.holderOf(constant as string), constant as string, frame.pop('number'));
        break;
      case 'Jump':
        if (frame.popAny() !== 0) next = operand;
        break;
      case 'Goto':
        next = operand;
        break;
      case 'Exit':
        return;
      default:
        INSTRUCTIONS[opcode](frame);
    }
  }
}
