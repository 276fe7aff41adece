import { ANYONE, type FlightOrder, PLAYER_FLIGHT } from './flights.ts';
import { PASSAGE_CONDITIONS } from './passages.ts';
import type { SpacePlan } from './space.ts';
import type { Command, Conditions } from './triggers.ts';
import { MAX_SHIPS } from './values.ts';

/** Every pair may be measured on every move, and more than this would stall the game. */
const MAX_DISTANCE_PAIRS = 100_000;

type Path = (string | number)[];
type Kind = 'flight' | 'objective' | 'trigger' | 'line';
/** A name that the sortie uses, and where. */
type Reference = [kind: Kind, name: string | undefined, ...path: Path];

export interface Fault {
  path: Path;
  message: string;
}

function within(path: Path, references: Reference[]): Reference[] {
  return references.map(([kind, name, ...rest]) => [kind, name, ...path, ...rest]);
}

function each(kind: Kind, names: readonly string[] | undefined, ...path: Path): Reference[] {
  return (names ?? []).map((name) => [kind, name, ...path]);
}

function ofOrder(order: FlightOrder = {}): Reference[] {
  return [
    ['flight', order.attack === ANYONE ? undefined : order.attack, 'order', 'attack'],
    ['flight', order.escort, 'order', 'escort'],
    ['flight', order.scoop === ANYONE ? undefined : order.scoop, 'order', 'scoop'],
  ];
}

function ofConditions({
  Distance,
  Destroyed,
  ObjectScooped,
  Event,
  Gone,
  Torpedoes,
  Torpedoed,
  Damaged,
  Pod,
  ComponentsDestroyed,
}: Conditions): Reference[] {
  return [
    ['flight', Distance?.flight, 'Distance', 'flight'],
    ['flight', typeof Distance?.to === 'string' ? Distance.to : undefined, 'Distance', 'to'],
    ['flight', ComponentsDestroyed?.flight, 'ComponentsDestroyed', 'flight'],
    ['flight', Pod?.flight, 'Pod', 'flight'],
    ['flight', Damaged?.flight, 'Damaged', 'flight'],
    ...each('flight', Destroyed?.flight, 'Destroyed', 'flight'),
    ...each('flight', ObjectScooped?.flight, 'ObjectScooped', 'flight'),
    ...each('flight', Event?.flight, 'Event', 'flight'),
    ['flight', Torpedoes?.at, 'Torpedoes', 'at'],
    ...each('flight', Torpedoed?.flight, 'Torpedoed', 'flight'),
    ...each('flight', Gone, 'Gone'),
  ];
}

function ofCommand(command: Command): Reference[] {
  const goal = command.SetWaypoint?.at;
  return [
    ['flight', typeof goal === 'string' ? goal : undefined, 'SetWaypoint', 'at'],
    ['flight', command.CreateFlightGroup, 'CreateFlightGroup'],
    ['flight', command.DestroyFlightGroup, 'DestroyFlightGroup'],
    ['flight', command.DestroyComponent?.flight, 'DestroyComponent', 'flight'],
    ['flight', command.RemoveFlightGroup, 'RemoveFlightGroup'],
    ['flight', command.SetInvulnerability?.flight, 'SetInvulnerability', 'flight'],
    ['flight', command.SetTargetable?.flight, 'SetTargetable', 'flight'],
    ['flight', command.SetAI?.flight, 'SetAI', 'flight'],
    ['line', command.Say, 'Say'],
    ...within(['SetAI'], ofOrder(command.SetAI?.order)),
    ...each('objective', Object.keys(command.SetObjective ?? {}), 'SetObjective'),
  ];
}

function ofPassageConditions(conditions: Conditions): Reference[] {
  const keys = Object.keys(PASSAGE_CONDITIONS) as (keyof typeof PASSAGE_CONDITIONS)[];
  return keys.map((key) => ['flight', conditions[key], key]);
}

function ofPassageCommand({
  StartLaunch,
  JumpOut,
  ReadyJump,
  Dock,
  Land,
  ClearToLand,
}: Command): Reference[] {
  return [
    ['flight', StartLaunch, 'StartLaunch'],
    ['flight', JumpOut?.flight, 'JumpOut', 'flight'],
    ['flight', JumpOut?.to?.from, 'JumpOut', 'to', 'from'],
    ['flight', ReadyJump?.from, 'ReadyJump', 'from'],
    ['flight', Dock?.flight, 'Dock', 'flight'],
    ['flight', Dock?.at, 'Dock', 'at'],
    ['flight', Land?.flight, 'Land', 'flight'],
    ['flight', Land?.on, 'Land', 'on'],
    ['flight', ClearToLand?.on, 'ClearToLand', 'on'],
  ];
}

/** A carrier is a flight of the sortie's that does not itself launch, and is there as soon as its ships are. */
function misplacedLaunches({ flights, player }: SpacePlan): Fault[] {
  const plans = [
    { path: ['player'], late: false, ...player },
    ...Object.entries(flights).map(([name, flight]) => ({ path: ['flights', name], ...flight })),
  ];
  return plans.flatMap(({ path, launch, late, jumpIn }): Fault[] => {
    if (!launch) return [];
    const fault = (message: string): Fault[] => [{ path: [...path, 'launch', 'from'], message }];
    if (jumpIn) return fault('a flight cannot both launch and jump in');
    if (!Object.hasOwn(flights, launch.from))
      return fault(`no flight under "flights" is named "${launch.from}"`);
    const carrier = flights[launch.from];
    if (carrier.launch) return fault(`"${launch.from}" launches too, so it cannot be a carrier`);
    return carrier.late && !late ? fault(`"${launch.from}" is late, so this flight must be late too`) : [];
  });
}

function referencesOf(space: SpacePlan): Reference[] {
  return [
    ...Object.entries(space.flights).flatMap(([name, flight]) =>
      within(['flights', name], [['flight', flight.from, 'from'], ...ofOrder(flight.order)]),
    ),
    ...space.triggers.flatMap((trigger, index) =>
      within(
        ['triggers', index],
        [
          ...each('trigger', trigger.after, 'after'),
          ...each('trigger', trigger.unless, 'unless'),
          ...within(['when'], [...ofConditions(trigger.when), ...ofPassageConditions(trigger.when)]),
          ...trigger.do.flatMap((command, line) =>
            within(['do', line], [...ofCommand(command), ...ofPassageCommand(command)]),
          ),
        ],
      ),
    ),
  ];
}

/** A flight that is there from the start can be measured only from one that was placed before it. */
function misplacedFlights({ flights }: SpacePlan): Fault[] {
  const placed = new Set([PLAYER_FLIGHT]);
  const faults: Fault[] = [];
  for (const [name, { from, late }] of Object.entries(flights)) {
    if (late) continue;
    if (from !== undefined && !placed.has(from)) {
      const message = `"${from}" has yet to appear: it must stand earlier in the file, and not be late`;
      faults.push({ path: ['flights', name, 'from'], message });
    }
    placed.add(name);
  }
  return faults;
}

function countDistancePairs({ flights, triggers }: SpacePlan): number {
  const sizeOf = (end: unknown): number => (typeof end === 'string' && flights[end]?.count) || 1;
  return triggers.reduce(
    (pairs, { when: { Distance } }) => pairs + (Distance ? sizeOf(Distance.flight) * sizeOf(Distance.to) : 0),
    0,
  );
}

export function countShips(space: SpacePlan, meleeShips = space.melee?.ships): number {
  return Object.values(space.flights).reduce((ships, flight) => ships + flight.count, meleeShips ?? 1);
}

/** What no single field can show: names that nothing has, names used twice, and too much to run. */
export function findFaults(space: SpacePlan, lines: readonly string[]): Fault[] {
  const faults: Fault[] = [];
  const known: Record<Kind, Set<string>> = {
    flight: new Set([PLAYER_FLIGHT, ...Object.keys(space.flights)]),
    objective: new Set(Object.keys(space.objectives)),
    trigger: new Set(),
    line: new Set(lines),
  };
  for (const [index, { name }] of space.triggers.entries()) {
    if (name === undefined) continue;
    if (known.trigger.has(name)) {
      faults.push({ path: ['triggers', index, 'name'], message: `another trigger is named "${name}"` });
    }
    known.trigger.add(name);
  }
  for (const name of [PLAYER_FLIGHT, ANYONE].filter((reserved) => reserved in space.flights)) {
    faults.push({ path: ['flights', name], message: `the name "${name}" has its own meaning` });
  }
  for (const [kind, name, ...path] of referencesOf(space)) {
    if (name !== undefined && !known[kind].has(name)) {
      faults.push({ path, message: `no ${kind} is named "${name}"` });
    }
  }
  faults.push(...misplacedFlights(space), ...misplacedLaunches(space));
  const pairs = countDistancePairs(space);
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
