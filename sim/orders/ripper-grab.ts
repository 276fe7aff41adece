import { addScaled, mix, normalize, subtract, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Stance } from '../world/body.ts';
import { showCargo } from '../world/cargo.ts';
import type { Invulnerability } from '../world/defences.ts';
import { blendStances, copyStance, release, shifted } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import { frameOfComponent } from '../world/part-stance.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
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
} from './ripper.ts';
import { enterStage, finishOrder, newOrder, stageTicks } from './stack.ts';

const STAGES = ['approach', 'face', 'lock', 'draw', 'turn', 'stow', 'close', 'swing'] as const;
type Stage = (typeof STAGES)[number];

const TICKS = { draw: 300, turn: 500, stow: 300, close: 150, swing: 500 };
const STOPS_WITHIN = 2000;
/** Lifting from below, it comes much nearer to a point so far under the pod. */
const FROM_BELOW = { offset: vec3(0, 1000, 0), within: 100 };
/** How far from the Ripper's middle the pod comes to rest. */
const STOWED_AT = 300;

interface RipperGrab extends Order<Stage>, Beaming {
  readonly pod: ObjectId;
  readonly component: number | null;
  readonly fromBelow: boolean;
  /** The pod's, from before the order made it safe. */
  invulnerability: Invulnerability;
  /** Where the pod stood as the beams took it. */
  lifted: Stance;
}

interface Grab {
  world: World;
  ship: SpaceObject;
  pod: SpaceObject;
  order: RipperGrab;
  ticks: number;
}

/** Each stage runs once a move, and returns the next once it is done. */
const STAGE: Record<Stage, (grab: Grab) => Stage | 'done' | null> = {
  approach({ world, ship, pod, order }) {
    const slot = frameOfComponent(world, pod, order.component);
    const under = !slot && order.fromBelow;
    const { position } = slot
      ? shifted(slot, vec3(0, -ABOVE_SLOT, 0))
      : shifted(pod.body, under ? FROM_BELOW.offset : vec3());
    return comeUpTo(world, ship, order, position, under ? FROM_BELOW.within : STOPS_WITHIN) ? 'face' : null;
  },

  face({ world, ship, pod, order }) {
    if (!settleFacing(world, ship, order, pod.body.position)) return null;
    stopDead(ship);
    moveArms(world, ship, ARMS.reach);
    return 'lock';
  },

  lock({ world, pod, order, ticks }) {
    if (ticks < LOCK_TICKS) return null;
    soundFrom(world, pod, 'TRACTOR');
    release(pod);
    stopDead(pod);
    pod.body.frozen = true;
    order.lifted = copyStance(pod.body);
    return 'draw';
  },

  draw(grab) {
    drawIn(grab, grab.ticks / TICKS.draw / 2);
    return grab.ticks >= TICKS.draw ? 'turn' : null;
  },

  turn(grab) {
    const { ship, pod, order, ticks } = grab;
    blendStances(pod.body, order.lifted, ship.body, easeInAndOut(ticks / TICKS.turn));
    drawIn(grab, 1 / 2);
    return ticks >= TICKS.turn ? 'stow' : null;
  },

  stow(grab) {
    const { world, ship, pod, ticks } = grab;
    drawIn(grab, (1 + ticks / TICKS.stow) / 2);
    if (ticks < TICKS.stow) return null;
    soundFrom(world, pod, 'RIPGRAB');
    moveArms(world, ship, ARMS.close);
    return 'close';
  },

  close({ world, ship, ticks }) {
    if (ticks < TICKS.close) return null;
    moveArms(world, ship, ARMS.swing);
    return 'swing';
  },

  swing({ world, ship, pod, ticks }) {
    if (ticks < TICKS.swing) return null;
    pod.status.disabled = true;
    showCargo(world, ship, true);
    ship.status.cargo = pod.id;
    ship.helm.astern = true;
    announce(world, 'RipperGrabbedObject', ship, pod.id);
    return 'done';
  },
};

/** A Ripper lifts a pod aboard. Its cabin swings round, and it flies tail first while it carries. */
export const RIPPER_GRAB: OrderKind<RipperGrab> = {
  name: 'ripper-grab',
  stages: STAGES,
  pace: 'move',

  begin(world, ship, order): void {
    const pod = findObject(world, order.pod);
    if (!pod) return;
    ship.body.passesThrough = pod.id;
    order.invulnerability = pod.defences.invulnerability;
    pod.defences.invulnerability = 'full';
  },

  tick(world, ship, order): void {
    const pod = findObject(world, order.pod);
    if (!pod || pod.status.exploding) {
      finishOrder(world, ship);
      return;
    }
    const ticks = stageTicks(world, order);
    if (STAGES.indexOf(order.stage) >= STAGES.indexOf('lock'))
      shineBeams(world, ship, pod, order, order.stage === 'lock' ? ticks / LOCK_TICKS : 1);
    const next = STAGE[order.stage]({ world, ship, pod, order, ticks });
    if (next === 'done') finishOrder(world, ship);
    else if (next) enterStage(world, ship, order, next);
  },

  end(world, _ship, order): void {
    freeBeams(world, order);
    const pod = findObject(world, order.pod);
    if (!pod) return;
    pod.defences.invulnerability = order.invulnerability;
    if (STAGES.indexOf(order.stage) > STAGES.indexOf('lock')) release(pod);
  },
};

export function ripperGrab(pod: SpaceObject, component: number | null, fromBelow: boolean): RipperGrab {
  return {
    ...newOrder(RIPPER_GRAB),
    pod: pod.id,
    component,
    fromBelow,
    tractor: null,
    invulnerability: pod.defences.invulnerability,
    lifted: copyStance(pod.body),
  };
}

/** Puts the pod a share of the way from where it was lifted to where it is stowed. */
function drawIn({ ship, pod, order: { lifted } }: Grab, share: number): void {
  const stowed = subtract(vec3(), lifted.position, ship.body.position);
  addScaled(stowed, ship.body.position, normalize(stowed, stowed), STOWED_AT);
  mix(pod.body.position, lifted.position, stowed, share);
}
