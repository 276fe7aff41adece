import type { Conditions } from '../../sim/mission/schema/conditions.ts';
import type { TriggerPlan } from '../../sim/mission/schema/triggers.ts';
import type { SortieCheck } from './types.ts';

/** A trigger that waits for itself, by however long a way, or is ruled out by what it waits for. */
export const triggerNeverFires: SortieCheck = ({ sortie }) => {
  const triggers = sortie.space?.triggers ?? [];
  const stillAwaited = whatIsNeverDone(triggers);
  return triggers.flatMap((trigger, place) => {
    const [awaited] = stillAwaited[place];
    const reason = stillAwaited[place].has(trigger.name ?? '')
      ? 'it waits for itself'
      : (ownObstacle(trigger) ?? (awaited && `it waits for "${awaited}", which never does`));
    const which = trigger.name ? `the trigger "${trigger.name}"` : 'this trigger';
    return reason
      ? { path: ['space', 'triggers', place], message: `${which} can never fire: ${reason}` }
      : [];
  });
};

/** For each trigger, those that it still waits for once every trigger that can fire has. */
function whatIsNeverDone(triggers: readonly TriggerPlan[]): Set<string>[] {
  const awaited = triggers.map((trigger) => new Set(awaitedBy(trigger)));
  const canFire = (place: number): boolean => awaited[place].size === 0 && !ownObstacle(triggers[place]);
  const fired = [...triggers.keys()].filter(canFire);
  // The list grows as it is gone through.
  for (const place of fired) {
    const { name } = triggers[place];
    if (name === undefined) continue;
    for (const [other, names] of awaited.entries())
      if (names.delete(name) && canFire(other)) fired.push(other);
  }
  return awaited;
}

function ownObstacle(trigger: TriggerPlan): string | undefined {
  if (trigger.chance === 0) return 'its chance is 0';
  const both = awaitedBy(trigger).find((name) => trigger.unless.includes(name));
  return both && `it waits for "${both}", which is also under "unless"`;
}

function awaitedBy({ after, when }: TriggerPlan): string[] {
  return [...after, ...mustHaveFired(when)];
}

function mustHaveFired({ Fired = [], all = [] }: Conditions): string[] {
  return [...Fired, ...all.flatMap(mustHaveFired)];
}
