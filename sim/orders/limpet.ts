// The limpet car, which leaves its pod on a hull and comes back for it.

import type { Stance } from '../world/body.ts';
import { holdAt } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import { loosePart } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { hasRoom, spawnObject } from '../world/spawn.ts';
import { Side } from '../world/types.ts';
import type { OrderKind } from '../world/world.ts';
import { objectsOf, ownParts, partsOf, type World } from '../world/world.ts';
import { explode } from './explode.ts';
import { findHost, moveParts } from './passage.ts';
import { retire } from './retire.ts';
import { newOrder, orderOfKind, pushOrder } from './stack.ts';

const POD_PART = 0;
const CLAMPS = { parts: [2, 3], track: 'rotate', speed: 4 };

interface Clinging extends Order<'cling'> {
  readonly host: ObjectId;
}

/** The pod that was left is lost with its host. */
export const CLING: OrderKind<Clinging> = {
  name: 'cling',
  stages: ['cling'],
  pace: 'move',

  tick(world, pod, { host }): void {
    if (!findHost(world, host)) explode(world, pod, { maySpin: false });
  },
};

export function turnClamps(world: World, car: SpaceObject, direction: 1 | -1): void {
  moveParts(world, car, CLAMPS.parts, CLAMPS.track, direction * CLAMPS.speed);
}

export function carriesPod(world: World, car: SpaceObject): boolean {
  return partsOf(world, car)[POD_PART].present;
}

/** The car leaves its pod where it is berthed, or else takes back the one on this host. */
export function exchangePod(world: World, car: SpaceObject, host: SpaceObject, berth: Stance): void {
  const leaves = carriesPod(world, car);
  ownParts(world, car)[POD_PART].present = !leaves;
  if (!leaves) {
    const pod = objectsOf(world).find((object) => orderOfKind(object, CLING)?.host === host.id);
    if (pod) retire(world, pod);
  } else if (hasRoom(world)) {
    const pod = spawnObject(world, { type: car.type, side: Side.neutral });
    pod.parts = partsOf(world, car).map((part, index) => loosePart(part, index === POD_PART));
    pod.arms = null;
    Object.assign(pod.status, { sheltered: true, targetable: false, destroyedReported: true });
    holdAt(world, pod, host, berth);
    const order: Clinging = { ...newOrder(CLING), host: host.id };
    pushOrder(world, pod, order);
  }
}
