// A warp: the ship projects a tunnel of its own, flies down it, and comes out of another.

import { setCloak } from '../combat/cloak.ts';
import { noseOf } from '../math/matrix.ts';
import { NEVER } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Stance } from '../world/body.ts';
import { teleport } from '../world/body.ts';
import { copyStance } from '../world/hold.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import {
  abreastOf,
  easeOut,
  endPassage,
  facingToward,
  reportPassage,
  setLever,
  slideTo,
  soundFrom,
  turnToGo,
} from './passage.ts';
import { retire } from './retire.ts';
import { enterStage, newOrder, Priority, popOrder, stageTicks, swapOrder } from './stack.ts';

const OUT_STAGES = ['align', 'project', 'enter', 'close'] as const;
const IN_STAGES = ['project', 'emerge', 'close'] as const;

export const WARP_TICKS = {
  'warp-out': { project: 300, enter: 220, close: 80 },
  'warp-in': { project: 120, emerge: 220, close: 80 },
};
/** A tunnel's mouth is this wide, or so many of its ship's radii if that is more. */
const MOUTH = { least: 2400, radii: 1.6 };
/** In the mouth's radii: how far it stands from the ship's place, and how far on from there its portal and its end do. */
export const WARP_DEPTH = { mouth: 2.5, portal: 3, end: 5 };
const ARRIVAL_THROTTLE = 0.5;

interface Warp<Stage extends string> extends Order<Stage> {
  /** Where the ship stands before it enters, or comes to once it has emerged. */
  at: Stance;
  /** When it passed the portal. */
  crossedAt: number;
}

export interface WarpOut extends Warp<(typeof OUT_STAGES)[number]> {
  /** With none it leaves the mission. */
  readonly to: Stance | null;
  /** Its place among the ships that warp together. */
  readonly place: number;
}

export type WarpIn = Warp<(typeof IN_STAGES)[number]>;

const next = vec3();

/** A player is turned to face the way at once. Any other ship steers round, and can be shot until its tunnel is open. */
export const WARP_OUT: OrderKind<WarpOut> = {
  name: 'warp-out',
  stages: OUT_STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, ship, { to }): void {
    const { body } = ship;
    setCloak(world, ship, false);
    if (ship.crew.seat === null) return;
    stopDead(ship);
    teleport(body, world.tick, body.position, facingToward(body, to).orientation);
    ship.status.sheltered = true;
  },

  tick(world, ship, order): void {
    const { body, status } = ship;
    const ticks = stageTicks(world, order);
    if (order.stage === 'align') {
      if (!turnToGo(world, ship, order.to, ticks)) return;
      stopDead(ship);
      order.at = copyStance(body);
      body.frozen = true;
      soundFrom(world, ship, 'WARPPROJECT');
      enterStage(world, ship, order, 'project');
      return;
    }
    const share = Math.min(1, ticks / WARP_TICKS['warp-out'][order.stage]);
    if (order.stage === 'enter') runTunnel(world, ship, order, share * share);
    if (share < 1) return;
    if (order.stage === 'project') {
      status.sheltered = true;
      ship.helm.throttle = 1;
      soundFrom(world, ship, 'WARPOUT');
      enterStage(world, ship, order, 'enter');
    } else if (order.stage === 'enter') {
      stopDead(ship);
      enterStage(world, ship, order, 'close');
    } else {
      reportPassage(world, ship, 'jumped-out');
      // A seat's ship cannot leave the mission, so with nowhere to go it comes back to where it left.
      if (order.to) swapOrder(world, ship, warpIn(ship, order.to, order.place));
      else if (ship.crew.seat !== null) swapOrder(world, ship, warpIn(ship, order.at, 0));
      else retire(world, ship);
    }
  },

  end: endPassage,
};

export const WARP_IN: OrderKind<WarpIn> = {
  name: 'warp-in',
  stages: IN_STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, ship, { at }): void {
    stopDead(ship);
    teleport(ship.body, world.tick, downTunnel(ship, at, -1), at.orientation);
    ship.body.frozen = ship.status.sheltered = ship.status.hidden = true;
    soundFrom(world, ship, 'WARPIN');
    world.incidents.push({ kind: 'arriving', object: ship });
  },

  tick(world, ship, order): void {
    const share = Math.min(1, stageTicks(world, order) / WARP_TICKS['warp-in'][order.stage]);
    if (order.stage === 'emerge') runTunnel(world, ship, order, easeOut(share) - 1);
    if (share < 1) return;
    if (order.stage === 'project') {
      ship.helm.throttle = 1;
      enterStage(world, ship, order, 'emerge');
    } else if (order.stage === 'emerge') {
      ship.body.frozen = false;
      setLever(world, ship, ARRIVAL_THROTTLE);
      enterStage(world, ship, order, 'close');
    } else {
      popOrder(world, ship);
      reportPassage(world, ship, 'jumped-in');
      announce(world, 'JumpedIn', ship);
    }
  },

  end: endPassage,
};

export function warpOut({ body }: SpaceObject, to: Stance | null, place: number): WarpOut {
  return { ...newOrder(WARP_OUT), at: copyStance(body), crossedAt: NEVER, to: to && copyStance(to), place };
}

export function warpIn(ship: SpaceObject, target: Stance, place: number): WarpIn {
  return { ...newOrder(WARP_IN), at: abreastOf(ship, target, place), crossedAt: NEVER };
}

export function warpRadiusOf({ body }: SpaceObject): number {
  return Math.max(MOUTH.least, MOUTH.radii * body.radius);
}

/** A share of the way from the ship's place to its tunnel's end, which lies behind it for a negative share. */
function downTunnel(ship: SpaceObject, { position, orientation }: Stance, share: number): Vec3 {
  const way = (WARP_DEPTH.mouth + WARP_DEPTH.end) * warpRadiusOf(ship);
  return addScaled(next, position, noseOf(next, orientation), share * way);
}

function runTunnel(world: World, ship: SpaceObject, order: Warp<string>, share: number): void {
  const { mouth, portal, end } = WARP_DEPTH;
  slideTo(ship.body, downTunnel(ship, order.at, share));
  const hidden = Math.abs(share) > (mouth + portal) / (mouth + end);
  if (hidden !== ship.status.hidden) order.crossedAt = world.tick;
  ship.status.hidden = hidden;
}
