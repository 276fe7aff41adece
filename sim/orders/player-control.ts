import { workSeatWeapons } from '../combat/seat-weapons.ts';
import { workTargeting } from '../combat/targeting.ts';
import { isArmourFailing, warnSeat } from '../combat/warnings.ts';
import { workLevers } from '../flight/levers.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject, seatOf } from '../world/world.ts';
import { workSeatTorpedoes } from './seat-torpedoes.ts';
import { workWingKeys } from './wing.ts';

/** A seat's controls fly the ship. */
export const PLAYER_CONTROL: OrderKind = {
  name: 'player-control',
  stages: ['flying'],
  pace: 'tick',
  tick: obeyControls,
};

/** Applies this tick's controls to a seat's ship. Any order that leaves the player flying may call it. */
export function obeyControls(world: World, ship: SpaceObject): void {
  const seat = seatOf(world, ship.id);
  if (!seat) return;
  const { helm } = ship;
  workTargeting(world, seat, ship);
  const target = findObject(world, seat.target);
  workLevers(seat, ship, designOf(world, ship).stats, target?.body ?? null);
  workSeatWeapons(world, seat, ship, target, workSeatTorpedoes(world, seat, ship));
  workWingKeys(world, seat, ship);
  if ((helm.afterburner || helm.reverseThrust) && helm.fuel === 0) warnSeat(world, seat, 'no-fuel');
  if (isActive(ship) && isArmourFailing(ship.defences)) warnSeat(world, seat, 'armour-low');
}
