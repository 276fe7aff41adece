// Brings a sortie's ships into the world.

import { fitLoadout } from '../combat/loadout.ts';
import { setArmourShare } from '../combat/part-damage.ts';
import { lookAlong, mat3, rotate } from '../math/matrix.ts';
import type { Random } from '../math/random.ts';
import type { Triple, Vec3 } from '../math/vector.ts';
import { add, distance, fromTriple, length, scale, set, vec3 } from '../math/vector.ts';
import { PLAYER_CONTROL } from '../orders/player-control.ts';
import { newOrder, pushOrder } from '../orders/stack.ts';
import { membersOf, shipsOf } from '../world/flights.ts';
import { MARKER } from '../world/marker.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import { spawnObject } from '../world/spawn.ts';
import { Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designFor } from '../world/world.ts';
import { bringIn } from './arrivals.ts';
import { boardMember, statsOfSkill } from './binding.ts';
import type { Mission } from './mission.ts';
import type { FlightOrder, FlightPlan } from './schema/flights.ts';
import { PLAYER_FLIGHT } from './schema/names.ts';
import type { SpacePlan } from './schema/space.ts';
import { shipOfSeat } from './setup.ts';
import { fillIn } from './sortie-variables.ts';

/** The step from one ship of an arrowhead to the next, both outward and back, in the ship's radii. */
const FORMATION_RADII = 4;
/** How many places a scattered ship tries, to find one clear of the rest. */
const SCATTER_TRIES = 8;
const CLEAR_RADII = 2;

/** The seats' ships, in an arrowhead behind the first. */
export function placeSeats({ world, setup }: Mission, plan: SpacePlan): void {
  const orientation = lookAlong(mat3(), fromTriple(plan.player.facing));
  const radius = Math.max(
    ...world.seats.map(({ number }) => designFor(world, shipOfSeat(setup, number)).radius),
  );
  for (const { number: seat } of world.seats) {
    const type = shipOfSeat(setup, seat);
    const place = arrowhead(seat, radius);
    // The others fly a step higher, because a sortie puts its wingmen level with the first.
    if (seat > 0) place.y = -FORMATION_RADII * radius;
    const position = add(place, fromTriple(plan.player.at), rotate(place, orientation, place));
    const member = setup.sortie.seated?.[seat - 1];
    const ship = spawnObject(world, {
      type,
      callsign: member?.callSign,
      side: Side.friendly,
      position,
      orientation,
      seat,
      flight: PLAYER_FLIGHT,
    });
    if (member) boardMember(world, ship, member);
    fitLoadout(world, world.seats[seat], ship, setup.loadouts?.[seat] ?? {}, plan.missiles);
    setArmourShare(world, ship, plan.player.armour);
    pushOrder(world, ship, newOrder(PLAYER_CONTROL));
  }
}

/** Gives ships an order from the sortie file. The script does it, since some are its vocabulary's. */
export type GiveOrder = (ships: readonly SpaceObject[], order: FlightOrder | undefined) => void;

/** Orders come last, because one may name a flight that stands later in the file. */
export function placeEarlyFlights(mission: Mission, plan: SpacePlan, giveOrder: GiveOrder): void {
  const { world } = mission;
  placeMarkers(world, plan);
  const early = Object.entries(plan.flights)
    .filter(([, { late }]) => !late)
    .map(([name, flight]) => ({ flight, ships: place(mission, name, flight, flight.waves[0]) }));
  for (const { flight, ships } of early) giveOrder(ships, flight.order);
  bringIn(world, shipsOf(world, PLAYER_FLIGHT), plan.player);
  for (const { flight, ships } of early) bringIn(world, ships, flight);
}

export function placeWave(
  mission: Mission,
  name: string,
  flight: FlightPlan,
  count: number,
  giveOrder: GiveOrder,
): void {
  const ships = place(mission, name, flight, count);
  giveOrder(ships, flight.order);
  bringIn(mission.world, ships, flight);
}

/** A point anywhere in a ball, each as likely. */
export function inBall(random: Random, radius: number): Vec3 {
  const point = vec3();
  do set(point, random.spread(1), random.spread(1), random.spread(1));
  while (length(point) > 1);
  return scale(point, point, radius);
}

/** A route's markers are a flight, in its order, as the original's waypoints are. */
function placeMarkers(world: World, { points, areas, routes }: SpacePlan): void {
  const mark = (flight: string, at: Triple): unknown =>
    spawnObject(world, { type: MARKER.type, position: fromTriple(at), flight });
  for (const [name, at] of Object.entries(points)) mark(name, at);
  for (const [name, { at }] of Object.entries(areas)) mark(name, at);
  for (const [name, route] of Object.entries(routes)) for (const at of route) mark(name, at);
}

/** Names and call signs run on from one wave to the next. */
function place({ world, state }: Mission, name: string, flight: FlightPlan, count: number): SpaceObject[] {
  const { type, pilot, wing: wingman, scatter } = flight;
  const side = flight.side && Side[flight.side];
  const orientation = lookAlong(mat3(), fromTriple(flight.facing));
  const { radius } = designFor(world, type);
  const origin = clearOfEarlierWaves(originOf(world, flight), shipsOf(world, name), radius);
  const first = membersOf(world, name).length;
  return Array.from({ length: count }, (_, place) => {
    const number = first + place;
    const position =
      scatter === undefined
        ? add(vec3(), origin, rotate(vec3(), orientation, arrowhead(place, radius)))
        : clearPlace(world, origin, scatter, radius);
    const member = flight.members?.at(number);
    const callsign = flight.callsigns.at(number);
    const ownName = flight.names.at(number);
    const ship = spawnObject(world, {
      type,
      position,
      orientation,
      side,
      pilot,
      wingman,
      callsign: callsign && fillIn(callsign, state.sortieVariables),
      flight: name,
      name: ownName ?? (first + count > 1 ? `${name} ${number + 1}` : name),
      ...(member && {
        type: member.type,
        pilot: member.fliesAs ?? statsOfSkill(member.skill),
        callsign: member.callSign,
      }),
    });
    if (ownName !== undefined) world.state.namedShips[ownName] = { flight: name, place: number };
    setArmourShare(world, ship, flight.armour);
    ship.crew.alwaysEjects = flight.ejects;
    if (flight.typeName) ship.typeName = flight.typeName;
    if (member) boardMember(world, ship, member);
    ship.crew.onPods = flight.pods ?? null;
    if (ship.arms?.torpedoes.left) ship.arms.torpedoes.left = flight.torpedoes ?? ship.arms.torpedoes.left;
    return ship;
  });
}

/** A wave comes in above any ship of the last that is still where it would stand. */
function clearOfEarlierWaves(origin: Vec3, earlier: readonly SpaceObject[], radius: number): Vec3 {
  const step = FORMATION_RADII * radius;
  while (earlier.some(({ body }) => distance(body.position, origin) < step)) origin.y -= step;
  return origin;
}

/** A place, measured from a flight's leading ship if one is named. */
export function originOf(world: World, { at, from }: Pick<FlightPlan, 'at' | 'from'>): Vec3 {
  if (from === undefined) return fromTriple(at);
  const ships = shipsOf(world, from);
  const anchor =
    (ships.find(isActive) ?? ships.at(0))?.body.position ?? membersOf(world, from).at(0)?.leftFrom;
  return add(vec3(), fromTriple(at), anchor ?? vec3());
}

function clearPlace(world: World, centre: Vec3, reach: number, radius: number): Vec3 {
  const place = vec3();
  const crowds = (other: SpaceObject | null): boolean =>
    other !== null && distance(place, other.body.position) < CLEAR_RADII * (radius + other.body.radius);
  for (let tries = 0; tries < SCATTER_TRIES; tries++) {
    add(place, centre, inBall(world.random, reach));
    if (!world.state.objects.some(crowds)) break;
  }
  return place;
}

/** The leader in front, and the rest by turns to its right and left. */
function arrowhead(place: number, radius: number): Vec3 {
  const back = Math.floor((place + 1) / 2) * FORMATION_RADII * radius;
  return vec3(place % 2 === 1 ? back : -back, 0, -back);
}
