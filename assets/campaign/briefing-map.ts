/** Draws a briefing's map from what a sortie has in place as it begins. */

import type { Triple } from '../../sim/math/vector.ts';
import type { FlightPlan } from '../../sim/mission/schema/flights.ts';
import { PLAYER_FLIGHT } from '../../sim/mission/schema/names.ts';
import type { SpacePlan } from '../../sim/mission/schema/space.ts';
import type { Variables } from '../../sim/mission/schema/variables.ts';
import type { Sortie } from '../../sim/mission/sortie.ts';
import { fillIn } from '../../sim/mission/sortie-variables.ts';
import type { SurfacePlan } from '../../sim/surface/sortie.ts';
import { PAD_CENTRE } from '../../sim/surface/types.ts';
import { ShipClass, Side } from '../../sim/world/types.ts';
import { SHIP_TYPES, type ShipType } from '../tables/ships.ts';
import { MAP_HEIGHT, type MapMark } from './squadron-types.ts';

/** A longer stretch of empty space, such as a jump, is drawn as this long. */
const LONGEST_GAP = 160_000;
/** Shares of the map's width. */
const MARGIN = 0.1;
/** The original's asteroids, with turrets or without, have only their models' names. */
const ROCK_NAME = /ast_\d$/i;

type Place = MapMark['places'][number];

const mark = (
  kind: MapMark['kind'],
  label: string,
  side: MapMark['side'],
  places: Place[],
  radius = 0,
): MapMark => ({
  kind,
  label,
  side,
  places,
  radius,
});
const labelOf = (name: string): string => name.replace(/[-_]+/g, ' ');
/** Forward is to the right. */
const fromAbove = ([x, , z]: Triple): Place => [z, x];

/** A type of ship, under the campaign's name for it. */
type ShipOf = (type: number) => ShipType | undefined;

export function briefingMap(sortie: Sortie, variables: Variables, types = SHIP_TYPES): MapMark[] {
  const { space, surface, lineup } = sortie;
  if (!space) return surface ? fitted(marksOnSurface(surface)) : [];
  const marks = marksInSpace(space, (type) => {
    const ship = types.get(type);
    return ship && { ...ship, name: lineup?.shipNames[type] ?? ship.name };
  });
  return fitted(marks.map((each) => ({ ...each, label: fillIn(each.label, variables) })));
}

function marksInSpace(space: SpacePlan, shipOf: ShipOf): MapMark[] {
  const { points, areas, routes, flights, player, secret } = space;
  const known = <Thing>(things: Record<string, Thing>): [string, Thing][] =>
    Object.entries(things).filter(([name]) => !secret.includes(name));
  const anchors = anchorsOf(space);
  const inPlace = known(flights).filter(
    ([, flight]) => !(flight.late || flight.secret || flight.launch || flight.wing),
  );
  return [
    ...known(areas).map(([name, { at, radius }]) =>
      mark('area', labelOf(name), 'neutral', [fromAbove(at)], radius),
    ),
    ...known(routes).map(([name, route]) => mark('route', labelOf(name), 'neutral', route.map(fromAbove))),
    ...known(points).map(([name, at]) => mark('point', labelOf(name), 'neutral', [fromAbove(at)])),
    ...inPlace.flatMap(([name, flight]) =>
      flightMark(flight, fromAbove(anchors.get(name) ?? flight.at), shipOf),
    ),
    ...(player.launch ? [] : [mark('start', 'You', 'friendly', [fromAbove(player.at)])]),
  ];
}

/** Where each name stands as the sortie begins. */
function anchorsOf({ points, areas, routes, flights, player }: SpacePlan): Map<string, Triple> {
  const anchors = new Map<string, Triple>([
    [PLAYER_FLIGHT, player.at],
    ...Object.entries(points),
    ...Object.entries(areas).map(([name, { at }]): [string, Triple] => [name, at]),
    ...Object.entries(routes).map(([name, [first]]): [string, Triple] => [name, first]),
  ]);
  for (const [name, { at, from = '', names }] of Object.entries(flights)) {
    const [x, y, z] = anchors.get(from) ?? [0, 0, 0];
    for (const each of [name, ...names]) anchors.set(each, [at[0] + x, at[1] + y, at[2] + z]);
  }
  return anchors;
}

function flightMark(flight: FlightPlan, place: Place, shipOf: ShipOf): MapMark[] {
  const [count] = flight.waves;
  const ship = shipOf(flight.type);
  if (count === 0 || !ship) return [];
  if (ROCK_NAME.test(ship.name)) return [mark('rocks', '', 'neutral', [place], flight.scatter)];
  const side =
    flight.side ??
    (ship.side === Side.friendly ? 'friendly' : ship.side === Side.hostile ? 'hostile' : 'neutral');
  const kind = flight.typeName ?? ship.name;
  const label =
    count > 1 ? `${kind} ×${count}` : (flight.members?.[0].callSign ?? flight.callsigns.at(0) ?? kind);
  return [mark(ship.class === ShipClass.fighter ? 'fighters' : 'large', label, side, [place])];
}

/** The enemy's teams are not known until they are seen. */
function marksOnSurface({ tunnels, search }: SurfacePlan): MapMark[] {
  const northUp = ([x, y]: readonly number[]): Place => [x, -y];
  const ours = search?.teams.filter(({ house }) => search.houses[house] === 'friend') ?? [];
  return [
    ...tunnels.map(({ from, to }) => mark('route', 'Tunnel', 'neutral', [northUp(from), northUp(to)])),
    ...ours.flatMap(({ name, at }) => (at ? mark('fighters', name, 'friendly', [northUp(at)]) : [])),
    mark('start', 'Pad', 'friendly', [northUp([PAD_CENTRE, PAD_CENTRE])]),
  ];
}

/** Closes the long gaps along each axis, and centres what is left on the map at one scale. */
function fitted(marks: readonly MapMark[]): MapMark[] {
  const [across, down] = [0, 1].map((axis) =>
    closedGaps(
      marks.flatMap(({ places, radius }) =>
        places.flatMap((place) => [place[axis] - radius, place[axis], place[axis] + radius]),
      ),
    ),
  );
  const [width, height] = [across, down].map((closed) => Math.max(0, ...closed.values()));
  const scale = Math.min((1 - 2 * MARGIN) / (width || 1), (MAP_HEIGHT - 2 * MARGIN) / (height || 1));
  const onMap = ([x, y]: Place): Place => [
    1 / 2 + ((across.get(x) ?? 0) - width / 2) * scale,
    MAP_HEIGHT / 2 + ((down.get(y) ?? 0) - height / 2) * scale,
  ];
  return marks.map((each) => ({
    ...each,
    places: each.places.map(onMap),
    radius: Math.min(each.radius, LONGEST_GAP) * scale,
  }));
}

/** Each coordinate's distance from the lowest, once no gap is longer than `LONGEST_GAP`. */
function closedGaps(coordinates: readonly number[]): Map<number, number> {
  const sorted = coordinates.toSorted((a, b) => a - b);
  const closed = new Map<number, number>();
  let reached = 0;
  for (const [index, coordinate] of sorted.entries()) {
    reached += Math.min(LONGEST_GAP, coordinate - (sorted[index - 1] ?? coordinate));
    closed.set(coordinate, reached);
  }
  return closed;
}
