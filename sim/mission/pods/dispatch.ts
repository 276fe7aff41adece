// Sends ships after the pods that they know of. When a ship is done, it goes back to its own orders.

import { cheapest } from '../../math/cheapest.ts';
import { NEVER } from '../../math/time.ts';
import { distance } from '../../math/vector.ts';
import { directCover } from '../../orders/cover-pod.ts';
import { FERRY } from '../../orders/ferry.ts';
import { FETCH_POD, fetchPod, isUpForGrabs } from '../../orders/fetch-pod.ts';
import { canBeHunted, HUNT_POD, huntPod, threatTo } from '../../orders/hunt-pod.ts';
import { SCOOP_UP } from '../../orders/scoop-up.ts';
import { orderOfKind, popOrder, pushOrder, swapOrder } from '../../orders/stack.ts';
import { reportPod } from '../../world/pilots.ts';
import { senses } from '../../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import type { World } from '../../world/world.ts';
import { objectsOf } from '../../world/world.ts';
import { contendersAt, isAvailable, isCrippled } from './roles.ts';

export const MOST_HUNTERS = 2;
/** A fighter that has been hit has other things on its mind for this long. */
const SHAKEN_TICKS = 500;
/** Hunters who come back within this are no news. */
const SAME_HUNT_TICKS = 1000;
/** A pod seems so many times as far: a player's, and one that the ship has only been told of. */
const SEEMS = { player: 0.5, unsensed: 3 };

export function dispatchShips(world: World, pods: readonly Pod[]): void {
  const wanted = new Map<SpaceObject, Pod[]>();
  for (const pod of pods) {
    const { rescued, captured, killed } = contendersAt(world, pod.body.position);
    const aware = captured.filter(
      (ship) => senses(ship, pod) || orderOfKind(ship, FETCH_POD)?.pod === pod.id,
    );
    if (isUpForGrabs(world, pod))
      for (const ship of [...rescued, ...aware]) wanted.set(ship, [...(wanted.get(ship) ?? []), pod]);
    if (canBeHunted(world, pod)) sendHunters(world, pod, killed);
    directCover(world, pod);
  }
  for (const [ship, choice] of wanted) sendScooper(world, ship, choice);
  for (const ship of objectsOf(world)) {
    const after = orderOfKind(ship, FETCH_POD) ?? orderOfKind(ship, SCOOP_UP);
    if (after && pods.some(({ id, side }) => id === after.pod && side !== ship.side) && isCrippled(ship))
      popOrder(world, ship);
  }
}

export function isShaken(world: World, { defences }: SpaceObject): boolean {
  return isWithin(world, defences.lastHitAt, SHAKEN_TICKS);
}

function isFreeToHunt(world: World, ship: SpaceObject): boolean {
  return (
    !isShaken(world, ship) &&
    isAvailable(world, ship) &&
    !orderOfKind(ship, HUNT_POD) &&
    !threatTo(world, ship)
  );
}

function isWithin({ tick }: World, then: number, ticks: number): boolean {
  return then !== NEVER && tick - then <= ticks;
}

function sendHunters(world: World, pod: Pod, hunters: readonly SpaceObject[]): void {
  const hunting = hunters.filter((ship) => orderOfKind(ship, HUNT_POD)?.pod === pod.id);
  if (hunting.length > 0) {
    if (!isWithin(world, pod.podSystems.huntedAt, SAME_HUNT_TICKS)) reportPod(world, pod, 'hunted');
    pod.podSystems.huntedAt = world.tick;
  }
  if (hunting.length >= MOST_HUNTERS) return;
  const free = hunters.filter((ship) => senses(ship, pod) && isFreeToHunt(world, ship));
  const nearest = cheapest(free, ({ body }) => distance(body.position, pod.body.position));
  if (nearest) pushOrder(world, nearest, huntPod(pod));
}

function sendScooper(world: World, ship: SpaceObject, pods: readonly Pod[]): void {
  if (!isAvailable(world, ship) || orderOfKind(ship, SCOOP_UP)) return;
  const pod = cheapest(
    pods,
    (each) =>
      distance(each.body.position, ship.body.position) *
      (each.crew.seat === null ? 1 : SEEMS.player) *
      (senses(ship, each) ? 1 : SEEMS.unsensed),
  );
  const fetching = orderOfKind(ship, FETCH_POD);
  if (!pod || fetching?.pod === pod.id) return;
  (fetching || orderOfKind(ship, FERRY) ? swapOrder : pushOrder)(world, ship, fetchPod(pod));
}
