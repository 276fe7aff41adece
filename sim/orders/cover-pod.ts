import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely } from '../ai/lookout.ts';
import { chooseAmong } from '../combat/choose-enemy.ts';
import type { StickTouch } from '../flight/steering.ts';
import { facing } from '../flight/steering.ts';
import { distance } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { Pod, SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { findObject, findPod, objectsOf } from '../world/world.ts';
import { engage, engageNear } from './engaging.ts';
import { FETCH_POD } from './fetch-pod.ts';
import { FIGHT } from './fight.ts';
import { HUNT_POD } from './hunt-pod.ts';
import { newOrder, orderOfKind, popOrder } from './stack.ts';

/** It goes out to meet whoever is after the pod from this far, and fights anyone else who comes this near. */
const MEETS_WITHIN = 70_000;
const GUARDS_WITHIN = 25_000;
/** It leaves any other fight that has drawn it this far from the pod. */
const STRAYS_BEYOND = 40_000;
const CIRCLING = { throttle: 0.5, touch: { turnLimit: 0.4, turnEase: 0 } satisfies StickTouch };

interface CoverPod extends Order<'covering'> {
  readonly pod: ObjectId;
  readonly lookout: Lookout;
}

/** A wingman stays by a played pod, and fights its hunters and its captor, until a friend has it aboard. */
export const COVER_POD: OrderKind<CoverPod> = {
  name: 'cover-pod',
  stages: ['covering'],
  pace: 'move',

  tick(world, ship, { pod: id, lookout }): void {
    const pod = findPod(world, id);
    if (!pod || !needsCover(pod)) {
      popOrder(world, ship);
      return;
    }
    const { body, helm } = ship;
    const place = pod.body.position;
    if (engageNear(world, ship, place, GUARDS_WITHIN)) return;
    const far = distance(body.position, place) > GUARDS_WITHIN;
    helm.throttle = far ? 1 : CIRCLING.throttle;
    helm.afterburner = far && facing(body, place) > 0;
    steerSafely(world, ship, lookout, place, far ? undefined : CIRCLING.touch);
  },
};

export function coverPod(pod: SpaceObject): CoverPod {
  return { ...newOrder(COVER_POD), pod: pod.id, lookout: createLookout() };
}

export function needsCover({ podSystems: { phase } }: Pod): boolean {
  return phase === 'adrift' || phase === 'captive';
}

/** The wingmen, and the fighters of players who are in nanny ships, that have been told to cover this pod, whether or not they are in a fight over it. */
export function coverOf(world: World, pod: SpaceObject): SpaceObject[] {
  const covers = (order: Order): boolean =>
    order.name === COVER_POD.name && (order as CoverPod).pod === pod.id;
  return [...world.state.wing.map(({ id }) => id), ...world.seats.map(({ ship }) => ship)]
    .flatMap((id) => findObject(world, id) ?? [])
    .filter((ship) => !ship.status.ejected && ship.orders.some(covers));
}

/** Turns a pod's cover on whoever threatens it most just now, and calls back any that has strayed. */
export function directCover(world: World, pod: Pod): void {
  const cover = coverOf(world, pod);
  const threats = cover.length > 0 ? threatsTo(world, pod) : [];
  for (const ship of cover) {
    const fight = orderOfKind(ship, FIGHT);
    const under = ship.orders.at(fight ? -2 : -1);
    if (under?.name !== COVER_POD.name || threats.some(({ id }) => id === fight?.target)) continue;
    // Two who leave each other at every turn would neither stop the other.
    const foe = findObject(world, fight?.target ?? null);
    if (foe && !threats.at(0)?.structure && orderOfKind(foe, FIGHT)?.target === ship.id) continue;
    const threat = chooseAmong(world, ship, threats);
    if (fight && (threat || distance(ship.body.position, pod.body.position) > STRAYS_BEYOND))
      popOrder(world, ship);
    engage(world, ship, threat);
  }
}

/** The enemy that has it, or else its hunters, or else the enemy that is coming for it. */
export function threatsTo(world: World, pod: Pod): SpaceObject[] {
  const captor = findObject(world, pod.podSystems.holder ?? pod.status.claimedBy);
  if (captor && areEnemies(captor, pod)) return [captor];
  const near = objectsOf(world).filter(
    (ship) =>
      areEnemies(ship, pod) &&
      canBeAimedAt(ship) &&
      distance(ship.body.position, pod.body.position) < MEETS_WITHIN,
  );
  const hunters = near.filter((ship) => orderOfKind(ship, HUNT_POD)?.pod === pod.id);
  return hunters.length > 0 ? hunters : near.filter((ship) => orderOfKind(ship, FETCH_POD)?.pod === pod.id);
}
