// A player marks something on the displays of the players on their side.

import { wasPressed } from '../controls.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, isCloaked } from '../world/space-object.ts';
import { findObject, steeredBy } from '../world/world.ts';
import type { Mission } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import type { PingSnapshot } from './snapshot.ts';

const SHOWN_TICKS = 6 * TICKS_PER_SECOND;
const TICKS_BETWEEN_PINGS = 2 * TICKS_PER_SECOND;

/** The calls to the wing ping too, since other players are a wing that takes no orders. */
export function workPing(mission: Mission, seat: MissionSeat): void {
  const { world, seats, tick } = mission;
  const { controls } = seat;
  if (seats.length === 1) return;
  const forHelp = wasPressed(controls, 'help-me') || wasPressed(controls, 'cover-me');
  if (!forHelp && !wasPressed(controls, 'ping') && !wasPressed(controls, 'attack-my-target')) return;
  const marked = (forHelp ? null : findObject(world, seat.target)) ?? steeredBy(world, seat);
  if (!marked || (seat.ping && tick - seat.ping.sentAt < TICKS_BETWEEN_PINGS)) return;
  seat.ping = { object: marked.id, sentAt: tick };
  for (const { number } of friendsOf(mission, seat))
    mission.emit({ event: 'ping', from: seat.number, object: marked.slot, seat: number });
}

/** A mark goes with its object, and is lost with it or as it cloaks. */
export function pingsSeenBy(mission: Mission, seat: MissionSeat): PingSnapshot[] {
  const { world, tick } = mission;
  return friendsOf(mission, seat).flatMap(({ number: from, ping }) => {
    const marked = ping && tick - ping.sentAt < SHOWN_TICKS ? findObject(world, ping.object) : null;
    if (!ping || !marked || marked.status.exploding || (isCloaked(marked) && marked.side !== seat.side))
      return [];
    return { from, object: marked.slot, startTick: ping.sentAt, endTick: ping.sentAt + SHOWN_TICKS };
  });
}

/** The enemy that a friend has just marked, if one has. */
export function pingedEnemy(mission: Mission, seat: MissionSeat): SpaceObject | null {
  if (mission.seats.length === 1) return null;
  const marked = pingsSeenBy(mission, seat).flatMap(
    ({ object }) => mission.state.space.objects[object] ?? [],
  );
  return marked.find((object) => areEnemies(object, seat)) ?? null;
}

/** The seat itself is among them. */
function friendsOf({ seats }: Mission, { side }: MissionSeat): MissionSeat[] {
  return seats.filter((other) => other.side === side);
}
