/** A timer starts a part every so many seconds. The original keeps each of its numbers in 16 bits. */

import type { CommandArguments, ScriptMachine, ScriptState } from './machine-types.ts';
import { startThread } from './threads.ts';
import { warn } from './warnings.ts';

export const MOST_TIMERS = 16;
const SHORT = 0xffff;

export function createTimer(
  machine: ScriptMachine,
  [id, part, seconds, firings]: CommandArguments['CreateTimer'],
): void {
  const { state } = machine;
  destroyTimer(state, id);
  const slot = state.timers.indexOf(null);
  if (slot < 0) {
    warn(machine, `The script needs more than ${MOST_TIMERS} timers, so some do not start.`);
    return;
  }
  const periodSeconds = seconds & SHORT || SHORT + 1;
  // The clock may be about to tick, so the original gives a timer of one second two at first.
  const secondsLeft = Math.max(periodSeconds, 2);
  state.timers[slot] = {
    id: id & SHORT,
    part,
    periodSeconds,
    secondsLeft,
    firingsLeft: firings & SHORT || null,
  };
}

export function destroyTimer({ timers }: ScriptState, id: number): void {
  for (const [slot, timer] of timers.entries()) if (timer?.id === (id & SHORT)) timers[slot] = null;
}

/** Once a second. */
export function runTimers(machine: ScriptMachine): void {
  const { timers } = machine.state;
  for (const [slot, timer] of timers.entries()) {
    if (!timer || --timer.secondsLeft > 0) continue;
    timer.secondsLeft = timer.periodSeconds;
    if (timer.firingsLeft !== null && --timer.firingsLeft === 0) timers[slot] = null;
    startThread(machine, machine.program.mission.parts[timer.part]?.block ?? null);
  }
}
