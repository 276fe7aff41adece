import type { Vec3 } from '../math/vector.ts';
import { vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import { teleport, toWorld } from '../world/body.ts';
import { cargoStance, showCargo } from '../world/cargo.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { ARMS, isStill, moveArms, settleFacing, ticksOf } from './ripper.ts';
import { enterStage, finishOrder, newOrder, stageTicks } from './stack.ts';

const STAGES = ['stop', 'let-go', 'retract', 'back-off', 'swing', 'turn'] as const;
type Stage = (typeof STAGES)[number];

const BACK_OFF = { throttle: 0.2, ticks: 50 };
/** At the last it turns its tail to this point. */
const AHEAD = vec3(0, 0, 10_000);

interface RipperDrop extends Order<Stage> {
  readonly away: Vec3;
}

/** Each stage runs once a move, and returns the next once it is done. */
const STAGE: Record<Stage, (world: World, ship: SpaceObject, order: RipperDrop) => Stage | 'done' | null> = {
  stop(world, ship) {
    const pod = findObject(world, ship.status.cargo);
    if (!pod) return 'done';
    if (!isStill(ship)) return null;
    const { position, orientation } = cargoStance(world, ship, pod);
    teleport(pod.body, world.tick, position, orientation);
    moveArms(world, ship, ARMS.open);
    return 'let-go';
  },

  'let-go'(world, ship) {
    showCargo(world, ship, false);
    moveArms(world, ship, ARMS.retract);
    return 'retract';
  },

  retract: (world, _ship, order) => (stageTicks(world, order) >= ticksOf(ARMS.retract) ? 'back-off' : null),

  'back-off'(world, ship, order) {
    ship.helm.astern = true;
    ship.helm.throttle = BACK_OFF.throttle;
    if (stageTicks(world, order) < BACK_OFF.ticks) return null;
    moveArms(world, ship, ARMS.swingBack);
    return 'swing';
  },

  swing(world, ship, order) {
    toWorld(order.away, ship.body, AHEAD);
    return stageTicks(world, order) >= ticksOf(ARMS.swingBack) ? 'turn' : null;
  },

  turn(world, ship, order) {
    if (!settleFacing(world, ship, order, order.away)) return null;
    announce(world, 'RipperDroppedObject', ship, ship.status.cargo);
    ship.status.cargo = ship.body.passesThrough = null;
    ship.helm.astern = false;
    return 'done';
  },
};

/** A Ripper leaves its pod where it is, and draws back. As in the original, the pod stays disabled until a script enables it. */
export const RIPPER_DROP: OrderKind<RipperDrop> = {
  name: 'ripper-drop',
  stages: STAGES,
  pace: 'move',
  firstStage: ({ stage }) => stage,

  tick(world, ship, order): void {
    letGo(ship.helm);
    const next = STAGE[order.stage](world, ship, order);
    if (next === 'done') finishOrder(world, ship);
    else if (next) enterStage(world, ship, order, next);
  },
};

export function ripperDrop(stage: 'stop' | 'let-go'): RipperDrop {
  return { ...newOrder(RIPPER_DROP), stage, away: vec3() };
}
