// Who ejects and when, and what a player sees of their ship's end.

import { setCloak } from '../combat/cloak.ts';
import { eject } from '../orders/eject.ts';
import { EJECT_PLAYER, ejectPlayer } from '../orders/eject-player.ts';
import { EJECT_SPIN } from '../orders/eject-spin.ts';
import { explode } from '../orders/explode.ts';
import { LAND } from '../orders/land.ts';
import { PLAYER_CONTROL } from '../orders/player-control.ts';
import { hasCockpit } from '../orders/separation.ts';
import { newOrder, orderOfKind, pushOrder } from '../orders/stack.ts';
import type { ExplosionStyle } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import type { EjectRefusal } from './events.ts';
import type { Mission } from './mission.ts';
import { cutTo, mooseSays } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { View } from './types.ts';

/** A heavier blow leaves a player no time to eject. */
const HEAVIEST_SURVIVED_BLOW = 1000;
/** A wingman ejects on a roll below this, out of 100. */
const WINGMAN_EJECTS_BELOW = 40;
/** A ship that spins out slower than this, a move, is followed; a faster one is watched going by. */
const FOLLOWED_BELOW_SPEED = 100;

/** The seat's pilot has pressed EJECT. */
export function pressEject(mission: Mission, seat: MissionSeat): void {
  if (mission.world.networkFates !== 'rolled') pullEject(mission, seat);
  else mission.emit({ event: 'eject-refused', reason: 'multiplayer', seat: seat.number });
}

/** Ejects the seat's pilot, for the key or for a script. */
export function pullEject(mission: Mission, seat: MissionSeat): void {
  const { world } = mission;
  const ship = findObject(world, seat.ship);
  const reason = ship ? refusalOf(world, seat, ship) : 'mission-over';
  if (reason) mission.emit({ event: 'eject-refused', reason, seat: seat.number });
  if (reason || !ship) return;
  // The warning sets this flag, and a ship that has it takes no orders.
  ship.status.ejected = false;
  seat.ejectedAt ??= mission.tick;
  seat.viewBeforePod = seat.view.view === View.Chase ? View.Chase : View.Cockpit;
  cutTo(mission, seat, View.Eject, ship.slot);
  setCloak(world, ship, false);
  pushOrder(world, ship, eject());
}

/** A ship's armour has run out. Its pilot is warned, or ejects, or else it explodes. */
export function answerArmourGone(mission: Mission, ship: SpaceObject, blow: number): void {
  const { world } = mission;
  const seat = ship.crew.seat === null ? null : mission.seats[ship.crew.seat];
  if (seat?.cutawayShip) explode(world, ship, { style: 'halt' });
  else if (ship.status.ejected || !(seat ? warnPlayer(mission, seat, ship, blow) : ejectPilot(world, ship))) {
    explode(world, ship);
  }
}

/** A seat's ship, or pod, has begun to explode at this speed. */
export function watchDeath(
  mission: Mission,
  seat: MissionSeat,
  ship: SpaceObject,
  style: ExplosionStyle,
  speed: number,
): void {
  if (seat.cutawayShip !== null) return;
  // In a deathmatch there is always another ship.
  if (!mission.state.deathmatch) seat.outcome ??= ship.status.pod ? 'killed' : 'destroyed';
  const flyingPast = style === 'spin-out' && speed >= FOLLOWED_BELOW_SPEED;
  cutTo(
    mission,
    seat,
    style === 'burst' ? View.WatchBurst : flyingPast ? View.WatchShip : View.Death,
    ship.slot,
  );
}

function refusalOf(world: World, seat: MissionSeat, ship: SpaceObject): EjectRefusal | null {
  if (seat.outcome) return 'mission-over';
  if (baseType(ship.type) === ShipType.kamov) return 'kamov';
  if (ship.crew.ejectDisabled) return 'disabled';
  const flying = orderOfKind(ship, PLAYER_CONTROL) || orderOfKind(ship, LAND)?.stage === 'cleared';
  if (!flying && !orderOfKind(ship, EJECT_PLAYER)) return 'not-flying';
  return hasCockpit(world, ship) ? null : 'no-cockpit';
}

function warnPlayer(mission: Mission, seat: MissionSeat, ship: SpaceObject, blow: number): boolean {
  if (blow > HEAVIEST_SURVIVED_BLOW || baseType(ship.type) === ShipType.kamov) return false;
  seat.warned = true;
  pushOrder(mission.world, ship, ejectPlayer());
  mooseSays(mission, seat, 'warning');
  return true;
}

function ejectPilot(world: World, ship: SpaceObject): boolean {
  const { alwaysEjects, wingman, ejectRoll } = ship.crew;
  const ejects = alwaysEjects || (wingman && ejectRoll < WINGMAN_EJECTS_BELOW);
  return ejects && hasCockpit(world, ship) && pushOrder(world, ship, newOrder(EJECT_SPIN));
}
