// Says what each trigger waits for. Asking changes nothing.

import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Conditions } from '../../mission/schema/conditions.ts';
import type { TriggerPlan } from '../../mission/schema/triggers.ts';
import { conditionsHold, type Waiting } from './conditions.ts';
import type { Running, StepRun, TriggerProgress } from './state.ts';
import { progressOf } from './state.ts';
import type { ScriptStatus, TriggerStatus } from './status-types.ts';
import { isSpent, waitingOf } from './triggers.ts';

type Standing = Pick<TriggerStatus, 'state' | 'detail'>;

export function scriptStatusOf(running: Running): ScriptStatus {
  const triggers = running.plan.triggers.map((trigger, place) => {
    const progress = running.state.progress[place];
    return {
      name: trigger.name ?? place,
      firings: progress.firings,
      ...standingOf(running, trigger, progress),
    };
  });
  return { variables: { ...running.mission.state.sortieVariables }, triggers };
}

function standingOf(running: Running, trigger: TriggerPlan, progress: TriggerProgress): Standing {
  if (progress.thread) return { state: 'running', detail: stepUnderWay(running, progress.thread) };
  if (isSpent(running, trigger, progress))
    return { state: 'over', detail: whyOver(running, trigger, progress) };
  const waiting = waitingOf(running, trigger, progress);
  if (!waiting) {
    const unfinished = trigger.after.filter((name) => progressOf(running, name).firstDoneAt === null);
    return { state: 'queued', detail: `after: ${written(unfinished)}` };
  }
  const detail = progress.stale
    ? 'for its conditions to come true afresh'
    : unmet(running, trigger.when, waiting);
  return { state: 'waiting', detail };
}

function stepUnderWay(running: Running, { steps: [step], since }: StepRun): string {
  if (step.Wait !== undefined) return `Wait: ${timeLeft(running, since, step.Wait)}`;
  if (step.WaitFor) return `WaitFor: { ${unmet(running, step.WaitFor, { since, turn: 1 })} }`;
  return Object.keys(step)[0];
}

function whyOver(running: Running, { unless }: TriggerPlan, { stopped, firings }: TriggerProgress): string {
  if (stopped) return 'stopped';
  if (firings > 0) return 'done';
  const rival = unless.find((name) => progressOf(running, name).firings > 0);
  return rival ? `unless: ${rival}` : 'missed its chance';
}

/** Those of the conditions that do not hold yet. */
function unmet(running: Running, conditions: Conditions, waiting: Waiting): string {
  return Object.entries(conditions)
    .filter(([name, wanted]) => !conditionsHold(running, { [name]: wanted }, waiting))
    .map(([name, wanted]) =>
      name === 'Time'
        ? `Time: ${timeLeft(running, waiting.since, Number(wanted))}`
        : `${name}: ${written(wanted)}`,
    )
    .join(', ');
}

function timeLeft({ mission }: Running, since: number, seconds: number): string {
  return `${Math.max(0, Math.ceil(seconds - (mission.tick - since) / TICKS_PER_SECOND))} s left`;
}

function written(value: unknown): string {
  if (Array.isArray(value))
    return value.length === 1 ? written(value[0]) : `[${value.map(written).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return `${value}`;
  const fields = Object.entries(value).map(([name, part]) => `${name}: ${written(part)}`);
  return `{ ${fields.join(', ')} }`;
}
