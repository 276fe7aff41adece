// What the flash and the trails look like is in renderer/scene/space/jumps.ts.

import { noseOf } from '../math/matrix.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { addScaled, set, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Stance } from '../world/body.ts';
import { teleport } from '../world/body.ts';
import { copyStance } from '../world/hold.ts';
import type { Order } from '../world/order.ts';
import { JUMP_TICKS } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, isLarge } from '../world/world.ts';
import { abreastOf, endPassage, reportPassage, setLever, slideTo, soundFrom } from './passage.ts';
import { enterStage, newOrder, Priority, popOrder, stageTicks } from './stack.ts';

const STAGES = ['flash', 'arrive', 'spread'] as const;

/** How far behind its place a ship appears. */
const RUN_IN = { small: 25_000, large: 100_000 };
/** It slows to this share of its top speed. */
const ARRIVAL_THROTTLE = 0.5;
const SPREAD = { ticks: 200, stick: 0.5 };

export interface JumpIn extends Order<(typeof STAGES)[number]> {
  readonly arrival: Stance;
  /** Where it appears. */
  readonly from: Stance;
  /** Its place among the ships that arrive together, and whether they then peel apart. */
  readonly place: number;
  readonly spreads: boolean;
}

const nose = vec3();
const next = vec3();

/** A ship appears in a flash behind its place, and flies in to it. */
export const JUMP_IN: OrderKind<JumpIn> = {
  name: 'jump-in',
  stages: STAGES,
  pace: 'move',
  priority: Priority.passage,

  begin(world, ship, order): void {
    const { position, orientation } = order.arrival;
    stopDead(ship);
    addScaled(order.from.position, position, noseOf(nose, orientation), -wayLeft(world, ship, 0));
    teleport(ship.body, world.tick, order.from.position, orientation);
    ship.body.frozen = ship.status.sheltered = ship.status.hidden = true;
    soundFrom(world, ship, 'JUMPIN');
    world.incidents.push({ kind: 'arriving', object: ship });
  },

  tick(world, ship, order): void {
    const { body } = ship;
    if (order.stage === 'spread') {
      if (stageTicks(world, order) < SPREAD.ticks) peelOff(ship, order.place);
      else arrive(world, ship);
      return;
    }
    const share = Math.min(1, stageTicks(world, order) / JUMP_TICKS[order.stage]);
    if (order.stage === 'flash') {
      if (share < 1) return;
      ship.status.hidden = false;
      setLever(world, ship, 1);
      enterStage(world, ship, order, 'arrive');
    } else if (share < 1) {
      addScaled(next, order.arrival.position, noseOf(nose, body.orientation), -wayLeft(world, ship, share));
      slideTo(body, next);
    } else if (order.spreads) {
      body.frozen = false;
      enterStage(world, ship, order, 'spread');
    } else arrive(world, ship);
  },

  end: endPassage,
};

export function jumpIn(ship: SpaceObject, target: Stance, place = 0): JumpIn {
  const arrival = abreastOf(ship, target, place);
  return { ...newOrder(JUMP_IN), arrival, from: copyStance(arrival), place, spreads: false };
}

/** The farther out a ship's place, the harder it rolls and pulls away from the middle. */
function peelOff({ helm }: SpaceObject, place: number): void {
  const pull = Math.min(1, Math.ceil(place / 2) * SPREAD.stick);
  set(helm.stick, pull, 0, place % 2 === 0 ? pull : -pull);
}

function arrive(world: World, ship: SpaceObject): void {
  set(ship.helm.stick, 0, 0, 0);
  setLever(world, ship, ARRIVAL_THROTTLE);
  popOrder(world, ship);
  reportPassage(world, ship, 'jumped-in');
  announce(world, 'JumpedIn', ship);
}

/** A steady flight, and on top of it a rush that dies away. */
function wayLeft(world: World, ship: SpaceObject, share: number): number {
  const steady =
    (ARRIVAL_THROTTLE * designOf(world, ship).stats.maxSpeed * JUMP_TICKS.arrive) / TICKS_PER_MOVE;
  const rush = Math.max(0, RUN_IN[isLarge(world, ship) ? 'large' : 'small'] - steady);
  const left = 1 - share;
  return steady * left + rush * left * left * left;
}
