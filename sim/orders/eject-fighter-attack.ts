import { convergeGuns, fireFor } from '../combat/guns.ts';
import { facing, steerAt, turningRadius } from '../flight/steering.ts';
import { distance } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { newOrder } from './stack.ts';

const FIRE_WITHIN = 20_000;
const TRIGGER_TICKS = 100;
/** The cosine of the angle off the nose within which it rolls. */
const AIMED = 0.95;
/** With this many turning radii of room, a ship can come round to face any point. */
const ROOM_TO_TURN = 3;

interface EjectFighterAttack extends Order<'attacking'> {
  readonly pod: ObjectId;
  overshot: boolean;
}

/** The Sabre's run at a player's pod. */
export const EJECT_FIGHTER_ATTACK: OrderKind<EjectFighterAttack> = {
  name: 'eject-fighter-attack',
  stages: ['attacking'],
  pace: 'move',

  tick(world, ship, order): void {
    const { body, helm } = ship;
    letGo(helm);
    helm.throttle = 1;
    const pod = findObject(world, order.pod);
    if (!pod || pod.status.exploding) return;

    const design = designOf(world, ship);
    const goal = pod.body.position;
    const range = distance(body.position, goal);
    const aim = facing(body, goal);
    // Fix: a ship that turned straight back after a miss could circle the pod for ever.
    order.overshot = (order.overshot || aim < 0) && range < ROOM_TO_TURN * turningRadius(design.stats);
    if (order.overshot) return;

    steerAt(ship, design, goal);
    if (range >= FIRE_WITHIN) return;
    fireFor(world, ship, TRIGGER_TICKS);
    if (aim <= AIMED) return;
    helm.stick.z = 1;
    // Fix: guns set wider than the pod would otherwise shoot either side of it.
    convergeGuns(ship, goal);
  },
};

export function ejectFighterAttack(pod: SpaceObject): EjectFighterAttack {
  return { ...newOrder(EJECT_FIGHTER_ATTACK), pod: pod.id, overshot: false };
}
