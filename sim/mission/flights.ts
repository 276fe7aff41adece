import { lookAlong, mat3, rotate } from '../math/matrix.ts';
import type { Random } from '../math/random.ts';
import { add, distance, fromTriple, length, scale, set, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Side } from '../world/types.ts';
import { giveOrder } from './flight-orders.ts';
import { type FlightPlan, PLAYER_FLIGHT } from './schema/flights.ts';
import type { Space } from './space.ts';

/** The step from one ship of an arrowhead to the next, both outward and back, in the ship's radii. */
const FORMATION_RADII = 4;
/** How many places a scattered ship tries, to find one clear of the rest. */
const SCATTER_TRIES = 8;
const CLEAR_RADII = 2;

/** The sortie's ships by the name of their flight. A flight keeps its ships after they are gone. */
export class Flights {
  private readonly created = new Map<string, SpaceObject[]>();

  constructor(private readonly space: Space) {
    this.created.set(PLAYER_FLIGHT, [space.player]);
  }

  /** Orders come last, because one may name a flight that stands later in the file. */
  createEarly(): void {
    const names = Object.keys(this.space.plan.flights).filter((name) => !this.space.plan.flights[name].late);
    for (const name of names) this.place(name);
    for (const name of names) this.giveFirstOrders(name);
  }

  /** A flight appears once, however often it is asked for. */
  create(name: string): void {
    if (this.created.has(name)) return;
    this.place(name);
    this.giveFirstOrders(name);
  }

  /** Empty until the flight has appeared. */
  shipsOf(name: string): readonly SpaceObject[] {
    return this.created.get(name) ?? [];
  }

  /** How many ships the flight has, or will have. */
  sizeOf(name: string): number {
    return name === PLAYER_FLIGHT ? 1 : this.space.plan.flights[name].count;
  }

  private place(name: string): void {
    const { world, plan, ejection } = this.space;
    const flight = plan.flights[name];
    const origin = this.originOf(flight);
    const orientation = lookAlong(mat3(), fromTriple(flight.facing));
    const radius = world.designOf(flight.type).radius;
    const ships = Array.from({ length: flight.count }, (_, place) => {
      const position =
        flight.scatter === undefined
          ? add(vec3(), origin, rotate(vec3(), orientation, arrowhead(place, radius)))
          : this.clearPlace(origin, flight.scatter, radius);
      const { type, pilot, wing: wingman } = flight;
      const side = flight.side && Side[flight.side];
      const ship = world.spawn({
        type,
        position,
        orientation,
        side,
        pilot,
        wingman,
        callsign: flight.callsigns[place],
      });
      ship.armour.fill(flight.armour * ship.fullArmour);
      if (flight.ejects) ejection.toldToEject.add(ship);
      return ship;
    });
    this.created.set(name, ships);
  }

  private giveFirstOrders(name: string): void {
    const { order } = this.space.plan.flights[name];
    giveOrder(this.space, this.shipsOf(name), order);
  }

  private originOf({ at, from }: FlightPlan): Vec3 {
    const ships = from === undefined ? [] : this.shipsOf(from);
    const anchor = ships.find((ship) => ship.active) ?? ships.at(0);
    return add(vec3(), fromTriple(at), anchor?.position ?? vec3());
  }

  private clearPlace(centre: Vec3, reach: number, radius: number): Vec3 {
    const { world } = this.space;
    const place = vec3();
    const crowds = (other: SpaceObject | null): boolean =>
      other !== null && distance(place, other.position) < CLEAR_RADII * (radius + other.radius);
    for (let tries = 0; tries < SCATTER_TRIES; tries++) {
      add(place, centre, inBall(world.random, reach));
      if (!world.slots.some(crowds)) break;
    }
    return place;
  }
}

/** The leader in front, and the rest by turns to its right and left. */
function arrowhead(place: number, radius: number): Vec3 {
  const back = Math.floor((place + 1) / 2) * FORMATION_RADII * radius;
  return vec3(place % 2 === 1 ? back : -back, 0, -back);
}

/** A point anywhere in a ball, each as likely. */
export function inBall(random: Random, radius: number): Vec3 {
  const point = vec3();
  do set(point, random.spread(1), random.spread(1), random.spread(1));
  while (length(point) > 1);
  return scale(point, point, radius);
}
