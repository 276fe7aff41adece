import { ionCannonOf } from '../combat/ion-cannon.ts';
import { cheapest } from '../math/cheapest.ts';
import { distanceSquared } from '../math/vector.ts';
import { shipsOf } from '../world/flights.ts';
import type { Order } from '../world/order.ts';
import { canBeAimedAt } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { ionCannonFire } from './ion-cannon-fire.ts';
import { newOrder, popOrder, pushOrder } from './stack.ts';

interface IonCannonSearch extends Order<'searching'> {
  /** The flight or squad to fire at. */
  readonly flight: string;
  readonly blindRange: number;
}

/** Fires an ion cannon at the nearest of some ships, then the next, until none is left that it could destroy. */
export const ION_CANNON_SEARCH: OrderKind<IonCannonSearch> = {
  name: 'ion-cannon-search',
  stages: ['searching'],
  pace: 'move',

  tick(world, ship, { flight, blindRange }): void {
    const targets = shipsOf(world, flight).filter(
      (other) => other !== ship && canBeAimedAt(other) && other.defences.invulnerability !== 'full',
    );
    const nearest = cheapest(targets, (other) => distanceSquared(other.body.position, ship.body.position));
    if (nearest && ionCannonOf(world, ship)) pushOrder(world, ship, ionCannonFire(nearest, blindRange));
    else popOrder(world, ship);
  },
};

export function ionCannonSearch(flight: string, blindRange: number): IonCannonSearch {
  return { ...newOrder(ION_CANNON_SEARCH), flight, blindRange };
}
