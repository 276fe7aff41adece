import { destroyComponent, doom } from '../combat/damage.ts';
import { lookAlong, mat3 } from '../math/matrix.ts';
import { fromTriple } from '../math/vector.ts';
import { leaderOf } from '../mission/arrivals.ts';
import { giveOrder } from '../mission/flight-orders.ts';
import { jumpWing, readyJump } from '../mission/jumping.ts';
import { clearToLand } from '../mission/landing.ts';
import type { Mission } from '../mission/mission.ts';
import { giveVerdict, isInPlay, say, setObjective } from '../mission/mission.ts';
import { createFlight, originOf } from '../mission/placing.ts';
import { PLAYER_FLIGHT } from '../mission/schema/flights.ts';
import type { DestinationPlan } from '../mission/schema/passages.ts';
import type { SpacePlan } from '../mission/schema/space.ts';
import type { Command } from '../mission/schema/triggers.ts';
import { answerIncidents } from '../mission/step.ts';
import { Variable } from '../mission/variables.ts';
import { dockAt } from '../orders/dock.ts';
import { jumpOut } from '../orders/jump-out.ts';
import { land } from '../orders/land.ts';
import { startLaunch } from '../orders/launch.ts';
import { pushOrderNext } from '../orders/stack.ts';
import type { Stance } from '../world/body.ts';
import { componentsOfKind } from '../world/components.ts';
import { shipsOf } from '../world/flights.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { callCommand } from './vocabulary/table.ts';
import type { Group, Piece } from './vocabulary/types.ts';

type Arguments = Required<Command>;
type Commands = {
  [Name in keyof Arguments]: (argument: Arguments[Name], mission: Mission, plan: SpacePlan) => void;
};

/** The numbers that the vocabulary's SetInvulnerability takes. */
const [VULNERABLE, INVULNERABLE] = [0, 2];

/** A sortie file's commands. Those that the original has too only call the vocabulary's. */
const COMMANDS: Commands = {
  CreateFlightGroup: (flight, mission, plan) =>
    callCommand(mission, 'CreateFlightGroup', groupOf(mission, plan, flight)),

  /** The original's command of this name is our RemoveFlightGroup. */
  DestroyFlightGroup(flight, mission) {
    for (const ship of shipsOf(mission.world, flight)) {
      // Once a pilot's ending is settled, it is too late to take their ship.
      const settled = ship.crew.seat !== null && mission.seats[ship.crew.seat].outcome !== null;
      if (!isActive(ship) || settled) continue;
      ship.defences.armour.fill(0);
      ship.defences.lastAttacker = null;
      doom(mission.world, ship, 0);
    }
    // The commands that follow must find these ships out of the fight.
    answerIncidents(mission);
  },

  RemoveFlightGroup: (flight, mission, plan) =>
    callCommand(mission, 'DestroyFlightGroup', groupOf(mission, plan, flight)),

  DestroyComponent({ flight, component }, mission) {
    const { world } = mission;
    for (const ship of shipsOf(world, flight).filter(isActive)) {
      for (const number of componentsOfKind(world, ship, component)) destroyComponent(world, ship, number);
      if (ship.status.doomed) ship.defences.lastAttacker = null;
    }
    answerIncidents(mission);
  },

  SetAI: ({ flight, order }, { world }) => giveOrder(world, computerShips(world, flight), order),

  SetInvulnerability: ({ flight, on }, mission) =>
    callCommand(mission, 'SetInvulnerability', piecesOf(mission, flight), on ? INVULNERABLE : VULNERABLE),

  SetTargetable: ({ flight, on }, mission) =>
    callCommand(mission, 'SetTargetable', piecesOf(mission, flight), on),

  SetRescueProbabilities: (odds, mission) => callCommand(mission, 'SetRescueProbabilities', ...odds),

  SetBackupAvailable(available, { state }) {
    state.variables[Variable.backupAvailable] = Number(available);
  },

  DisableEject: (disabled, mission) =>
    callCommand(mission, 'DisableEject', piecesOf(mission, PLAYER_FLIGHT), disabled),

  SetObjective(states, mission) {
    for (const [objective, state] of Object.entries(states)) setObjective(mission, objective, state);
  },

  SetWaypoint(waypoint, { seats }) {
    for (const seat of seats) seat.waypoint = waypoint;
  },

  /** From the warning to eject onward, a seat's radio is Moose's, unless its fate is played. */
  Say(line, mission) {
    for (const seat of mission.seats) if (isInPlay(mission, seat)) say(mission, seat, line);
  },

  Hint(hint, { seats }) {
    for (const seat of seats) seat.hint = hint;
  },

  StartLaunch: (flight, { world }) => shipsOf(world, flight).forEach(startLaunch),

  JumpOut({ flight, to }, mission) {
    const { world } = mission;
    const destination = to ? destinationOf(world, to) : null;
    if (flight === PLAYER_FLIGHT) jumpWing(mission, destination);
    else jumpOut(world, shipsOf(world, flight).filter(isActive), destination);
  },

  ReadyJump: (to, mission) => readyJump(mission, to && destinationOf(mission.world, to)),

  Dock({ flight, at, port }, { world }) {
    const host = leaderOf(world, at);
    for (const [place, ship] of shipsOf(world, flight).filter(isActive).entries()) {
      if (host) dockAt(world, ship, host, port === undefined ? undefined : port + place);
    }
  },

  Land({ flight, on }, { world }) {
    const carrier = leaderOf(world, on);
    for (const [gate, ship] of computerShips(world, flight).entries()) {
      if (carrier && carrier !== ship) pushOrderNext(world, ship, land(carrier, gate));
    }
  },

  ClearToLand(clearance, mission) {
    if (clearance) mission.state.carrier = leaderOf(mission.world, clearance.on)?.id ?? null;
    clearToLand(mission, clearance?.outcome ?? null);
  },

  EndMission(verdict, mission) {
    for (const seat of mission.seats) giveVerdict(mission, seat, verdict);
  },
};

/** A command is a mapping with one key. */
export function runCommand(mission: Mission, plan: SpacePlan, command: Command): void {
  const [name] = Object.keys(command) as (keyof Arguments)[];
  runNamed(name, command as Arguments, mission, plan);
}

function runNamed<Name extends keyof Arguments>(
  name: Name,
  command: Arguments,
  mission: Mission,
  plan: SpacePlan,
): void {
  COMMANDS[name](command[name], mission, plan);
}

function piecesOf({ world }: Mission, flight: string): Piece[] {
  return shipsOf(world, flight).map((object) => ({ object, component: null }));
}

function groupOf(mission: Mission, plan: SpacePlan, name: string): Group {
  return { name, pieces: piecesOf(mission, name), create: () => createFlight(mission.world, plan, name) };
}

/** A seat's ship takes no orders from the sortie. */
function computerShips(world: World, flight: string): SpaceObject[] {
  return shipsOf(world, flight).filter(({ crew }) => crew.seat === null);
}

function destinationOf(world: World, plan: DestinationPlan): Stance {
  return { position: originOf(world, plan), orientation: lookAlong(mat3(), fromTriple(plan.facing)) };
}
