// What the autopilot chooses to fight.

import { isWorthGuns } from '../combat/choose-component.ts';
import { cheapest } from '../math/cheapest.ts';
import { distance } from '../math/vector.ts';
import type { Waypoint } from '../mission/mission-state.ts';
import { FIGHT } from '../orders/fight.ts';
import { SCOOP_UP } from '../orders/scoop-up.ts';
import { orderOfKind } from '../orders/stack.ts';
import { TORPEDO } from '../orders/torpedo.ts';
import { TORPEDO_RUN } from '../orders/torpedo-run.ts';
import type { ObjectId } from '../world/ids.ts';
import type { ComponentChoice } from '../world/layout.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt, isPlayedPod } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject, isLarge, objectsOf } from '../world/world.ts';

/**
 * Each seems so much nearer than it is: a torpedo, an enemy after a pod or a large ship, a warship
 * that the waypoint is not on, and whatever it is already after.
 */
const NEARNESS = { torpedo: 0.1, raider: 0.25, unmarkedWarship: 4, quarry: 0.5 };
/** A warship seems no nearer than this, so that it turns on a fighter that is on its tail. */
const LEAST_GAP_TO_WARSHIP = 15_000;

export function chooseQuarry(
  world: World,
  ship: SpaceObject,
  waypoint: Waypoint | null,
  held: ObjectId | null,
  isFair: (enemy: SpaceObject) => boolean = () => true,
): SpaceObject | null {
  const enemies = objectsOf(world).filter(
    (other) => canBeQuarry(other) && areEnemies(other, ship) && isWorthGuns(world, other) && isFair(other),
  );
  return cheapest(enemies, (enemy) => {
    const gap = distance(enemy.body.position, ship.body.position) - enemy.body.radius;
    const seeming = isLarge(world, enemy) ? Math.max(gap, LEAST_GAP_TO_WARSHIP) : gap;
    return seeming * nearnessOf(world, enemy, waypoint) * (enemy.id === held ? NEARNESS.quarry : 1);
  });
}

/** An enemy's pod is played only in a deathmatch, where it is worth half a kill. */
export function canBeQuarry(object: SpaceObject): boolean {
  return canBeAimedAt(object) || isPlayedPod(object);
}

/** The components of a ship that the waypoint points out, if any. */
export function markedComponents(waypoint: Waypoint | null, ship: SpaceObject): ComponentChoice | undefined {
  return isMarked(waypoint, ship) ? waypoint?.component : undefined;
}

function isMarked(waypoint: Waypoint | null, { id, flight }: SpaceObject): boolean {
  return waypoint?.at === id || waypoint?.at === flight;
}

function nearnessOf(world: World, enemy: SpaceObject, waypoint: Waypoint | null): number {
  if (orderOfKind(enemy, TORPEDO)) return NEARNESS.torpedo;
  const prey = findObject(world, orderOfKind(enemy, FIGHT)?.target ?? null);
  if (orderOfKind(enemy, SCOOP_UP) || orderOfKind(enemy, TORPEDO_RUN) || (prey && isLarge(world, prey)))
    return NEARNESS.raider;
  return isLarge(world, enemy) && !isMarked(waypoint, enemy) ? NEARNESS.unmarkedWarship : 1;
}
