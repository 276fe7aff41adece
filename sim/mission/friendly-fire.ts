// What comes of a player's blows on their own side: warnings, and for a kill the end of their sortie.

import type { SpaceObject } from '../world/space-object.ts';
import { sendHome } from './landing.ts';
import { takes } from './lines.ts';
import type { Mission } from './mission.ts';
import { closeSeat, flyingShip, tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';

/** Moose objects once the damage has mounted past this, and at most this often. */
const TOLERATED_DAMAGE = 800;
const TICKS_BETWEEN_WARNINGS = 3000;

export const FRIENDLY_FIRE_LINES = { warning: takes('ff', 1, 3), sentHome: takes('ff', 13, 14) };

/** A seat's ship has struck a friend on this tick. */
export function answerFriendHit(
  mission: Mission,
  seat: MissionSeat,
  friend: SpaceObject,
  damage: number,
): void {
  if (seat.outcome || seat.friendlyFire.disgraced || !flyingShip(mission, seat)) return;
  // A player does not answer for what the computer does with their ship.
  if (seat.vacant || seat.away) return;
  // A melee has no end and no home, and replaces its losses. A deathmatch takes it off the score.
  if (hasDestroyed(mission, seat, friend) && !mission.state.melee && !mission.state.deathmatch) {
    disgrace(mission, seat);
    return;
  }
  const { friendlyFire } = seat;
  friendlyFire.damage += damage;
  if (friendlyFire.damage <= TOLERATED_DAMAGE || mission.tick < friendlyFire.quietUntil) return;
  friendlyFire.damage = 0;
  friendlyFire.quietUntil = mission.tick + TICKS_BETWEEN_WARNINGS;
  mission.emit({ event: 'warning', warning: 'friendly-fire', seat: seat.number });
  tell(mission, seat, { line: mission.world.looks.pick(FRIENDLY_FIRE_LINES.warning) });
}

/** Recalls a pilot to land, where there is a carrier. Their sortie is lost, whatever the others go on to do. */
export function disgrace(mission: Mission, seat: MissionSeat): void {
  const ship = flyingShip(mission, seat);
  if (seat.outcome || seat.friendlyFire.disgraced || !ship) return;
  seat.friendlyFire.disgraced = true;
  ship.defences.invulnerability = 'full';
  mission.emit({ event: 'sent-home', seat: seat.number });
  // Nothing that was waiting to be said matters now, and this must be heard before the end.
  seat.radio.queue.length = 0;
  tell(mission, seat, { line: mission.world.looks.pick(FRIENDLY_FIRE_LINES.sentHome) });
  sendHome(mission, seat, 'lost');
}

/** A recalled pilot whose carrier is lost before they land has nowhere to go, and their sortie ends there. */
export function followDisgrace(mission: Mission, seat: MissionSeat): void {
  if (seat.friendlyFire.disgraced && !seat.landsAs && !seat.outcome) closeSeat(mission, seat, 'lost');
}

/** Whether the blow took the last of the friend's armour, or shot off one of its components. */
function hasDestroyed({ state }: Mission, seat: MissionSeat, friend: SpaceObject): boolean {
  if (friend.defences.lastAttacker !== seat.ship) return false;
  return (
    friend.status.doomed ||
    state.events.some((event) => event.event === 'component-destroyed' && event.object === friend.slot)
  );
}
