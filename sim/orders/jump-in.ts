// What the flash and the trails look like is in renderer/scene/space/jumps.ts.

import { noseOf } from '../math/matrix.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { addScaled, copy, subtract, vec3 } from '../math/vector.ts';
import type { Stance } from '../world/body.ts';
import { teleport } from '../world/body.ts';
import { copyStance, shifted } from '../world/hold.ts';
import type { Order } from '../world/order.ts';
import { JUMP_TICKS } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, isLarge } from '../world/world.ts';
import { reportPassage, setLever, soundFrom } from './passage.ts';
import { enterStage, newOrder, Priority, popOrder, stageTicks } from './stack.ts';

const STAGES = ['flash', 'arrive'] as const;

/** How far behind its place a ship appears. */
const RUN_IN = { small: 25_000, large: 100_000 };
/** Ships arrive this far apart, or by so many of their radii if that is more. */
const ABREAST = { least: 3000, radii: 2.5 };
/** It slows to this share of its top speed. */
const ARRIVAL_THROTTLE = 0.5;

export interface JumpIn extends Order<(typeof STAGES)[number]> {
  readonly arrival: Stance;
  /** Where it appears. */
  readonly from: Stance;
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
  },

  tick(world, ship, order): void {
    const { body } = ship;
    const share = Math.min(1, stageTicks(world, order) / JUMP_TICKS[order.stage]);
    if (order.stage === 'flash') {
      if (share < 1) return;
      ship.status.hidden = false;
      setLever(world, ship, 1);
      enterStage(world, ship, order, 'arrive');
    } else if (share < 1) {
      addScaled(next, order.arrival.position, noseOf(nose, body.orientation), -wayLeft(world, ship, share));
      subtract(body.velocity, next, body.position);
      copy(body.position, next);
    } else {
      setLever(world, ship, ARRIVAL_THROTTLE);
      popOrder(world, ship);
      reportPassage(world, ship, 'jumped-in');
    }
  },

  end(_world, { body, status }): void {
    body.frozen = status.sheltered = status.hidden = false;
  },
};

/** Place 0 arrives at `target`, and the rest by turns to its left and right. */
export function jumpIn({ body }: SpaceObject, target: Stance, place = 0): JumpIn {
  const out = Math.ceil(place / 2) * Math.max(ABREAST.least, ABREAST.radii * body.radius);
  const arrival =
    place === 0 ? copyStance(target) : shifted(target, vec3(place % 2 === 0 ? out : -out, 0, 0));
  return { ...newOrder(JUMP_IN), arrival, from: copyStance(arrival) };
}

/** A steady flight, and on top of it a rush that dies away. */
function wayLeft(world: World, ship: SpaceObject, share: number): number {
  const steady =
    (ARRIVAL_THROTTLE * designOf(world, ship).stats.maxSpeed * JUMP_TICKS.arrive) / TICKS_PER_MOVE;
  const rush = Math.max(0, RUN_IN[isLarge(world, ship) ? 'large' : 'small'] - steady);
  const left = 1 - share;
  return steady * left + rush * left * left * left;
}
