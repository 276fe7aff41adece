// A rescued pilot goes out again in a spare fighter.

import { fitLoadout } from '../../combat/loadout.ts';
import { cheapest } from '../../math/cheapest.ts';
import { distance } from '../../math/vector.ts';
import { FIND_TARGET } from '../../orders/find-target.ts';
import { FORMATION } from '../../orders/formation.ts';
import { setUpLaunch, startLaunch } from '../../orders/launch.ts';
import { findHost, forgetPassages } from '../../orders/passage.ts';
import { PLAYER_CONTROL } from '../../orders/player-control.ts';
import { clearOrders, newOrder, pushOrder } from '../../orders/stack.ts';
import { hasLostAll } from '../../world/components.ts';
import { hasGates } from '../../world/gates.ts';
import { RACK_TYPES } from '../../world/loadout-types.ts';
import { notePilot, reportPod } from '../../world/pilots.ts';
import { SENSED_WITHIN } from '../../world/pod-systems.ts';
import { createSeat } from '../../world/seat.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import { renewShip } from '../../world/spawn.ts';
import { designOf, findObject, isLarge, objectsOf } from '../../world/world.ts';
import { giveOrder } from '../flight-orders.ts';
import type { Mission } from '../mission.ts';
import { seatIn } from '../mission.ts';
import type { MissionSeat } from '../mission-state.ts';
import { lacksPlayer, playersOf } from '../players.ts';
import { View } from '../types.ts';
import { closePod, forgetPod } from './fates.ts';

/** A carrier farther from the pod than this is in another battle. */
const CARRIER_WITHIN = 2 * SENSED_WITHIN.beacon;

/**
 * The nearest carrier, if it has a fighter for this pilot and the battle is not over. A wingman or a vacant
 * seat gets one only if that leaves one for each player.
 */
export function carrierFor(mission: Mission, pilot: SpaceObject): SpaceObject | null {
  const { world, state } = mission;
  const seat = seatIn(mission, pilot);
  const isPlayer = seat !== null && !lacksPlayer(mission, pilot);
  const kept = isPlayer ? 0 : playersOf(mission).filter(({ outcome }) => !outcome).length;
  if (state.pods.spares <= kept || !(seat || pilot.crew.wingman) || seat?.verdict || state.clearance)
    return null;
  const gap = ({ body }: SpaceObject): number => distance(body.position, pilot.body.position);
  const carriers = objectsOf(world).filter(
    (ship) =>
      ship.side === pilot.side &&
      isLarge(world, ship) &&
      isActive(ship) &&
      (ship.id === state.carrier || hasGates(designOf(world, ship))) &&
      gap(ship) < CARRIER_WITHIN &&
      (seat !== null || !hasLostAll(world, ship, 'door')),
  );
  return cheapest(carriers, gap);
}

/** For a pod that is home. Another pilot may have taken the last fighter meanwhile. */
export function relaunch(mission: Mission, pod: Pod): void {
  const { world, state } = mission;
  const carrier = findHost(world, pod.podSystems.holder);
  if (!carrier || !carrierFor(mission, pod)) {
    closePod(mission, pod, 'rescued');
    return;
  }
  state.pods.spares--;
  forgetPod(mission, pod);
  reportPod(world, pod, 'relaunched');
  clearOrders(world, pod);
  const ship = renewShip(world, pod);
  notePilot(world, ship.id, { state: 'flying', ship: 'whole' });
  const seat = seatIn(mission, ship);
  if (seat) board(mission, seat, ship);
  else giveOrder(world, [ship], undefined);
  forgetPassages(world, ship, 'launched');
  setUpLaunch(world, [ship], carrier);
  startLaunch(ship);
}

function board(mission: Mission, seat: MissionSeat, ship: SpaceObject): void {
  const { world, setup, sortie } = mission;
  fitLoadout(world, seat, ship, setup.loadouts?.[seat.number] ?? {}, sortie.space?.missiles ?? RACK_TYPES);
  Object.assign(seat.levers, createSeat(seat.number).levers);
  seat.warned = false;
  seat.viewToResume = seat.viewBeforePod ?? View.Cockpit;
  pushOrder(world, ship, newOrder(PLAYER_CONTROL));
  // Wingmen whose leader was lost have been fighting alone since.
  const alone = world.state.wing
    .flatMap(({ id }) => findObject(world, id) ?? [])
    .filter(({ orders }) => orders[0]?.name === FIND_TARGET.name && orders[1]?.name !== FORMATION.name)
    .filter(({ orders }) => orders.length <= 2);
  giveOrder(world, alone, undefined);
}
