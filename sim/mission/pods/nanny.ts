// In a network game a player may take a nanny ship's controls, while the computer flies their fighter.

import { wasPressed } from '../../controls.ts';
import { cheapest } from '../../math/cheapest.ts';
import { distance } from '../../math/vector.ts';
import { coverPod } from '../../orders/cover-pod.ts';
import { isUpForGrabs, isWithinClaim } from '../../orders/fetch-pod.ts';
import { formation } from '../../orders/formation.ts';
import { PILOTED, piloted } from '../../orders/piloted.ts';
import { PLAYER_CONTROL } from '../../orders/player-control.ts';
import { SCOOP_UP, scoopUp } from '../../orders/scoop-up.ts';
import { dropOrders, isInPassage, orderOfKind, Priority, pushOrder } from '../../orders/stack.ts';
import { createSeat } from '../../world/seat.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import { findObject, kindOf } from '../../world/world.ts';
import { isFreeToGo } from '../jumping.ts';
import type { Mission } from '../mission.ts';
import { flyingShip, showView } from '../mission.ts';
import type { MissionSeat, Waypoint } from '../mission-state.ts';
import type { MissionSnapshot } from '../snapshot.ts';
import { View } from '../types.ts';
import { openPods } from './fates.ts';
import { carrierFor } from './relaunch.ts';
import { contendersAt, isAvailable } from './roles.ts';

/** Each of these is for the fighter, and so takes the pilot back to it. */
const KEYS_BACK = ['fly-nanny', 'eject', 'jump', 'land'] as const;

const RESUMED_THROTTLE = 0.5;

export function workNanny(mission: Mission, seat: MissionSeat): void {
  const { world } = mission;
  const { controls, away } = seat;
  if (!away) {
    if (wasPressed(controls, 'fly-nanny')) takeNanny(mission, seat);
    return;
  }
  const nanny = findObject(world, away.nanny);
  if (!nanny || mustGoBack(mission, seat, nanny) || KEYS_BACK.some((key) => wasPressed(controls, key)))
    goBack(mission, seat, nanny);
  else workTractor(mission, seat, nanny);
}

/** From behind, the hull hides the pod. So the camera goes round the ship for as long as it scoops. */
function workTractor(mission: Mission, seat: MissionSeat, nanny: SpaceObject): void {
  const order = orderOfKind(nanny, PILOTED);
  if (!order) return;
  if (seat.view.view === View.External && seat.view.since < order.stageBeganAt)
    showView(mission, seat, View.Chase, nanny.slot);
  const pod = wasPressed(seat.controls, 'fire') ? podToFetch(mission, nanny) : null;
  if (!pod || !isWithinClaim(nanny, pod)) return;
  seat.levers.throttle = 0;
  pushOrder(mission.world, nanny, scoopUp(pod));
  showView(mission, seat, View.External, nanny.slot);
}

export function nannySnapshot(mission: Mission, seat: MissionSeat): Pick<MissionSnapshot, 'nanny'> {
  const nanny = findObject(mission.world, seat.away?.nanny ?? null);
  if (!nanny) return offerTo(mission, seat) ? { nanny: 'offered' } : {};
  if (orderOfKind(nanny, SCOOP_UP)) return { nanny: 'scooping' };
  const pod = podToFetch(mission, nanny);
  if (!pod) return { nanny: 'ferrying' };
  return { nanny: isWithinClaim(nanny, pod) ? 'in-reach' : 'fetching' };
}

/** The pod to fetch, or with none left the carrier. */
export function nannyWaypoint(mission: Mission, { away }: MissionSeat): Waypoint | null {
  const nanny = findObject(mission.world, away?.nanny ?? null);
  if (!nanny) return null;
  const pod = podToFetch(mission, nanny);
  if (pod) return { label: 'Pod', at: pod.id };
  const [passenger] = podsIn(mission, nanny);
  const carrier = passenger && carrierFor(mission, passenger);
  return carrier ? { label: carrier.crew.callsign || 'Carrier', at: carrier.id } : null;
}

function podsToFetch(mission: Mission): Pod[] {
  return openPods(mission).filter((pod) => isUpForGrabs(mission.world, pod));
}

function podToFetch(mission: Mission, nanny: SpaceObject): Pod | null {
  return cheapest(podsToFetch(mission), ({ body }) => distance(body.position, nanny.body.position));
}

function podsIn(mission: Mission, nanny: SpaceObject): Pod[] {
  return openPods(mission).filter(({ podSystems }) => podSystems.holder === nanny.id);
}

/** The free nanny ship that is nearest to a pod, with that pod. */
function offerTo(mission: Mission, seat: MissionSeat): { nanny: SpaceObject; pod: Pod } | null {
  const { world } = mission;
  if (!world.networkFates || seat.directed || !isFreeToGo(mission, seat)) return null;
  const offers = podsToFetch(mission).flatMap((pod) =>
    contendersAt(world, pod.body.position)
      .rescued.filter((nanny) => isAvailable(world, nanny) && !orderOfKind(nanny, SCOOP_UP))
      .map((nanny) => ({ nanny, pod })),
  );
  return cheapest(offers, ({ nanny, pod }) => distance(nanny.body.position, pod.body.position));
}

/** The fighter covers the pod, and once that is aboard flies beside the nanny ship. */
function takeNanny(mission: Mission, seat: MissionSeat): void {
  const { world } = mission;
  const offer = offerTo(mission, seat);
  const fighter = flyingShip(mission, seat);
  if (!offer || !fighter) return;
  const { nanny, pod } = offer;
  const { throttle } = nanny.helm;
  if (!pushOrder(world, nanny, piloted(seat.number))) return;
  for (const order of [formation(nanny, 0), coverPod(pod)]) pushOrder(world, fighter, order);
  const view = seat.view.view === View.Chase ? View.Chase : View.Cockpit;
  seat.away = { nanny: nanny.id, powerShares: seat.levers.powerShares };
  seat.viewBeforeNanny = view;
  Object.assign(seat.levers, createSeat(seat.number).levers, { throttle });
  showView(mission, seat, View.Chase, nanny.slot);
}

function mustGoBack(mission: Mission, seat: MissionSeat, nanny: SpaceObject): boolean {
  const { running } = mission.world;
  const fighter = flyingShip(mission, seat);
  if (!fighter || seat.vacant || seat.outcome || seat.directed || !isActive(nanny)) return true;
  // A script has taken one ship or the other in hand.
  if (orderOfKind(fighter, PLAYER_CONTROL) || isInPassage(mission.world, fighter)) return true;
  if (!nanny.orders.some(({ name }) => name === PILOTED.name)) return true;
  if (orderOfKind(nanny, SCOOP_UP) || running[nanny.slot]?.priority === Priority.disrupted) return false;
  return !orderOfKind(nanny, PILOTED) || podsToFetch(mission).length + podsIn(mission, nanny).length === 0;
}

/** The nanny ship finishes any Scoop Up, and then goes back to its own orders. */
function goBack(mission: Mission, seat: MissionSeat, nanny: SpaceObject | null): void {
  const { world } = mission;
  if (nanny) dropOrders(world, nanny, ({ name }) => name === PILOTED.name);
  const fighter = findObject(world, seat.ship);
  const { levers } = createSeat(seat.number);
  Object.assign(seat.levers, levers, { powerShares: seat.away?.powerShares, throttle: RESUMED_THROTTLE });
  seat.away = null;
  if (!fighter) return;
  dropOrders(world, fighter, (order) => order.name !== PLAYER_CONTROL.name && !kindOf(world, order).priority);
  if (!seat.view.locked) showView(mission, seat, seat.viewBeforeNanny, fighter.slot);
}
