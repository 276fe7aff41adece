// Which ship the players call home.

import { hasFreeGate, setUpLaunch } from '../orders/launch.ts';
import { findHost } from '../orders/passage.ts';
import { isMarker } from '../world/marker.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import { objectsOf } from '../world/world.ts';
import type { Mission } from './mission.ts';

const HOME_TYPES: readonly number[] = [ShipType.yamato, ShipType.reliant];

/**
 * Puts a ship in the first of the carriers that has a free gate, or at the gate given. With no carrier it
 * stays where it is. The players land where they launched.
 */
export function waitToLaunch(
  { world, state }: Mission,
  ship: SpaceObject,
  candidates: readonly SpaceObject[],
  gate?: number,
): void {
  const carriers = candidates.filter((each) => each !== ship && isActive(each) && !isMarker(each));
  const carrier = carriers.find((each) => hasFreeGate(world, each)) ?? carriers.at(0);
  if (!carrier) return;
  setUpLaunch(world, [ship], carrier, gate);
  if (ship.crew.seat !== null) state.carrier = carrier.id;
}

/** Once the players' carrier is lost or has left, a Yamato or a Reliant takes its place. */
export function replaceLostCarrier({ world, state }: Mission): void {
  if (findHost(world, state.carrier)?.status.disabled === false) return;
  const homes = objectsOf(world).filter(
    (object) => HOME_TYPES.includes(baseType(object.type)) && isActive(object) && !object.status.disabled,
  );
  state.carrier = homes.at(0)?.id ?? state.carrier;
}
