// How an order that takes a ship somewhere gives way to a fight. Each returns whether it did.

import { takeGrudge } from '../ai/retaliation.ts';
import { chooseEnemy } from '../combat/choose-enemy.ts';
import { fastestGun } from '../combat/guns.ts';
import type { Vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, isDue } from '../world/world.ts';
import { fight } from './fight.ts';
import { pushOrder } from './stack.ts';

/** Pilots search in turn, once a second each. */
const MOVES_BETWEEN_SEARCHES = 25;

export function engage(world: World, ship: SpaceObject, target: SpaceObject | null): boolean {
  if (target === null || fastestGun(ship, designOf(world, ship)) === null) return false;
  return pushOrder(world, ship, fight(world, ship, target));
}

/** Turns on a fighter that has hurt this one enough. */
export function retaliate(world: World, ship: SpaceObject): boolean {
  return engage(world, ship, takeGrudge(world, ship));
}

/** Now and then looks for an enemy within `range` of a point. */
export function engageNear(world: World, ship: SpaceObject, point: Vec3, range: number): boolean {
  return (
    isDue(world, ship, MOVES_BETWEEN_SEARCHES) && engage(world, ship, chooseEnemy(world, ship, point, range))
  );
}
