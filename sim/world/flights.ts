import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';
import { findObject } from './world.ts';
import type { FlightMember } from './world-state.ts';

/** Of a flight, or of one named ship. It is empty until they appear, and keeps them after they are gone. */
export function membersOf({ state: { flights, namedShips } }: World, name: string): FlightMember[] {
  if (Object.hasOwn(flights, name)) return flights[name];
  if (!Object.hasOwn(namedShips, name)) return [];
  const { flight, place } = namedShips[name];
  return [flights[flight][place]];
}

/** The ships and pods that are left of a flight or a squad. */
export function shipsOf(world: World, name: string): SpaceObject[] {
  const { squads } = world.state;
  const ids = Object.hasOwn(squads, name) ? squads[name] : membersOf(world, name).map(({ id }) => id);
  return ids.flatMap((id) => findObject(world, id) ?? []);
}

export function memberFor(world: World, { id, flight }: SpaceObject): FlightMember | undefined {
  return flight === null ? undefined : membersOf(world, flight).find((member) => member.id === id);
}

export function joinFlight(world: World, flight: string, { id }: SpaceObject): void {
  const members = membersOf(world, flight);
  members.push({ id, passages: {}, torpedoHits: 0, leftFrom: null });
  world.state.flights[flight] = members;
}

export function joinSquad({ state: { squads } }: World, squad: string, { id }: SpaceObject): void {
  squads[squad] ??= [];
  squads[squad].push(id);
}
