import { add, fromTriple, subtract, vec3 } from '../math/vector.ts';
import { FindScoopUp } from '../orders/find-scoop-up.ts';
import { FindTarget } from '../orders/find-target.ts';
import { FlyTo } from '../orders/fly-to.ts';
import { Formation } from '../orders/formation.ts';
import { Idle } from '../orders/idle.ts';
import type { Order } from '../orders/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import { ANYONE, type FlightOrder } from './schema/flights.ts';
import type { Space } from './space.ts';

/** Replaces the ships' orders. Without one, wingmen fly with the player, other fighters fight, and the rest wait. */
export function giveOrder(space: Space, ships: readonly SpaceObject[], order: FlightOrder | undefined): void {
  const flying = ships.filter((ship) => ship.active);
  for (const ship of flying) {
    const [fallback, first] = order ? ordersFor(space, ship, flying, order) : usualOrders(space, ship);
    // Cleared first, because a ship that a Havoc has set tumbling would refuse the order.
    ship.orders.clear();
    ship.orders.push(fallback);
    if (first) ship.orders.push(first);
  }
}

type Orders = [fallback: Order, first?: Order];

function usualOrders({ player, world }: Space, ship: SpaceObject): Orders {
  const place = world.player.wing.members.indexOf(ship);
  if (ship.wingman) return [new FindTarget(ship), new Formation(ship, player, { place })];
  return [ship.data.class === ShipClass.fighter ? new FindTarget(ship) : new Idle(ship)];
}

function ordersFor(
  space: Space,
  ship: SpaceObject,
  flight: readonly SpaceObject[],
  order: FlightOrder,
): Orders {
  const { flights, world, ejection } = space;
  const { attack, escort, fly, scoop } = order;
  if (attack === ANYONE) return [new FindTarget(ship)];
  if (attack) return [new FindTarget(ship), new FindTarget(ship, flights.shipsOf(attack))];
  if (escort) {
    const leader = flights.shipsOf(escort).find((other) => other.active && other !== ship);
    return [new FindTarget(ship), leader && new Formation(ship, leader, { place: flight.indexOf(ship) })];
  }
  if (fly) {
    // Each ship keeps its place beside the first, or they would all crowd onto one point.
    const goal = subtract(vec3(), ship.position, flight[0].position);
    return [
      new Idle(ship),
      new FlyTo(ship, [add(goal, goal, fromTriple(fly.to))], { throttle: fly.throttle }),
    ];
  }
  if (scoop) {
    const wanted = (): readonly SpaceObject[] =>
      scoop === ANYONE ? world.objects() : flights.shipsOf(scoop);
    return [new FindScoopUp(ship, wanted, ejection.tractors)];
  }
  return [new Idle(ship)];
}
