import { BLOCK_HEADER_BYTES } from './instructions.ts';
import type { CallFrame, ScriptMachine, Thread } from './machine-types.ts';
import { warn } from './warnings.ts';

export const MOST_THREADS = 31;

export function newFrame(block: number, args: number[]): CallFrame {
  return {
    block,
    at: block + BLOCK_HEADER_BYTES,
    arguments: args,
    stack: [],
    components: [],
    storeTarget: null,
  };
}

/** The thread first runs when its slot's turn comes. Null if none can start. */
export function startThread(
  machine: ScriptMachine,
  block: number | null,
  args: number[] = [],
): Thread | null {
  const { threads, runaways } = machine.state;
  if (block === null || runaways.includes(block)) return null;
  const slot = threads.indexOf(null);
  if (slot < 0) {
    warn(machine, `The script needs more than ${MOST_THREADS} threads, so some do not start.`);
    return null;
  }
  const thread = {
    frames: [newFrame(block, args)],
    trigger: null,
    locals: [],
    result: 0,
    wakeSecond: 0,
    awaitsTrigger: false,
  };
  threads[slot] = thread;
  return thread;
}
