import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely } from '../ai/lookout.ts';
import { chooseAmong, chooseEnemy } from '../combat/choose-enemy.ts';
import { facing, rollLevel } from '../flight/steering.ts';
import { noseOf } from '../math/matrix.ts';
import { addScaled, cross, distance, dot, length, normalize, subtract, vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { shipsOf } from '../world/flights.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { canBeAimedAt, isActive } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { findObject, isDue, isLarge } from '../world/world.ts';
import { enterStage, newOrder, popOrder } from './stack.ts';
import { launchTorpedo, nearestWarship } from './torpedo.ts';

/** The room that it keeps between the two ships' spheres, which is within its turrets' reach. */
const STAND_OFF = 12_000;
/** It turns side on once it is within this many times its circle's radius. */
const BROADSIDE_WITHIN = 1.5;
const TORPEDO_RANGE = 80_000;
/** Its torpedoes leave by the bow, so the target must be no farther aft than this cosine. */
const ABEAM = -0.3;
const MOVES_BETWEEN_SEARCHES = 125;
const WORLD_DOWN = vec3(0, 1, 0);

interface WarshipAttack extends Order<'closing' | 'broadside'> {
  /** The flight to attack, or null for any enemy. */
  readonly flight: string | null;
  readonly lookout: Lookout;
}

const inward = vec3();
const across = vec3();
const nose = vec3();
const goal = vec3();

/**
 * A large ship closes on its target, warships first, and circles it side on while its turrets and tubes
 * do the work. Given a flight, it ends once all of that is out of the fight.
 */
export const WARSHIP_ATTACK: OrderKind<WarshipAttack> = {
  name: 'warship-attack',
  stages: ['closing', 'broadside'],
  pace: 'move',

  tick(world, ship, order): void {
    const { arms, body, helm } = ship;
    const among = order.flight === null ? null : shipsOf(world, order.flight);
    if (!arms || (among && !among.some(isActive))) {
      letGo(helm);
      popOrder(world, ship);
      return;
    }
    let target = findObject(world, arms.orderedTarget);
    if (!target || !canBeAimedAt(target) || isDue(world, ship, MOVES_BETWEEN_SEARCHES)) {
      target =
        nearestWarship(world, ship, among) ??
        (among
          ? chooseAmong(world, ship, among)
          : chooseEnemy(world, ship, body.position, Number.POSITIVE_INFINITY));
      arms.orderedTarget = target?.id ?? null;
    }
    if (!target) {
      letGo(helm);
      return;
    }
    circle(world, ship, order, target.body);
    const { position } = target.body;
    if (
      isLarge(world, target) &&
      distance(body.position, position) < TORPEDO_RANGE &&
      facing(body, position) > ABEAM
    ) {
      launchTorpedo(world, ship, target);
    }
  },

  end(_world, { arms }): void {
    if (arms) arms.orderedTarget = null;
  },
};

export function warshipAttack(flight: string | null): WarshipAttack {
  return { ...newOrder(WARSHIP_ATTACK), flight, lookout: createLookout() };
}

/** Heads straight in from afar, and ever more across the line to the target as it nears its circle. */
function circle(world: World, ship: SpaceObject, order: WarshipAttack, target: Body): void {
  const { body } = ship;
  const radius = body.radius + target.radius + STAND_OFF;
  const gap = length(subtract(inward, target.position, body.position));
  const stage = gap < BROADSIDE_WITHIN * radius ? 'broadside' : 'closing';
  if (stage !== order.stage) enterStage(world, ship, order, stage);
  normalize(across, cross(across, WORLD_DOWN, normalize(inward, inward)));
  // It goes round whichever way its bow already leans.
  const way = dot(across, noseOf(nose, body.orientation)) < 0 ? -1 : 1;
  addScaled(goal, body.position, across, way * radius);
  addScaled(goal, goal, inward, 2 * (gap - radius));
  ship.helm.throttle = 1;
  if (!steerSafely(world, ship, order.lookout, goal)) rollLevel(ship, WORLD_DOWN);
}
