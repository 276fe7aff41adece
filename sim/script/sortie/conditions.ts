// Whether a sortie file's conditions hold. Asking changes nothing.

import { TICKS_PER_SECOND } from '../../math/time.ts';
import { distance, fromTriple } from '../../math/vector.ts';
import { pointsOf } from '../../mission/flight-orders.ts';
import { allHold } from '../../mission/joined-conditions.ts';
import type { Mission } from '../../mission/mission.ts';
import { lacksPlayer, playersOf } from '../../mission/players.ts';
import type { Conditions, Tests } from '../../mission/schema/conditions.ts';
import { primariesOf } from '../../mission/schema/objectives.ts';
import type { NumberRange } from '../../mission/schema/variables.ts';
import { isWithin, variablesMatch } from '../../mission/sortie-variables.ts';
import { isInPassage } from '../../orders/stack.ts';
import { torpedoTarget } from '../../orders/torpedo.ts';
import { healthOf } from '../../world/defences.ts';
import type { Passage } from '../../world/events.ts';
import { membersOf, shipsOf } from '../../world/flights.ts';
import type { ObjectId } from '../../world/ids.ts';
import { componentsNamed } from '../../world/layout.ts';
import type { PilotState } from '../../world/pilot-types.ts';
import { findPilot, pilotsOf } from '../../world/pilots.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import { designFor, findObject } from '../../world/world.ts';
import type { FlightMember } from '../../world/world-state.ts';
import { GROUND_TESTS } from './ground.ts';
import { hasLost, timesHeard } from './hearing.ts';
import type { Running } from './state.ts';
import { progressOf } from './state.ts';
import { fullSizeOf, wavesSent } from './waves.ts';

/** What the conditions that count are measured from. */
export interface Waiting {
  /** The tick that `Time` and `Pressed` count from. */
  since: number;
  /** A repeating trigger's second turn needs each `count` twice over, and so on. */
  turn: number;
}

type Wanted = Required<Tests>;
type TestTable = {
  [Name in keyof Wanted]: (wanted: Wanted[Name], running: Running, waiting: Waiting) => boolean;
};

const FROM_THE_START: Waiting = { since: 0, turn: 1 };

const TESTS: TestTable = {
  Time: (seconds, { mission }, { since }) => mission.tick - since >= seconds * TICKS_PER_SECOND,

  /** Letting go of the press that fired one turn does not fire the next. */
  Pressed: (actions, { state: { movedAt, pressedAt } }, { since, turn }) =>
    actions.some((action) =>
      turn === 1 ? (movedAt[action] ?? -1) >= since : (pressedAt[action] ?? -1) > since,
    ),

  Is: (wanted, { mission }) => variablesMatch(mission.state.sortieVariables, wanted),

  Fired: (names, running) => names.every((name) => progressOf(running, name).firings > 0),

  Objective: (states, { mission }) =>
    Object.entries(states).every(([name, state]) => mission.state.objectives[name] === state),

  Primaries(wanted, { mission, plan }) {
    const primaries = primariesOf(plan.objectives);
    const isSo = (name: string): boolean => mission.state.objectives[name] === wanted;
    return wanted === 'done' ? primaries.every(isSo) : primaries.some(isSo);
  },

  Distance({ flight, to, within }, running) {
    const places = pointsOf(running.mission.world, to);
    return flying(running, flight).some(({ body }) =>
      places.some((place) => distance(body.position, place) <= within),
    );
  },

  Inside({ flight, area, all }, running) {
    const { at, radius } = running.plan.areas[area];
    const ships = flying(running, flight);
    const inside = ships.filter(({ body }) => distance(body.position, fromTriple(at)) <= radius).length;
    return inside > 0 && (!all || inside === ships.length);
  },

  Flying: ({ flight, ...bounds }, running) =>
    areEnough(
      flight.flatMap((name) => flying(running, name)),
      bounds,
    ),

  Pilots({ flight, are, ...bounds }, running) {
    const states = allMembers(running, flight).map(({ id }) => pilotStateOf(running, id));
    return areEnough(
      states.filter((state) => are.includes(state)),
      bounds,
    );
  },

  Wave: ({ flight, number }, running) => wavesSent(running, flight) >= number,

  Destroyed: ({ flight, count, by }, running, { turn }) =>
    timesHeard(running.state, 'Destroyed', flight, { by }) >=
    (count ? count * turn : sizeOf(running, flight)),

  ComponentsDestroyed({ flight, component, count }, { mission: { world }, plan, state }, { turn }) {
    const members = membersOf(world, flight);
    const own = Object.entries(plan.flights).find(
      ([name, { names }]) => name === flight || names.includes(flight),
    );
    if (members.length === 0 || !own) return false;
    const named = componentsNamed(designFor(world, own[1].type).layout, component);
    const lost = members.flatMap(({ id }) => named.filter((number) => hasLost(state, id, number)));
    return lost.length >= (count ? count * turn : named.length * members.length);
  },

  Ejected: ({ flight, count }, { state }, { turn }) => timesHeard(state, 'Ejected', flight) >= count * turn,

  ObjectScooped: ({ flight, count, pod }, { state }, { turn }) =>
    (pod ?? [undefined]).reduce((sum, by) => sum + timesHeard(state, 'ObjectScooped', flight, { by }), 0) >=
    count * turn,

  Event: ({ name, flight, count, ...involving }, { state }, { turn }) =>
    timesHeard(state, name, flight, involving) >= count * turn,

  Gone: (names, running) =>
    allMembers(running, names).filter(({ leftFrom }) => leftFrom !== null).length === sizeOf(running, names),

  Damaged: ({ flight, below }, running) =>
    flying(running, flight).some(({ defences }) => healthOf(defences) < below),

  Cloaked: (flight, running) => flying(running, flight).some(({ cloak }) => cloak?.depth === 1),

  Torpedoes({ at, inbound }, { mission: { world } }) {
    const targets: unknown[] = shipsOf(world, at);
    return world.state.objects.some((object) => targets.includes(torpedoTarget(world, object))) === inbound;
  },

  Torpedoed: ({ flight, count }, running, { turn }) =>
    allMembers(running, flight).reduce((hits, { torpedoHits }) => hits + torpedoHits, 0) >= count * turn,

  Launched: passed('launched'),
  JumpedOut: passed('jumped-out'),
  JumpedIn: passed('jumped-in'),
  Docked: passed('docked'),
  Landed: passed('landed'),

  Pod: ({ flight, is, count }, { mission }, { turn }) =>
    pilotsOf(mission.world, flight).reduce((times, { news }) => times + (news[is] ?? 0), 0) >= count * turn,

  ...GROUND_TESTS,

  Fate: (fate, { mission }) => playersOf(mission).some((seat) => seat.fate === fate),

  /** Over a network, one player's end is not the sortie's. */
  Outcome(outcomes, { mission }) {
    const players = playersOf(mission);
    if (mission.setup.network && players.some(({ outcome }) => !outcome)) return false;
    return players.some(({ outcome }) => outcome && outcomes.includes(outcome));
  },
};

export function conditionsHold(running: Running, conditions: Conditions, waiting = FROM_THE_START): boolean {
  return allHold<Tests>(conditions, (tests) =>
    (Object.keys(tests) as (keyof Tests)[]).every(
      (name) => !(name in TESTS) || holds(name, tests as Wanted, running, waiting),
    ),
  );
}

function holds<Name extends keyof Wanted>(
  name: Name,
  tests: Wanted,
  running: Running,
  waiting: Waiting,
): boolean {
  return TESTS[name](tests[name], running, waiting);
}

/** Some ship of the flight has done it, and none that still could has yet to. */
function passed(passage: Passage): (flight: string, running: Running) => boolean {
  return (flight, { mission }) => {
    const members = membersOf(mission.world, flight);
    return (
      members.some(({ passages }) => passages[passage]) &&
      members.every(({ id, passages }) => passages[passage] || !stillCould(mission, id, passage))
    );
  };
}

/** Over a network a seat may have no part in a launch or a jump, and a vacant one does not land. */
function stillCould(mission: Mission, id: ObjectId, passage: Passage): boolean {
  const ship = findObject(mission.world, id);
  if (!ship || ship.status.destroyedReported) return false;
  if (ship.crew.seat === null || !mission.setup.network) return true;
  return passage === 'landed' ? !lacksPlayer(mission, ship) : isInPassage(mission.world, ship);
}

function areEnough({ length }: readonly unknown[], { atLeast, atMost }: NumberRange): boolean {
  return isWithin(length, { atLeast: atLeast ?? (atMost === undefined ? 1 : 0), atMost });
}

/** A pilot who has no record has no call sign and never ejected. */
function pilotStateOf({ mission, state }: Running, id: ObjectId): PilotState {
  return findPilot(mission.world, id)?.report.state ?? (hasLost(state, id, null) ? 'dead' : 'flying');
}

function allMembers({ mission }: Running, names: readonly string[]): FlightMember[] {
  return names.flatMap((name) => membersOf(mission.world, name));
}

function sizeOf(running: Running, names: readonly string[]): number {
  return names.reduce((ships, name) => ships + fullSizeOf(running, name), 0);
}

function flying({ mission }: Running, name: string): SpaceObject[] {
  return shipsOf(mission.world, name).filter((ship) => isActive(ship) && !lacksPlayer(mission, ship));
}
