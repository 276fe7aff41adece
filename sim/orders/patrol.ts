import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { cheapest } from '../math/cheapest.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, distance, length, normalize, subtract, vec3 } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { flyToward } from './fly-to.ts';
import { newOrder, orderOfKind } from './stack.ts';
import { keepStation } from './station.ts';

/** Per move. */
const USUAL_SPEED = { alone: 60, inFormation: 100 };
const ARRIVED_WITHIN = 2000;
/** Ships that fly alone turn at places in a line through the waypoint, so many of the widest's radii apart. */
const RADII_APART = 6;

interface Patrol extends Order<'flying'> {
  readonly route: Vec3[];
  readonly speed: number;
  /** Those that have places in the formation. Empty for a ship that flies alone. */
  readonly formation: ObjectId[];
  readonly lookout: Lookout;
  leg: number;
}

const offset = vec3();

/** Flies round a route for ever. In a formation, the ship nearest its origin leads and the rest keep their places. */
export const PATROL: OrderKind<Patrol> = {
  name: 'patrol',
  stages: ['flying'],
  pace: 'move',

  tick(world, ship, order): void {
    const { route, lookout } = order;
    const { body, crew } = ship;
    const lead = leadOf(world, order);
    if (lead && lead.ship !== ship && crew.formationPlace) {
      order.leg = lead.leg % route.length;
      keepStation(world, ship, lookout, lead.ship.body, subtract(offset, crew.formationPlace, lead.place));
      return;
    }
    if (distance(body.position, route[order.leg]) < ARRIVED_WITHIN + body.radius)
      order.leg = (order.leg + 1) % route.length;
    const throttle = order.speed / Math.max(order.speed, designOf(world, ship).stats.maxSpeed);
    flyToward(world, ship, { throttle, lookout }, route[order.leg]);
  },
};

/** For one of `fellows`, which patrol together. The route must have a point. */
export function patrol(
  route: readonly Vec3[],
  fellows: readonly SpaceObject[],
  ship: SpaceObject,
  speed = ship.crew.formationPlace ? USUAL_SPEED.inFormation : USUAL_SPEED.alone,
): Patrol {
  const placed = ship.crew.formationPlace ? fellows.filter(({ crew }) => crew.formationPlace) : [];
  const widest = Math.max(...fellows.map(({ body }) => body.radius));
  const behind = placed.length > 0 ? 0 : fellows.indexOf(ship) * RADII_APART * widest;
  return {
    ...newOrder(PATROL),
    route: route.map((point, leg) => {
      normalize(offset, subtract(offset, point, route[(leg + 1) % route.length]));
      return addScaled(vec3(), point, offset, behind);
    }),
    speed,
    formation: placed.map(({ id }) => id),
    lookout: createLookout(),
    leg: 0,
  };
}

/** A leader that is lost or given another order leaves the lead to the next. */
function leadOf(world: World, { formation }: Patrol): { ship: SpaceObject; place: Vec3; leg: number } | null {
  const patrolling = formation.flatMap((id) => {
    const ship = findObject(world, id);
    const leg = ship && isActive(ship) ? orderOfKind(ship, PATROL)?.leg : undefined;
    return ship?.crew.formationPlace && leg !== undefined
      ? [{ ship, place: ship.crew.formationPlace, leg }]
      : [];
  });
  return cheapest(patrolling, ({ place }) => length(place));
}
