import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, distance, vec3 } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import { restingPlace, senses } from '../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { findPod } from '../world/world.ts';
import { flyToward } from './fly-to.ts';
import { isClaimed, scoopUp } from './scoop-up.ts';
import { enterStage, newOrder, popOrder, swapOrder } from './stack.ts';

const STAGES = ['homing', 'searching'] as const;

/** The first ship to come this near a pod that it senses has won the race. */
export const CLAIMS_WITHIN = 20_000;
/** A ship that has no signal to home on looks about as it goes. */
export const SEARCHING_THROTTLE = 0.4;
/** It has searched a place once it is this near. */
export const SEARCHED_WITHIN = 4000;

interface FetchPod extends Order<(typeof STAGES)[number]> {
  readonly pod: ObjectId;
  /** Where it takes the pod to be. */
  readonly fix: Vec3;
  readonly lookout: Lookout;
}

/** Races to a played pod, and then scoops it up. An enemy that finds nothing gives up, and a friend waits. */
export const FETCH_POD: OrderKind<FetchPod> = {
  name: 'fetch-pod',
  stages: STAGES,
  pace: 'move',

  tick(world, ship, order): void {
    const { fix, lookout } = order;
    const pod = findPod(world, order.pod);
    if (!pod || !isUpForGrabs(world, pod)) {
      popOrder(world, ship);
      return;
    }
    const friend = ship.side === pod.side;
    const stage = senses(ship, pod) ? 'homing' : 'searching';
    if (stage !== order.stage) enterStage(world, ship, order, stage);
    if (stage === 'homing') copy(friend ? pod.podSystems.reportedAt : fix, restingPlace(pod.body));
    if (friend) copy(fix, pod.podSystems.reportedAt);

    const { position } = ship.body;
    if (stage === 'searching' && distance(position, fix) < SEARCHED_WITHIN) {
      if (friend) letGo(ship.helm);
      else popOrder(world, ship);
    } else if (stage === 'homing' && isWithinClaim(ship, pod)) swapOrder(world, ship, scoopUp(pod));
    else flyToward(world, ship, { throttle: stage === 'homing' ? 1 : SEARCHING_THROTTLE, lookout }, fix);
  },

  end: (_world, ship) => letGo(ship.helm),
};

export function fetchPod(pod: Pod, fix = restingPlace(pod.body)): FetchPod {
  return { ...newOrder(FETCH_POD), pod: pod.id, fix: copy(vec3(), fix), lookout: createLookout() };
}

export function isUpForGrabs(world: World, pod: Pod): boolean {
  return pod.podSystems.phase === 'adrift' && !isClaimed(world, pod);
}

/** A pod that is still shooting clear of its ship is not yet anyone's. */
export function isWithinClaim({ body }: SpaceObject, pod: Pod): boolean {
  return !pod.body.unpowered && distance(body.position, pod.body.position) < CLAIMS_WITHIN;
}
