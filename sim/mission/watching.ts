// In a network game, a player whose sortie is over watches one who flies on.

import { wasPressed } from '../controls.ts';
import { retire } from '../orders/retire.ts';
import { findObject, steeredBy } from '../world/world.ts';
import type { Mission } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import type { MissionSnapshot } from './snapshot.ts';
import { View } from './types.ts';

/** Runs on each tick after a seat's sortie has ended. FIRE moves on to the next seat. */
export function watchOthers(mission: Mission, seat: MissionSeat): void {
  const { seats } = mission;
  const { watching } = seat;
  if (watching === null || seats[watching].endedAt !== null || wasPressed(seat.controls, 'fire')) {
    const flying = seats.filter(({ outcome }) => !outcome);
    const next =
      watching === null
        ? flying.find(({ vacant }) => !vacant)
        : flying.find(({ number }) => number > watching);
    if (flying.length > 0) watch(mission, seat, next ?? flying[0]);
  }
  if (seat.watching !== null) seat.filmedFrom = { ...seats[seat.watching].lastPosition };
}

/** What takes the place of the seat's own last view. */
export function watchingSnapshot({ seats, world }: Mission, seat: MissionSeat): Partial<MissionSnapshot> {
  if (seat.watching === null) return {};
  const { number, stage } = seats[seat.watching];
  const ship = steeredBy(world, seats[number]);
  // There is nothing to see of a pod or a fighter that is inside another ship.
  const subject = (findObject(world, ship?.body.hold?.carrier ?? null) ?? ship)?.slot ?? number;
  const view = { ...seat.view, view: View.Chase, subject, bars: 0, locked: stage === 'space' };
  return { watching: number, stage, view, cutawayShip: null, redCockpit: false, radio: null, hint: null };
}

/** A ship that has landed or been sent home would otherwise still answer to its controls. */
function watch({ world, tick }: Mission, seat: MissionSeat, { number }: MissionSeat): void {
  const ship = findObject(world, seat.ship);
  if (ship && !ship.status.exploding) retire(world, ship);
  seat.watching = number;
  seat.view.since = tick;
}
