import type { Controls } from '../controls.ts';
import { wasPressed } from '../controls.ts';
import { facing } from '../flight/steering.ts';
import { distance } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';

/** The cosine of the widest angle off the nose that counts as under the reticle. */
const UNDER_RETICLE = 0.95;

/** Unlike a computer pilot, the player may pick a pod or a doomed ship. */
export function canBeChosen(object: SpaceObject): boolean {
  return object.targetable && !object.gone && !object.exploding && !object.hidden && !object.cloaked;
}

export function nearestEnemy(ship: SpaceObject): SpaceObject | null {
  return nearest(ship, enemies(ship));
}

/** The target after this tick's keys. A key that finds nothing leaves it as it is. */
export function chooseTarget(
  ship: SpaceObject,
  controls: Controls,
  target: SpaceObject | null,
): SpaceObject | null {
  if (wasPressed(controls, 'nearest-enemy')) return nearestEnemy(ship) ?? target;
  if (wasPressed(controls, 'nearest-friend')) return nearest(ship, friends(ship)) ?? target;
  if (wasPressed(controls, 'next-enemy')) return after(target, enemies(ship));
  if (wasPressed(controls, 'previous-enemy')) return after(target, enemies(ship).reverse());
  if (wasPressed(controls, 'next-friend')) return after(target, friends(ship));
  if (wasPressed(controls, 'previous-friend')) return after(target, friends(ship).reverse());
  if (wasPressed(controls, 'target-ahead')) return ahead(ship) ?? target;
  return target;
}

function candidates(ship: SpaceObject): SpaceObject[] {
  return ship.world.objects().filter((other) => other !== ship && canBeChosen(other));
}

function enemies(ship: SpaceObject): SpaceObject[] {
  return candidates(ship).filter((other) => other.isEnemyOf(ship));
}

function friends(ship: SpaceObject): SpaceObject[] {
  return candidates(ship).filter((other) => other.side === ship.side);
}

function after(target: SpaceObject | null, ring: readonly SpaceObject[]): SpaceObject | null {
  return ring.length === 0 ? target : ring[((target ? ring.indexOf(target) : -1) + 1) % ring.length];
}

function nearest(ship: SpaceObject, others: readonly SpaceObject[]): SpaceObject | null {
  return least(others, (other) => distance(other.position, ship.position));
}

function ahead(ship: SpaceObject): SpaceObject | null {
  const inView = candidates(ship).filter((other) => facing(ship, other.position) >= UNDER_RETICLE);
  return least(inView, (other) => -facing(ship, other.position));
}

function least(others: readonly SpaceObject[], cost: (other: SpaceObject) => number): SpaceObject | null {
  return others.reduce<SpaceObject | null>(
    (best, other) => (best && cost(best) <= cost(other) ? best : other),
    null,
  );
}
