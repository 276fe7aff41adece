import { distance, fromTriple } from '../math/vector.ts';
import type { Mission } from '../mission/mission.ts';
import { PLAYER_FLIGHT } from '../mission/schema/flights.ts';
import type { SpacePlan } from '../mission/schema/space.ts';
import type { Conditions } from '../mission/schema/triggers.ts';
import { torpedoTarget } from '../orders/torpedo.ts';
import type { ConditionName } from '../world/announcements.ts';
import { healthOf } from '../world/defences.ts';
import type { Passage } from '../world/events.ts';
import { membersOf, shipsOf } from '../world/flights.ts';
import type { ObjectId } from '../world/ids.ts';
import { componentsNamed } from '../world/layout.ts';
import { pilotsOf } from '../world/pilots.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designFor, findObject } from '../world/world.ts';
import type { FlightMember } from '../world/world-state.ts';

/** `Time` and `Pressed` depend on when the trigger was armed, so the trigger tests those. */
type WorldCondition = Exclude<keyof Conditions, 'Time' | 'Pressed'>;
type Tests = {
  [Name in WorldCondition]: (
    wanted: NonNullable<Conditions[Name]>,
    mission: Mission,
    plan: SpacePlan,
    heard: Heard,
  ) => boolean;
};

/** How often each condition has come about for each flight's ships, by `heardKey`, and what is lost, by `lossKey`. */
export type Heard = Partial<Record<string, number>>;

export const heardKey = (condition: ConditionName, flight: string): string => `${condition} ${flight}`;

export const lossKey = (ship: ObjectId, component: number | null): string =>
  `${ship} lost ${component ?? 'all'}`;

const TESTS: Tests = {
  Distance({ flight, to, within }, { world }) {
    const places =
      typeof to === 'string' ? flying(world, to).map(({ body }) => body.position) : [fromTriple(to)];
    return flying(world, flight).some(({ body }) =>
      places.some((place) => distance(body.position, place) <= within),
    );
  },

  Destroyed: ({ flight, count }, { world }, plan, heard) =>
    timesHeard(heard, 'Destroyed', flight) >= (count ?? sizeOf(world, plan, flight)),

  ObjectScooped: ({ flight, count }, _mission, _plan, heard) =>
    timesHeard(heard, 'ObjectScooped', flight) >= count,

  Event: ({ name, flight, count }, _mission, _plan, heard) => timesHeard(heard, name, flight) >= count,

  /** A destroyed ship has lost them all. */
  ComponentsDestroyed({ flight, component, count }, { world }, { flights }, heard) {
    const members = membersOf(world, flight);
    if (members.length === 0 || flight === PLAYER_FLIGHT) return false;
    const named = componentsNamed(designFor(world, flights[flight].type).layout, component);
    const lost = members.flatMap(({ id }) =>
      named.filter((number) => heard[lossKey(id, null)] || heard[lossKey(id, number)]),
    );
    return lost.length >= (count ?? named.length * members.length);
  },

  Gone: (names, { world }, plan) =>
    allMembers(world, names).filter(({ leftFrom }) => leftFrom !== null).length ===
    sizeOf(world, plan, names),

  Damaged: ({ flight, below }, { world }) =>
    flying(world, flight).some(({ defences }) => healthOf(defences) < below),

  Launched: passed('launched'),
  JumpedOut: passed('jumped-out'),
  JumpedIn: passed('jumped-in'),
  Docked: passed('docked'),
  Landed: passed('landed'),
  Torpedoes: ({ at, inbound }, { world }) =>
    world.state.objects.some((object) => torpedoTarget(world, object)?.flight === at) === inbound,

  Torpedoed: ({ flight, count }, { world }) =>
    allMembers(world, flight).reduce((hits, { torpedoHits }) => hits + torpedoHits, 0) >= count,

  Pod: ({ flight, is, count }, { world }) =>
    pilotsOf(world, flight).reduce((times, { news }) => times + (news[is] ?? 0), 0) >= count,

  Fate: (fate, { seats }) => seats.some((seat) => seat.fate === fate),
};
const NAMES = Object.keys(TESTS) as WorldCondition[];

export function conditionsHold(
  mission: Mission,
  plan: SpacePlan,
  conditions: Conditions,
  heard: Heard,
): boolean {
  return NAMES.every((name) => holds(name, conditions[name], mission, plan, heard));
}

function holds<Name extends WorldCondition>(
  name: Name,
  wanted: Conditions[Name],
  mission: Mission,
  plan: SpacePlan,
  heard: Heard,
): boolean {
  return wanted === undefined || TESTS[name](wanted, mission, plan, heard);
}

function timesHeard(heard: Heard, condition: ConditionName, flights: readonly string[]): number {
  return flights.reduce((times, flight) => times + (heard[heardKey(condition, flight)] ?? 0), 0);
}

/** Some ship of the flight has done it, and none that still could has yet to. */
function passed(passage: Passage): (flight: string, mission: Mission) => boolean {
  return (flight, { world }) => {
    const members = membersOf(world, flight);
    const stillCould = (id: ObjectId): boolean => findObject(world, id)?.status.destroyedReported === false;
    return (
      members.some(({ passages }) => passages[passage]) &&
      members.every(({ id, passages }) => passages[passage] || !stillCould(id))
    );
  };
}

function allMembers(world: World, names: readonly string[]): FlightMember[] {
  return names.flatMap((name) => membersOf(world, name));
}

/** How many ships these flights have, or will have. */
function sizeOf({ seats }: World, { flights }: SpacePlan, names: readonly string[]): number {
  return names.reduce(
    (ships, name) => ships + (name === PLAYER_FLIGHT ? seats.length : flights[name].count),
    0,
  );
}

function flying(world: World, name: string): SpaceObject[] {
  return shipsOf(world, name).filter(isActive);
}
