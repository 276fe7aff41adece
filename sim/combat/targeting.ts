import { wasPressed } from '../controls.ts';
import { facing } from '../flight/steering.ts';
import { cheapest } from '../math/cheapest.ts';
import { distance } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt, isActive, isCloaked, isPlayedPod } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject, objectsOf, steeredBy } from '../world/world.ts';
import { keepComponent, workComponentKeys } from './component-targeting.ts';

/** The cosine of the widest angle off the nose that counts as under the reticle. */
const UNDER_RETICLE = 0.95;

export function setTarget(world: World, seat: Seat, target: SpaceObject | null): void {
  if ((target?.id ?? null) === seat.target) return;
  seat.target = target?.id ?? null;
  seat.component = null;
  seat.targetIsEnemy = target !== null && areEnemies(seat, target);
  world.emit({ event: 'target', object: target?.slot ?? null, seat: seat.number });
}

/** Answers this tick's targeting keys. A key that finds nothing leaves the target as it is. */
export function workTargeting(world: World, seat: Seat, ship: SpaceObject): void {
  const chosen = chosenByKeys(world, seat, ship);
  if (chosen) setTarget(world, seat, chosen);
  workComponentKeys(world, seat);
}

/** After each move. A lost enemy gives way to the nearest, and with no target an attacker becomes one. */
export function keepTarget(world: World, seat: Seat): void {
  const ship = steeredBy(world, seat);
  const target = findObject(world, seat.target);
  if (!ship || !(isActive(ship) || isPlayedPod(ship))) setTarget(world, seat, null);
  else if (seat.target === null) {
    const attacker = findObject(world, ship.defences.lastAttacker);
    if (attacker && canBeAimedAt(attacker) && areEnemies(attacker, ship)) setTarget(world, seat, attacker);
  } else if (!target || !canBeChosen(target)) {
    setTarget(world, seat, seat.targetIsEnemy ? nearestEnemy(world, ship) : null);
  } else keepComponent(world, seat, target);
}

export function nearestEnemy(world: World, ship: SpaceObject): SpaceObject | null {
  return nearest(ship, enemies(world, ship));
}

function chosenByKeys(world: World, { controls, target }: Seat, ship: SpaceObject): SpaceObject | null {
  if (wasPressed(controls, 'nearest-enemy')) return nearestEnemy(world, ship);
  if (wasPressed(controls, 'nearest-friend')) return nearest(ship, friends(world, ship));
  if (wasPressed(controls, 'next-enemy')) return after(target, enemies(world, ship));
  if (wasPressed(controls, 'previous-enemy')) return after(target, enemies(world, ship).reverse());
  if (wasPressed(controls, 'next-friend')) return after(target, friends(world, ship));
  if (wasPressed(controls, 'previous-friend')) return after(target, friends(world, ship).reverse());
  return wasPressed(controls, 'target-ahead') ? ahead(world, ship) : null;
}

/** Unlike a computer pilot, a player may pick a pod or a doomed ship. */
function canBeChosen(object: SpaceObject): boolean {
  const { targetable, exploding, hidden } = object.status;
  return targetable && !exploding && !hidden && !isCloaked(object);
}

function candidates(world: World, ship: SpaceObject): SpaceObject[] {
  return objectsOf(world).filter((other) => other !== ship && canBeChosen(other));
}

function enemies(world: World, ship: SpaceObject): SpaceObject[] {
  return candidates(world, ship).filter((other) => areEnemies(other, ship));
}

function friends(world: World, ship: SpaceObject): SpaceObject[] {
  return candidates(world, ship).filter((other) => other.side === ship.side);
}

function after(target: ObjectId | null, ring: readonly SpaceObject[]): SpaceObject | null {
  return ring.length === 0 ? null : ring[(ring.findIndex(({ id }) => id === target) + 1) % ring.length];
}

function nearest(ship: SpaceObject, others: readonly SpaceObject[]): SpaceObject | null {
  return cheapest(others, (other) => distance(other.body.position, ship.body.position));
}

function ahead(world: World, ship: SpaceObject): SpaceObject | null {
  const aim = (other: SpaceObject): number => facing(ship.body, other.body.position);
  const inView = candidates(world, ship).filter((other) => aim(other) >= UNDER_RETICLE);
  return cheapest(inView, (other) => -aim(other));
}
