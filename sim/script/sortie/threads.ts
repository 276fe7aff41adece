// Runs a trigger's steps in turn, until one has to wait.

import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../math/time.ts';
import type { CommandName } from '../../mission/catalogue.ts';
import type { Flow, Step } from '../../mission/schema/steps.ts';
import { isOwnCommand, runOwnCommand } from './commands.ts';
import { conditionsHold } from './conditions.ts';
import { ask, talk } from './conversation.ts';
import { hearAnnouncements } from './hearing.ts';
import { callOriginal } from './original-commands.ts';
import type { Running, StepRun, TriggerProgress } from './state.ts';

/** Returns whether the steps have all been done. */
export function runSteps(running: Running, progress: TriggerProgress, thread: StepRun): boolean {
  const { steps } = thread;
  // A step may stop its own trigger.
  while (steps.length > 0 && !progress.stopped) {
    const [step] = steps;
    const next = runStep(running, thread, step);
    hearAnnouncements(running);
    if (!next) {
      if (!step.Talk && !step.Ask) thread.talking = false;
      return false;
    }
    steps.splice(0, 1, ...next);
    thread.since = running.mission.tick;
  }
  return !progress.stopped;
}

/** The steps that take this one's place, or null while it waits. */
function runStep(running: Running, thread: StepRun, step: Step): Step[] | null {
  const { since } = thread;
  if (step.if) return (conditionsHold(running, step.if) ? step.do : step.else) ?? [];
  if (step.Wait !== undefined)
    return running.mission.tick - since >= step.Wait * TICKS_PER_SECOND ? [] : null;
  if (step.WaitFor) return conditionsHold(running, step.WaitFor, { since, turn: 1 }) ? [] : null;
  if (step.Prompt) return prompt(step.Prompt, running, since);
  if (step.Talk) return talk(step.Talk, running, thread);
  if (step.Ask) return ask(step.Ask, running, thread);
  const [[name, argument]] = Object.entries(step);
  if (isOwnCommand(name, argument)) {
    runOwnCommand(running, name, step);
    return [];
  }
  // The schema allows no other key.
  return callOriginal(running, name as CommandName, argument) === 'wait' ? null : [];
}

/** Shows the control's key until a player uses it. */
function prompt(control: Flow['Prompt'], running: Running, since: number): Step[] | null {
  if (conditionsHold(running, { Pressed: [control] }, { since, turn: 1 })) return [];
  const { state, tick } = running.mission;
  // Steps run only once a move, so this asks for each tick until the next.
  state.display.awaited = { control, askedAt: tick + TICKS_PER_MOVE - 1 };
  return null;
}
