// When a sortie file's triggers fire.

import { RANDOM_MAX } from '../../math/random.ts';
import type { TriggerPlan } from '../../mission/schema/triggers.ts';
import { conditionsHold, type Waiting } from './conditions.ts';
import { countFiring, PastLimit } from './limits.ts';
import type { Running, TriggerProgress } from './state.ts';
import { progressOf, stopTrigger } from './state.ts';
import { runSteps } from './threads.ts';

/** Once a move, in the file's order. A trigger does not fire again while its steps last. */
export function runTriggers(running: Running): void {
  const { mission, plan, state } = running;
  for (const [place, trigger] of plan.triggers.entries()) {
    const progress = state.progress[place];
    try {
      if (!progress.thread && isDue(running, trigger, progress)) takeTurn(running, trigger, progress, place);
      if (progress.thread && runSteps(running, progress, progress.thread)) {
        progress.thread = null;
        progress.doneAt = mission.tick;
        progress.firstDoneAt ??= mission.tick;
        rest(running, trigger, progress);
      }
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      stopTrigger(running, progress);
      const which = trigger.name ? `the trigger "${trigger.name}"` : `space.triggers[${place}]`;
      mission.emit({
        event: 'script-error',
        text: `${mission.sortie.name}: ${which} is stopped, because ${error.message}.`,
      });
    }
  }
}

/** Whether it will never fire again. */
export function isSpent(
  running: Running,
  { repeat, unless }: TriggerPlan,
  progress: TriggerProgress,
): boolean {
  if (progress.stopped || (repeat !== true && progress.turns >= (repeat || 1))) return true;
  return unless.some((name) => progressOf(running, name).firings > 0);
}

/** What its conditions count from, or null while a trigger of its `after` has yet to finish. */
export function waitingOf(running: Running, trigger: TriggerPlan, progress: TriggerProgress): Waiting | null {
  let since = progress.restedAt;
  for (const name of trigger.after) {
    const { firstDoneAt } = progressOf(running, name);
    if (firstDoneAt === null) return null;
    since = Math.max(since, firstDoneAt);
  }
  return { since, turn: progress.turns + 1 };
}

function isDue(running: Running, trigger: TriggerPlan, progress: TriggerProgress): boolean {
  if (isSpent(running, trigger, progress)) return false;
  const waiting = waitingOf(running, trigger, progress);
  if (!waiting) return false;
  for (const name of trigger.after) {
    const { doneAt } = progressOf(running, name);
    if (doneAt !== null && doneAt > progress.restedAt) progress.stale = false;
  }
  progress.stale &&= holdsRegardless(running, trigger);
  return !progress.stale && conditionsHold(running, trigger.when, waiting);
}

function takeTurn(running: Running, trigger: TriggerPlan, progress: TriggerProgress, place: number): void {
  const { mission } = running;
  progress.turns++;
  if (trigger.chance < 1 && mission.world.random.next() >= trigger.chance * (RANDOM_MAX + 1)) {
    rest(running, trigger, progress);
    return;
  }
  countFiring(progress, mission.tick);
  mission.emit({ event: 'trigger', name: trigger.name ?? place });
  progress.thread = { steps: [...trigger.do], since: mission.tick, talking: false, saying: null };
}

function rest(running: Running, trigger: TriggerPlan, progress: TriggerProgress): void {
  progress.restedAt = running.mission.tick;
  progress.stale = trigger.repeat !== false && holdsRegardless(running, trigger);
}

/** Whether the conditions hold with no more time, no new press and no further count. */
function holdsRegardless(running: Running, { when }: TriggerPlan): boolean {
  return conditionsHold(running, when, { since: running.mission.tick, turn: Number.POSITIVE_INFINITY });
}
