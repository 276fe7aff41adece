/** Which triggers an event concerns, and the queue in which it waits for the script's turn. */

import { CONDITIONS } from '../../mission/catalogue.ts';
import type { ConditionName } from '../../world/announcements.ts';
import { ScriptFault } from './faults.ts';
import type { QueuedEvent, ScriptEvent, ScriptMachine, ScriptState } from './machine-types.ts';
import type { Entity, Operand, ShipPart } from './types.ts';
import { handle, handleOf, indexIn, NO_SHIP, NULL_VALUE } from './values.ts';
import { warn } from './warnings.ts';

const MOST_EVENTS = 1000;
/** Each entity remembers its last event of these. */
const REMEMBERED: (ConditionName | undefined)[] = ['ShotAt', 'Destroyed'];

/** The game calls this as something happens. The event is queued only if a trigger would answer it now. */
export function postEvent(
  machine: ScriptMachine,
  { condition: name, ship, other = null, distance = 0 }: ScriptEvent,
): void {
  const { state, host } = machine;
  if (name === 'ShotAt' && other === null) return;
  if (name === 'Destroyed' && !noteLoss(state, ship)) return;
  if (name === 'PlayerReadyToJump' || name === 'PlayerReadyToWarp') state.lastJumpSecond = state.second;

  const condition = CONDITIONS.findIndex((each) => each.name === name);
  const known = {
    subject: handle('ship', ship.index),
    other: other === null ? NO_SHIP : handle('ship', other),
    damage: name === 'ShotAt' ? host.damagePercent(ship) : 0,
    distance,
    // The original never says which.
    weapon: NULL_VALUE,
  };
  const values = CONDITIONS[condition].values.map((kind) => known[kind] >>> 0);
  const event = { condition, ship: ship.index, component: ship.component ?? null, values };
  const answered = listenersOf(machine, event).some((entity) => {
    remember(state, entity, event);
    return triggersOf(machine, entity).some((trigger) => answers(machine, trigger, entity, event));
  });
  if (!answered) return;
  if (state.events.length < MOST_EVENTS) state.events.push(event);
  else warn(machine, `More than ${MOST_EVENTS} events happen at once, so the script misses some.`);
}

/** False if the ship was destroyed before: a pilot's ejection counts, so the explosion after it does not. */
function noteLoss({ losses }: ScriptState, { index, component }: ShipPart): boolean {
  if (component !== undefined) losses[index].components |= 1 << component;
  else if (losses[index].ship) return false;
  else losses[index].ship = true;
  return true;
}

export function isLost({ losses }: ScriptState, { index, component }: ShipPart): boolean {
  return component === undefined ? losses[index].ship : (losses[index].components & (1 << component)) !== 0;
}

/** The ship, then its flight group and squads, if they have triggers. A squad that holds a component hears only of that. */
export function listenersOf(
  { program }: ScriptMachine,
  { condition, ship, component }: QueuedEvent,
): Entity[] {
  const listeners: Entity[] = [{ kind: 'ship', index: ship, component: component ?? undefined }];
  if (!CONDITIONS[condition].reachesGroups) return listeners;
  const { group } = program.mission.ships[ship];
  if (group !== null && program.triggersOf.has(handle('group', group)))
    listeners.push({ kind: 'group', index: group });
  const squads = program.squadsOf[ship].filter(
    ({ member }) => member.inGroup || (member.component ?? null) === component,
  );
  for (const index of new Set(squads.map(({ squad }) => squad))) listeners.push({ kind: 'squad', index });
  return listeners;
}

export function triggersOf({ program }: ScriptMachine, entity: Entity): number[] {
  return program.triggersOf.get(handleOf(entity)) ?? [];
}

export function answers(machine: ScriptMachine, index: number, entity: Entity, event: QueuedEvent): boolean {
  const { condition, subject, block, operands } = machine.program.mission.triggers[index];
  return (
    machine.state.triggers[index].armed &&
    condition === event.condition &&
    subject?.component === entity.component &&
    block !== null &&
    CONDITIONS[condition].values.every(
      (kind, place) =>
        kind === 'damage' || kind === 'distance' || passes(machine, operands[place], event.values[place]),
    )
  );
}

function passes({ host }: ScriptMachine, operand: Operand, value: number): boolean {
  if (operand === 'player') return indexIn(value, 'ship', host.playerCount()) !== null;
  return operand === null || value === (typeof operand === 'number' ? operand : handleOf(operand));
}

function memoryKey({ kind, index }: Entity, condition: number): string {
  return `${kind} ${index} ${CONDITIONS[condition].name}`;
}

export function remember(
  { lastEvents }: ScriptState,
  entity: Entity,
  { condition, values }: QueuedEvent,
): void {
  if (REMEMBERED.includes(CONDITIONS[condition].name)) lastEvents[memoryKey(entity, condition)] = [...values];
}

export function lastEventValue(
  { program, state }: ScriptMachine,
  condition: number,
  place: number,
  object: number,
): number {
  const entity = program.mission.objects[object];
  if (!entity || !REMEMBERED.includes(CONDITIONS[condition]?.name))
    throw new ScriptFault(`object ${object} remembers no event of condition ${condition}`);
  return state.lastEvents[memoryKey(entity, condition)]?.[place] ?? 0;
}
