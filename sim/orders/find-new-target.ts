import { cheapest } from '../math/cheapest.ts';
import { distanceSquared } from '../math/vector.ts';
import { aimPointOf, canAimAtComponent } from '../world/components.ts';
import { shipsOf } from '../world/flights.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isCloaked, isTargetable } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, objectsOf } from '../world/world.ts';
import { FIGHT, fight, orderedComponent } from './fight.ts';
import { MILL, mill } from './mill.ts';
import { newOrder, orderOfKind, popOrder, pushOrder } from './stack.ts';
import { torpedoAt } from './torpedo.ts';

/** A fighter does not join in against a target that has this many on it. */
const MOST_ATTACKERS = 2;

/** A ship, or one of its components. */
interface Aim {
  target: ObjectId;
  component: number | null;
}

interface FindNewTarget extends Order<'choosing'> {
  /** The flight or squad to fight. */
  readonly flight: string;
  /** Those of its ships that are listed here are attacked only in these places. */
  readonly aims: readonly Aim[];
}

interface Candidate {
  target: SpaceObject;
  component: number | null;
  rangeSquared: number;
  fighting: number;
  milling: number;
}

/**
 * The original's way to pick a fight, in which pilots take turns: those who find no target free circle one.
 * It ends when none of the flight can be aimed at. `find-target.ts` is the sortie files' way.
 */
export const FIND_NEW_TARGET: OrderKind<FindNewTarget> = {
  name: 'find-new-target',
  stages: ['choosing'],
  pace: 'move',

  tick(world, ship, order): void {
    const kind = designOf(world, ship).data.class;
    const candidates = candidatesFor(world, ship, order);
    const free = candidates.filter(
      ({ target, fighting }) =>
        !isCloaked(target) && (kind !== ShipClass.fighter || fighting < MOST_ATTACKERS),
    );
    const foe = cheapest(free, (each) => each.rangeSquared * (1 + each.fighting));
    const hub = cheapest(candidates, (each) => each.rangeSquared * (1 + each.fighting + each.milling));
    if (foe && kind === ShipClass.torpedo)
      pushOrder(world, ship, torpedoAt(world, foe.target, foe.component));
    else if (foe) pushOrder(world, ship, fight(world, ship, foe.target, foe.component));
    else if (hub) pushOrder(world, ship, mill(hub.target, hub.component));
    else {
      letGo(ship.helm);
      popOrder(world, ship);
    }
  },
};

export function findNewTarget(flight: string, aims: readonly Aim[]): FindNewTarget {
  return { ...newOrder(FIND_NEW_TARGET), flight, aims };
}

function candidatesFor(world: World, ship: SpaceObject, { flight, aims }: FindNewTarget): Candidate[] {
  const others = objectsOf(world);
  const mills = others.flatMap((other) => orderOfKind(other, MILL) ?? []);
  const fights = others
    .flatMap((other) => orderOfKind(other, FIGHT) ?? [])
    .map((order) => ({ target: order.target, component: orderedComponent(order) }));
  return shipsOf(world, flight)
    .filter((target) => target !== ship && isTargetable(target))
    .flatMap((target) => {
      const on = (list: readonly Aim[]): Aim['component'][] =>
        list.filter((aim) => aim.target === target.id).map((aim) => aim.component);
      const listed = on(aims);
      return (listed.length > 0 ? listed : [null])
        .filter((component) => component === null || canAimAtComponent(world, target, component))
        .map((component) => ({
          target,
          component,
          rangeSquared: distanceSquared(ship.body.position, aimPointOf(world, target, component).position),
          fighting: on(fights).filter((each) => each === component).length,
          milling: on(mills).filter((each) => each === component).length,
        }));
    });
}
