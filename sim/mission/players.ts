// Which seats have a say in how a sortie goes. A vacant seat has none while there is a player.

import { NEVER, TICKS_PER_SECOND } from '../math/time.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Mission } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';

/** A player who has dropped out still counts for this long, so that they come back to the same sortie. */
export const AWAITED_BACK_TICKS = 30 * TICKS_PER_SECOND;

function hasPlayer({ tick }: Mission, { vacant, vacatedAt }: MissionSeat): boolean {
  return !vacant || (vacatedAt !== NEVER && tick - vacatedAt < AWAITED_BACK_TICKS);
}

/** The seats that have players. With no player at all, the computer plays the sortie from every seat. */
export function playersOf(mission: Mission): readonly MissionSeat[] {
  const players = mission.seats.filter((seat) => hasPlayer(mission, seat));
  return players.length > 0 ? players : mission.seats;
}

/** Whether the computer flies this seat, and must leave every choice to the players. In a deathmatch it plays to win. */
export function defersToPlayers(mission: Mission, seat: MissionSeat): boolean {
  return seat.vacant && !mission.state.deathmatch && mission.seats.some((each) => hasPlayer(mission, each));
}

/** Whether it is a seat's ship that a script should not take for a player's. */
export function lacksPlayer(mission: Mission, { crew }: SpaceObject): boolean {
  return crew.seat !== null && !playersOf(mission).includes(mission.seats[crew.seat]);
}
