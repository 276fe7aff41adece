import { QUARTER_TURN } from '../math/trig.ts';
import { mix, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Stance } from '../world/body.ts';
import { teleport } from '../world/body.ts';
import { cargoStance, showCargo } from '../world/cargo.ts';
import { showComponent } from '../world/components.ts';
import { blendStances, release, shifted } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import { frameOfComponent, stanceInFrame, turned } from '../world/part-stance.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive, stopDead } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { soundFrom } from './passage.ts';
import type { Beaming } from './ripper.ts';
import {
  ABOVE_SLOT,
  ARMS,
  comeUpTo,
  easeInAndOut,
  freeBeams,
  LOCK_TICKS,
  moveArms,
  settleFacing,
  shineBeams,
  ticksOf,
} from './ripper.ts';
import { enterStage, finishOrder, newOrder, stageTicks } from './stack.ts';

const STAGES = ['approach', 'face', 'open', 'lock', 'lower', 'retract', 'swing'] as const;
type Stage = (typeof STAGES)[number];

const STOPS_WITHIN = 300;
const LOWER_TICKS = 1000;
/** The pod turns between these shares of its way down. */
const TURNS = { from: 0.15, to: 0.5 };
/** These hang their pods underneath. They and the Mammoth have them pitched a quarter turn, and any other rolled. */
const SLUNG_UNDER: readonly number[] = [ShipType.sharov, ShipType.boridin];

interface RipperFit extends Order<Stage>, Beaming {
  readonly host: ObjectId;
  readonly component: number;
}

interface Fit {
  world: World;
  ship: SpaceObject;
  pod: SpaceObject;
  host: SpaceObject;
  /** The frame of the component that the pod becomes. */
  slot: Stance;
  order: RipperFit;
  ticks: number;
}

/** Each stage runs once a move, and returns the next once it is done. */
const STAGE: Record<Stage, (fit: Fit) => Stage | 'done' | null> = {
  approach({ world, ship, host, slot, order }) {
    const { position } = shifted(
      slot,
      vec3(0, SLUNG_UNDER.includes(baseType(host.type)) ? ABOVE_SLOT : -ABOVE_SLOT, 0),
    );
    if (!comeUpTo(world, ship, order, position, STOPS_WITHIN)) return null;
    ship.helm.astern = false;
    return 'face';
  },

  face({ world, ship, slot, order }) {
    if (!settleFacing(world, ship, order, slot.position)) return null;
    stopDead(ship);
    moveArms(world, ship, ARMS.open);
    return 'open';
  },

  open({ world, ship, pod, ticks }) {
    if (ticks < ticksOf(ARMS.open)) return null;
    const { position, orientation } = cargoStance(world, ship, pod);
    teleport(pod.body, world.tick, position, orientation);
    return 'lock';
  },

  lock({ world, ship, pod, order, ticks }) {
    shineBeams(world, ship, pod, order, ticks / LOCK_TICKS);
    if (ticks < LOCK_TICKS) return null;
    showCargo(world, ship, false);
    pod.status.disabled = false;
    pod.body.frozen = true;
    pod.body.passesThrough = ship.id;
    soundFrom(world, pod, 'TRACTOR');
    return 'lower';
  },

  lower({ world, ship, pod, host, slot, order, ticks }) {
    const pitched = baseType(host.type) === ShipType.mammoth || SLUNG_UNDER.includes(baseType(host.type));
    const to = stanceInFrame(turned(slot, pitched ? -QUARTER_TURN : 0, 0, pitched ? 0 : -QUARTER_TURN), pod);
    const from = cargoStance(world, ship, pod);
    const share = ticks / LOWER_TICKS;
    blendStances(pod.body, from, to, easeInAndOut((share - TURNS.from) / (TURNS.to - TURNS.from)));
    mix(pod.body.position, from.position, to.position, easeInAndOut(share));
    shineBeams(world, ship, pod, order, 1);
    if (share < 1) return null;
    freeBeams(world, order);
    soundFrom(world, pod, 'RIPGRAB');
    moveArms(world, ship, ARMS.retract);
    return 'retract';
  },

  retract({ world, ship, ticks }) {
    if (ticks < ticksOf(ARMS.retract)) return null;
    moveArms(world, ship, ARMS.swingBack);
    return 'swing';
  },

  swing({ world, ship, pod, host, order, ticks }) {
    if (ticks < ticksOf(ARMS.swingBack)) return null;
    pod.status.disabled = true;
    pod.status.targetable = false;
    showComponent(world, host, order.component, true);
    ship.status.cargo = null;
    announce(world, 'RipperDroppedObject', ship, pod.id);
    return 'done';
  },
};

/** A Ripper sets its pod into one of a ship's cargo slots, which then shows in the pod's place. */
export const RIPPER_FIT: OrderKind<RipperFit> = {
  name: 'ripper-fit',
  stages: STAGES,
  pace: 'move',

  begin(_world, ship, order): void {
    ship.body.passesThrough = order.host;
  },

  tick(world, ship, order): void {
    const pod = findObject(world, ship.status.cargo);
    const host = findObject(world, order.host);
    const slot = host && isActive(host) ? frameOfComponent(world, host, order.component) : null;
    const ticks = stageTicks(world, order);
    const next =
      pod && host && slot ? STAGE[order.stage]({ world, ship, pod, host, slot, order, ticks }) : 'done';
    if (next === 'done') finishOrder(world, ship);
    else if (next) enterStage(world, ship, order, next);
  },

  /** Cut short, it takes the pod back aboard, unless the Ripper is lost. */
  end(world, ship, order): void {
    freeBeams(world, order);
    const pod = findObject(world, ship.status.cargo);
    if (!pod) return;
    release(pod);
    if (!isActive(ship) || !isActive(pod)) return;
    pod.status.disabled = true;
    showCargo(world, ship, true);
    ship.helm.astern = true;
  },
};

export function ripperFit(host: SpaceObject, component: number): RipperFit {
  return { ...newOrder(RIPPER_FIT), host: host.id, component, tractor: null };
}
