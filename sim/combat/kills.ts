import { announce } from '../world/announcements.ts';
import { slotOf } from '../world/ids.ts';
import { findPilot, noteShipLost } from '../world/pilots.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { seatOf } from '../world/world.ts';

/** Posts the mission event Destroyed, unless the object has had it already. */
export function reportDestroyed(world: World, object: SpaceObject): void {
  const { status, slot, type, typeName } = object;
  if (status.destroyedReported) return;
  status.destroyedReported = true;
  noteShipLost(world, object);
  const { lastAttacker } = object.defences;
  world.emit({
    event: 'destroyed',
    object: slot,
    type,
    by: lastAttacker === null ? null : slotOf(lastAttacker),
  });
  const seat = seatOf(world, lastAttacker);
  if (seat && areEnemies(seat, object)) {
    const named = typeName && { typeName };
    world.emit({ event: 'kill', object: slot, type, ...named, kills: ++seat.kills, seat: seat.number });
  }
  const victor = findPilot(world, lastAttacker)?.report;
  if (victor?.kills !== undefined && areEnemies(victor, object)) victor.kills++;
  announce(world, 'Destroyed', object, lastAttacker);
  world.incidents.push({ kind: 'destroyed', object });
}
