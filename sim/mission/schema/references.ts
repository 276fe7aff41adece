// The faults that no single field can show: names that nothing has, names used twice, and too much to run.

import type { z } from 'zod';
import { conditions } from './conditions.ts';
import { sizeOfFlight } from './flights.ts';
import type { NameKind } from './names.ts';
import { ANYONE, NAME_OF, PLAYER_FLIGHT } from './names.ts';
import type { SpacePlan } from './space.ts';
import { type Declaring, isMapping, withStandIns } from './stand-ins.ts';
import { MAX_SHIPS } from './values.ts';
import { additions, assignments, comparisons, rolls } from './variables.ts';
import type { Fault, FieldPath, Found, UnknownWord } from './walk.ts';
import { findAll, walk } from './walk.ts';

/** Every pair may be measured on every move, and more than this would stall the game. */
const MAX_DISTANCE_PAIRS = 100_000;

const NOUNS: Record<NameKind, string> = {
  flight: 'flight',
  ships: 'flight',
  quarry: 'flight',
  place: 'flight or place',
  fixedPlace: 'point, area or route',
  route: 'route',
  area: 'area',
  objective: 'objective',
  trigger: 'trigger',
  line: 'line',
  site: 'site',
  team: 'team',
  variable: 'variable',
};
const KINDS_OF_VALUE: Record<string, string> = {
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
};

/**
 * @param whole The schema that has parsed `sortie`.
 * @param faulty Where that found faults already.
 */
export function findFaults(whole: z.ZodType, sortie: Declaring, faulty: readonly FieldPath[] = []): Fault[] {
  const declared = faulty.length > 0 ? withStandIns(sortie, faulty) : sortie;
  if (!declared) return [];
  const known = new Set(faulty.map((path) => path.join('.')));
  return disagreements(whole, sortie, declared).filter(({ path }) => !known.has(path.join('.')));
}

function disagreements(whole: z.ZodType, sortie: Declaring, declared: Declaring): Fault[] {
  const { space } = declared;
  const known = declaredNames(declared);
  const unknown = namesUsed(whole, sortie)
    .filter(({ kind, value }) => !known[kind].has(value))
    .map(({ kind, value, path }) => ({
      path,
      message: `no ${NOUNS[kind]} is named "${value}"`,
      unknown: { word: value, known: known[kind] },
    }));
  const faults = [...unknown, ...mismatchedValues(whole, sortie)];
  if (!space) return faults;
  const inSpace = (found: Fault[]): Fault[] =>
    found.map((fault) => ({ ...fault, path: ['space', ...fault.path] }));
  const distances = findAll(whole, sortie, conditions)
    .flatMap(({ value }) => value.Distance ?? [])
    .filter(isMapping);
  return [
    ...inSpace(namesTaken(space)),
    ...faults,
    ...inSpace([
      ...misplacedFlights(space, known.place),
      ...misplacedLaunches(space),
      ...atOddsWithDeathmatch(space, declared.surface !== undefined),
      ...excesses(space, distances),
    ]),
  ];
}

/** Every name that the sortie refers to, and where. */
export function namesUsed(whole: z.ZodType, sortie: object): (Found<string> & { kind: NameKind })[] {
  const kinds = new Map<unknown, NameKind>(
    Object.entries(NAME_OF).map(([kind, schema]) => [schema, kind as NameKind]),
  );
  const used: (Found<string> & { kind: NameKind })[] = [];
  walk(whole, sortie, [], (schema, value, path) => {
    const kind = kinds.get(schema);
    if (kind) used.push({ kind, value: String(value), path });
  });
  return used;
}

/** The names that each kind of field may hold. */
export function declaredNames({
  space,
  surface,
  lines,
  variables,
}: Declaring): Record<NameKind, Set<string>> {
  const { flights = {}, points = {}, areas = {}, routes = {}, objectives = {}, triggers = [] } = space ?? {};
  const flight = [PLAYER_FLIGHT, ...Object.keys(flights)];
  const ships = [...flight, ...Object.values(flights).flatMap(({ names }) => names)];
  const fixed = [points, areas, routes].flatMap(Object.keys);
  // The surface may be as it was written, faults and all.
  const teams = [surface?.search?.teams ?? []].flat().map((team) => team?.name);
  return {
    flight: new Set(flight),
    ships: new Set(ships),
    quarry: new Set([...ships, ANYONE]),
    place: new Set([...ships, ...fixed]),
    fixedPlace: new Set(fixed),
    route: new Set(Object.keys(routes)),
    area: new Set(Object.keys(areas)),
    objective: new Set(Object.keys(objectives)),
    trigger: new Set(triggers.flatMap(({ name }) => name ?? [])),
    line: new Set(Object.keys(lines)),
    site: new Set(Object.keys(surface?.sites ?? {})),
    team: new Set(teams.filter((name) => typeof name === 'string')),
    variable: new Set(Object.keys(variables)),
  };
}

/** Markers take a slot each, as ships do. */
export function countShips(space: SpacePlan, meleeShips = space.melee?.ships): number {
  const { flights, points, areas, routes } = space;
  const markers = Object.keys({ ...points, ...areas }).length + Object.values(routes).flat().length;
  return Object.values(flights).reduce(
    (ships, each) => ships + sizeOfFlight(each),
    (meleeShips ?? 1) + markers,
  );
}

/** Flights, ships and places share one set of names, and triggers have another. */
function namesTaken(space: SpacePlan): Fault[] {
  const things = (['flights', 'points', 'areas', 'routes'] as const).flatMap((part) =>
    Object.keys(space[part]).map((value) => ({ value, path: [part, value] })),
  );
  const ships = Object.entries(space.flights).flatMap(([flight, { names }]) =>
    names.map((value, place) => ({ value, path: ['flights', flight, 'names', place] })),
  );
  const triggers = space.triggers.flatMap(({ name }, place) =>
    name === undefined ? [] : [{ value: name, path: ['triggers', place, 'name'] }],
  );
  const reserved = [...things, ...ships]
    .filter(({ value }) => value === PLAYER_FLIGHT || value === ANYONE)
    .map(({ value, path }) => ({ path, message: `the name "${value}" has its own meaning` }));
  return [
    ...repeats(triggers, 'trigger'),
    ...reserved,
    ...repeats([...things, ...ships], 'flight, ship or place'),
  ];
}

function repeats(names: Found<string>[], noun: string): Fault[] {
  const seen = new Set<string>();
  return names
    .filter(({ value }) => seen.has(value) || !seen.add(value))
    .map(({ value, path }) => ({ path, message: `another ${noun} is named "${value}"` }));
}

/** A range is of numbers, and a list is of values to pick from. */
function mismatchedValues(whole: z.ZodType, sortie: Declaring): Fault[] {
  const uses = [comparisons, assignments, additions, rolls].flatMap((schema) =>
    findAll<object>(whole, sortie, schema),
  );
  return uses.flatMap(({ value, path }) =>
    Object.entries(value).flatMap(([name, given]) => {
      const declared = typeof sortie.variables[name];
      const kinds = [given].flat().map((each) => (typeof each === 'object' ? 'number' : typeof each));
      if (!Object.hasOwn(KINDS_OF_VALUE, declared) || kinds.every((kind) => kind === declared)) return [];
      return { path: [...path, name], message: `the variable "${name}" holds ${KINDS_OF_VALUE[declared]}` };
    }),
  );
}

/** A flight that is there from the start can be measured only from what was placed before it. */
function misplacedFlights({ flights, points, areas, routes }: SpacePlan, declared: Set<string>): Fault[] {
  const placed = new Set([PLAYER_FLIGHT, ...[points, areas, routes].flatMap(Object.keys)]);
  const faults: Fault[] = [];
  for (const [name, { from, late, names }] of Object.entries(flights)) {
    if (late) continue;
    if (from !== undefined && !placed.has(from) && declared.has(from)) {
      const message = `"${from}" has yet to appear: it must stand earlier in the file, and not be late`;
      faults.push({ path: ['flights', name, 'from'], message });
    }
    for (const each of [name, ...names]) placed.add(each);
  }
  return faults;
}

/** A carrier is a flight of the sortie's that does not itself launch, and is there as soon as its ships are. */
function misplacedLaunches({ flights, player }: SpacePlan): Fault[] {
  const plans = [
    { path: ['player'], late: false, ...player },
    ...Object.entries(flights).map(([name, flight]) => ({ path: ['flights', name], ...flight })),
  ];
  return plans.flatMap(({ path, launch, late, jumpIn }): Fault[] => {
    if (!launch) return [];
    const fault = (message: string, unknown?: UnknownWord): Fault[] => [
      { path: [...path, 'launch', 'from'], message, unknown },
    ];
    if (jumpIn) return fault('a flight cannot both launch and jump in');
    if (!Object.hasOwn(flights, launch.from))
      return fault(`no flight under "flights" is named "${launch.from}"`, {
        word: launch.from,
        known: Object.keys(flights),
      });
    const carrier = flights[launch.from];
    if (carrier.launch) return fault(`"${launch.from}" launches too, so it cannot be a carrier`);
    return carrier.late && !late ? fault(`"${launch.from}" is late, so this flight must be late too`) : [];
  });
}

/** A deathmatch places its players itself, after every flight, and fetches their pods. */
function atOddsWithDeathmatch(
  { deathmatch, player, melee, flights }: SpacePlan,
  hasSurface: boolean,
): Fault[] {
  if (!deathmatch) return [];
  const plans = Object.values(flights);
  const present = {
    'a surface': hasSurface,
    'a melee': melee,
    'players who launch or jump in': player.launch || player.jumpIn,
    'a wing': plans.some(({ wing }) => wing),
    'a flight that starts "from: player"': plans.some(({ from, late }) => from === PLAYER_FLIGHT && !late),
  };
  return Object.entries(present).flatMap(([what, has]) =>
    has ? { path: ['deathmatch'], message: `a deathmatch cannot have ${what}` } : [],
  );
}

function excesses(space: SpacePlan, distances: { flight: string; to: unknown }[]): Fault[] {
  const { flights, routes } = space;
  const sizeOf = (end: unknown): number => {
    if (typeof end !== 'string') return 1;
    if (Object.hasOwn(flights, end)) return sizeOfFlight(flights[end]);
    return Object.hasOwn(routes, end) ? routes[end].length : 1;
  };
  const faults: Fault[] = [];
  const pairs = distances.reduce((sum, { flight, to }) => sum + sizeOf(flight) * sizeOf(to), 0);
  if (pairs > MAX_DISTANCE_PAIRS) {
    const message = `Distance may compare at most ${MAX_DISTANCE_PAIRS} pairs of ships in all, not ${pairs}`;
    faults.push({ path: ['triggers'], message });
  }
  const ships = countShips(space);
  if (ships > MAX_SHIPS) {
    faults.push({ path: ['flights'], message: `a sortie holds at most ${MAX_SHIPS} ships, not ${ships}` });
  }
  return faults;
}
