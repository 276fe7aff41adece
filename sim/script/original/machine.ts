/**
 * The way in to a mission's script. `compile` the mission, make a `newScriptState`, call `startScript` once
 * and `stepScript` on each tick, and tell it what happens with `postEvent`.
 */

import { TICKS_PER_SECOND } from '../../math/time.ts';
import { runThread } from './interpreter.ts';
import type { ScriptMachine, ScriptState } from './machine-types.ts';
import type { MissionProgram } from './program.ts';
import { lookForShips } from './proximity.ts';
import { MOST_THREADS, startThread } from './threads.ts';
import { MOST_TIMERS, runTimers } from './timers.ts';
import { raiseEvents } from './triggers.ts';
import { handle } from './values.ts';
import { warn } from './warnings.ts';

/** As many as a byte can name, since some retail scripts use globals past their last. */
const GLOBAL_COUNT = 256;

export function newScriptState({ mission }: MissionProgram): ScriptState {
  return {
    second: 0,
    globals: Array.from({ length: GLOBAL_COUNT }, (_, index) => mission.globals[index]?.value ?? 0),
    threads: new Array(MOST_THREADS).fill(null),
    timers: new Array(MOST_TIMERS).fill(null),
    triggers: mission.triggers.map(({ repeat }) => ({
      armed: false,
      firingsLeft: typeof repeat === 'object' ? repeat.first : 0,
      watching: true,
    })),
    events: [],
    lastEvents: {},
    losses: mission.ships.map(() => ({ ship: false, components: 0 })),
    lastJumpSecond: null,
    runaways: [],
    warnings: [],
  };
}

/** The triggers are armed after the start part has run, even those that it has disarmed, as in the original. */
export function startScript(machine: ScriptMachine): void {
  const { program, state } = machine;
  for (const [squad, members] of program.squadMembers.entries()) {
    if (typeof members === 'string' && program.triggersOf.has(handle('squad', squad)))
      warn(machine, `The triggers of squad ${squad} never fire: ${members}.`);
  }
  for (const { runsAtStart, block } of program.mission.parts) {
    const thread = runsAtStart && startThread(machine, block);
    if (thread) runThread(machine, thread);
  }
  for (const trigger of state.triggers) trigger.armed = true;
}

export function stepScript(machine: ScriptMachine): void {
  const { state, host } = machine;
  const second = Math.floor(host.tick() / TICKS_PER_SECOND);
  const clockTicked = second > state.second;
  state.second = second;
  raiseEvents(machine);
  runThreads(machine);
  if (clockTicked) runTimers(machine);
  if (second > 0) lookForShips(machine, host.tick() % TICKS_PER_SECOND);
}

/** The pass visits as many threads as it began with, so one started on the way may run in it or in the next. */
function runThreads(machine: ScriptMachine): void {
  const { threads, second } = machine.state;
  let turns = threads.reduce((count, thread) => count + Number(thread !== null), 0);
  for (const thread of threads) {
    if (thread && turns-- > 0 && !thread.awaitsTrigger && thread.wakeSecond <= second)
      runThread(machine, thread);
  }
}
