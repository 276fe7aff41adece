// Counts what the world announces, under each name that a condition could ask for it by.

import { defersToPlayers } from '../../mission/players.ts';
import type { Announcement, ConditionName } from '../../world/announcements.ts';
import { componentsOf } from '../../world/components.ts';
import { membersOf } from '../../world/flights.ts';
import type { ObjectId } from '../../world/ids.ts';
import type { ComponentChoice } from '../../world/layout.ts';
import type { World } from '../../world/world.ts';
import { findObject } from '../../world/world.ts';
import type { Running, SortieScriptState } from './state.ts';

/** A sortie file also hears of ejections, which the original's missions take for losses. */
export type Happening = ConditionName | 'Ejected';

/** Narrows a happening to those in which these took part. */
export interface Involving {
  by?: string;
  component?: ComponentChoice;
}

const keyOf = (what: Happening, name: string, { by = '', component }: Involving): string =>
  `${what} ${name} ${by} ${component ?? ''}`;
const lossKey = (ship: ObjectId, component: number | null): string => `${ship} lost ${component ?? 'all'}`;

export function timesHeard(
  { heard }: SortieScriptState,
  what: Happening,
  names: readonly string[],
  involving: Involving = {},
): number {
  return names.reduce((times, name) => times + (heard[keyOf(what, name, involving)] ?? 0), 0);
}

/** A destroyed ship has lost them all. */
export function hasLost({ heard }: SortieScriptState, ship: ObjectId, component: number | null): boolean {
  return Boolean(heard[lossKey(ship, null)] || heard[lossKey(ship, component)]);
}

export function hearAnnouncements({ mission: { world }, state }: Running): void {
  for (const announcement of world.announcements) {
    const { condition, object, component } = announcement;
    if (object.flight === null) continue;
    if (condition === 'Destroyed') state.heard[lossKey(object.id, component)] = 1;
    count(world, state, condition, announcement);
  }
  world.announcements.length = 0;
}

/** Once a tick, as it ends. */
export function hearEjections({ mission: { world, state: missionState }, state }: Running): void {
  for (const event of missionState.events) {
    const object = event.event === 'ejected' ? world.state.objects[event.object] : null;
    if (object) count(world, state, 'Ejected', { object, other: null, component: null });
  }
}

export function hearControls({ mission, state }: Running): void {
  const { seats, tick } = mission;
  for (const seat of seats) {
    const { controls } = seat;
    if (defersToPlayers(mission, seat)) continue;
    for (const action of controls.moved) state.movedAt[action] = tick;
    for (const action of controls.raised) state.pressedAt[action] = tick;
  }
}

function count(
  world: World,
  { heard }: SortieScriptState,
  what: Happening,
  { object, other, component: number }: Omit<Announcement, 'condition'>,
): void {
  const ship = number === null ? null : findObject(world, object.id);
  const kind = ship && number !== null ? [componentsOf(world, ship)[number].kind] : [];
  const components = [number ?? undefined, ...kind];
  const others = [undefined, ...(other === null ? [] : namesOf(world, other))];
  for (const name of namesOf(world, object.id, object.flight))
    for (const by of others)
      for (const component of components) {
        const key = keyOf(what, name, { by, component });
        heard[key] = (heard[key] ?? 0) + 1;
      }
}

/** Its flight's name and its own. A pod that has been taken aboard is found only in its flight's list. */
function namesOf(world: World, id: ObjectId, known = findObject(world, id)?.flight): string[] {
  const { flights, namedShips } = world.state;
  const isIn = (name: string): boolean => membersOf(world, name).some((member) => member.id === id);
  const flight = known === undefined ? Object.keys(flights).find(isIn) : known;
  return flight ? [flight, ...Object.keys(namedShips).filter(isIn)] : [];
}
