/** Raises the queued events, and fires the triggers that answer them. */
import { CONDITIONS } from '../../mission/catalogue.ts';
import { answers, isLost, listenersOf, remember, triggersOf } from './events.ts';
import { runThread } from './interpreter.ts';
import type { QueuedEvent, ScriptMachine } from './machine-types.ts';
import { shipPartsOf } from './program.ts';
import { startThread } from './threads.ts';
import type { Entity } from './types.ts';

/** An event that a trigger's own code causes takes its turn in the same pass. */
export function raiseEvents(machine: ScriptMachine): void {
  const { events } = machine.state;
  for (const event of events) for (const entity of listenersOf(machine, event)) raise(machine, entity, event);
  events.length = 0;
}

function raise(machine: ScriptMachine, entity: Entity, shipEvent: QueuedEvent): void {
  const { program, state } = machine;
  const { name } = CONDITIONS[shipEvent.condition];
  const isSet = entity.kind !== 'ship';
  const event = isSet && name === 'ShotAt' ? withAverageDamage(machine, entity, shipEvent) : shipEvent;
  // A flight group or a squad is destroyed with its last member. Only its `always` triggers hear of the others.
  const vetoed =
    isSet && name === 'Destroyed' && !shipPartsOf(program, entity).every((ship) => isLost(state, ship));
  remember(state, entity, event);
  for (const index of triggersOf(machine, entity)) {
    if (vetoed && program.mission.triggers[index].repeat !== 'always') continue;
    if (answers(machine, index, entity, event)) fire(machine, index, event.values);
  }
}

function withAverageDamage(
  { program, host }: ScriptMachine,
  entity: Entity,
  event: QueuedEvent,
): QueuedEvent {
  const ships = shipPartsOf(program, entity);
  const average = Math.trunc(ships.reduce((sum, ship) => sum + host.damagePercent(ship), 0) / ships.length);
  const values = CONDITIONS[event.condition].values.map((kind, place) =>
    kind === 'damage' ? average : event.values[place],
  );
  return { ...event, values };
}

/** A trigger has one thread at a time. Firing while that one lives only ends its `InterruptTriggerCode`. */
function fire(machine: ScriptMachine, index: number, values: number[]): void {
  const { block, deferred, repeat } = machine.program.mission.triggers[index];
  machine.host.fired(index);
  const living = machine.state.threads.find((thread) => thread?.trigger === index);
  if (living) living.awaitsTrigger = false;
  const thread = living ? null : startThread(machine, block);
  if (thread) {
    thread.trigger = index;
    thread.locals = [...values];
    if (!deferred) runThread(machine, thread);
  }
  // As in the original this comes after the code, which therefore cannot arm its own trigger before it waits.
  const trigger = machine.state.triggers[index];
  if (repeat === 'always') return;
  trigger.firingsLeft = Math.max(trigger.firingsLeft - 1, 0);
  if (trigger.firingsLeft === 0) trigger.armed = false;
}
