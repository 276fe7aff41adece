import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely } from '../ai/lookout.ts';
import { facing } from '../flight/steering.ts';
import { distance, mix, vec3 } from '../math/vector.ts';
import { shipsOf } from '../world/flights.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import { canBeAimedAt } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { enterStage, newOrder, popOrder } from './stack.ts';
import { launchTorpedo, nearestWarship } from './torpedo.ts';

/** From the target's sphere. It is beyond a turret's reach, and leaves the defenders a quarter of a minute. */
const LAUNCH_RANGE = 60_000;
/** Nearer than this it turns away, to come round for the next run. */
const TURN_AWAY_WITHIN = 25_000;
const TURN_BACK_BEYOND = 45_000;
/** The cosine of the widest angle off the nose at which it launches. */
const LINED_UP = 0.95;

interface TorpedoRun extends Order<'closing' | 'turning-away'> {
  /** The flight to attack, or null for any enemy. */
  readonly flight: string | null;
  readonly lookout: Lookout;
  target: ObjectId | null;
}

const goal = vec3();

/** A bomber flies at the nearest warship and launches, whoever shoots at it. It ends with its torpedoes or its targets. */
export const TORPEDO_RUN: OrderKind<TorpedoRun> = {
  name: 'torpedo-run',
  stages: ['closing', 'turning-away'],
  pace: 'move',

  tick(world, ship, order): void {
    const { body, helm } = ship;
    let target = findObject(world, order.target);
    if (!target || !canBeAimedAt(target)) {
      target = nearestWarship(world, ship, order.flight === null ? null : shipsOf(world, order.flight));
      order.target = target?.id ?? null;
    }
    if (!target || !ship.arms?.torpedoes.left) {
      popOrder(world, ship);
      return;
    }
    const { position, radius } = target.body;
    const gap = distance(body.position, position) - radius;
    helm.throttle = 1;
    if (order.stage === 'turning-away') {
      steerSafely(world, ship, order.lookout, mix(goal, position, body.position, 2));
      if (gap > TURN_BACK_BEYOND) enterStage(world, ship, order, 'closing');
      return;
    }
    steerSafely(world, ship, order.lookout, position);
    if (gap < LAUNCH_RANGE && facing(body, position) > LINED_UP) launchTorpedo(world, ship, target);
    if (gap < TURN_AWAY_WITHIN) enterStage(world, ship, order, 'turning-away');
  },
};

export function torpedoRun(flight: string | null): TorpedoRun {
  return { ...newOrder(TORPEDO_RUN), flight, lookout: createLookout(), target: null };
}
