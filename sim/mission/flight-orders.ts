import type { Triple, Vec3 } from '../math/vector.ts';
import { add, fromTriple, subtract, vec3 } from '../math/vector.ts';
import { findScoopUp } from '../orders/find-scoop-up.ts';
import { findTarget } from '../orders/find-target.ts';
import { flyTo } from '../orders/fly-to.ts';
import { formation } from '../orders/formation.ts';
import { guardRoute } from '../orders/guard-route.ts';
import { IDLE } from '../orders/idle.ts';
import { clearLaterOrders, newOrder, pushOrderNext } from '../orders/stack.ts';
import { torpedoRun } from '../orders/torpedo-run.ts';
import { warshipAttack } from '../orders/warship-attack.ts';
import { shipsOf } from '../world/flights.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, isLarge } from '../world/world.ts';
import type { FlightOrder } from './schema/flights.ts';
import { ANYONE } from './schema/names.ts';

/** The last runs first, and each gives way to the one before it. */
type Orders = (Order | undefined)[];

/** Replaces the ships' orders. Without one, wingmen fly with the players, other fighters fight, and the rest wait. */
export function giveOrder(world: World, ships: readonly SpaceObject[], order: FlightOrder | undefined): void {
  const flying = ships.filter(isActive);
  for (const ship of flying) {
    const orders = order ? ordersFor(world, ship, flying, order) : usualOrders(world, ship);
    // Cleared first, because a ship that a Havoc has set tumbling would refuse the order.
    clearLaterOrders(world, ship);
    for (const each of orders) if (each) pushOrderNext(world, ship, each);
  }
}

function usualOrders(world: World, ship: SpaceObject): Orders {
  const { seats, state } = world;
  if (!ship.crew.wingman)
    return [designOf(world, ship).data.class === ShipClass.fighter ? findTarget() : newOrder(IDLE)];
  // The seats take the wingmen in turn.
  const place = state.wing.findIndex(({ id }) => id === ship.id);
  const leader = findObject(world, seats[place % seats.length].ship);
  return [findTarget(), leader ? formation(leader, Math.floor(place / seats.length)) : undefined];
}

function ordersFor(
  world: World,
  ship: SpaceObject,
  flight: readonly SpaceObject[],
  order: FlightOrder,
): Orders {
  const { attack, escort, fly, patrol, scoop } = order;
  if (attack) return attackOrders(world, ship, attack === ANYONE ? null : attack);
  if (escort) {
    const leader = shipsOf(world, escort).find((other) => isActive(other) && other !== ship);
    return [findTarget(), leader && formation(leader, flight.indexOf(ship))];
  }
  if (fly) return [newOrder(IDLE), flyTo(routeFor(world, ship, flight, fly.to), fly.throttle)];
  if (patrol) return [guardRoute(routeFor(world, ship, flight, patrol.route), patrol.throttle, patrol.range)];
  if (scoop) return [findScoopUp(scoop === ANYONE ? null : scoop)];
  return [newOrder(IDLE)];
}

/** Each ship keeps its place beside the first, or they would all crowd onto one point. */
function routeFor(
  world: World,
  ship: SpaceObject,
  flight: readonly SpaceObject[],
  way: Triple | string,
): Vec3[] {
  const offset = subtract(vec3(), ship.body.position, flight[0].body.position);
  return pointsOf(world, way).map((point) => add(vec3(), offset, point));
}

/** Where a name's markers or flying ships are. */
export function pointsOf(world: World, place: Triple | string): Vec3[] {
  if (typeof place !== 'string') return [fromTriple(place)];
  return shipsOf(world, place)
    .filter(isActive)
    .map(({ body }) => body.position);
}

/** Once the flight is beaten, each kind of ship goes on to whoever is left. */
function attackOrders(world: World, ship: SpaceObject, flight: string | null): Orders {
  const attack = isLarge(world, ship) && ship.arms ? warshipAttack : findTarget;
  const bombs = !isLarge(world, ship) && ship.arms !== null && ship.arms.torpedoes.left > 0;
  return [attack(null), flight === null ? undefined : attack(flight), bombs ? torpedoRun(flight) : undefined];
}
