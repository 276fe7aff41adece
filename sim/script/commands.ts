import { doom } from '../combat/damage.ts';
import { lookAlong, mat3 } from '../math/matrix.ts';
import { fromTriple } from '../math/vector.ts';
import { leaderOf } from '../mission/arrivals.ts';
import { giveOrder } from '../mission/flight-orders.ts';
import { jumpWing, readyJump } from '../mission/jumping.ts';
import { clearToLand } from '../mission/landing.ts';
import type { Mission } from '../mission/mission.ts';
import { closeSeat, flyingShip, say, setObjective } from '../mission/mission.ts';
import { createFlight, originOf } from '../mission/placing.ts';
import { PLAYER_FLIGHT } from '../mission/schema/flights.ts';
import type { DestinationPlan } from '../mission/schema/passages.ts';
import type { SpacePlan } from '../mission/schema/space.ts';
import type { Command } from '../mission/schema/triggers.ts';
import { answerIncidents } from '../mission/step.ts';
import { dockAt } from '../orders/dock.ts';
import { jumpOut } from '../orders/jump-out.ts';
import { land } from '../orders/land.ts';
import { startLaunch } from '../orders/launch.ts';
import { retire } from '../orders/retire.ts';
import { pushOrderNext } from '../orders/stack.ts';
import type { Stance } from '../world/body.ts';
import { shipsOf } from '../world/flights.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { World } from '../world/world.ts';

type Arguments = Required<Command>;
type Commands = {
  [Name in keyof Arguments]: (argument: Arguments[Name], mission: Mission, plan: SpacePlan) => void;
};

const COMMANDS: Commands = {
  CreateFlightGroup: (flight, { world }, plan) => createFlight(world, plan, flight),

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

  RemoveFlightGroup(flight, { world }) {
    for (const ship of computerShips(world, flight)) retire(world, ship);
  },

  SetAI: ({ flight, order }, { world }) => giveOrder(world, computerShips(world, flight), order),

  SetInvulnerability({ flight, on }, { world }) {
    for (const ship of shipsOf(world, flight).filter(isActive))
      ship.defences.invulnerability = on ? 'full' : 'none';
  },

  SetTargetable({ flight, on }, { world }) {
    for (const { status } of shipsOf(world, flight)) status.targetable = on;
  },

  SetRescueProbabilities(odds, { setup, state }) {
    if (!setup.odds) state.odds = [...odds];
  },

  DisableEject(disabled, { world }) {
    for (const { crew } of shipsOf(world, PLAYER_FLIGHT)) crew.ejectDisabled = disabled;
  },

  SetObjective(states, mission) {
    for (const [objective, state] of Object.entries(states)) setObjective(mission, objective, state);
  },

  SetWaypoint(waypoint, { seats }) {
    for (const seat of seats) seat.waypoint = waypoint;
  },

  /** From the warning to eject onward, a seat's radio is Moose's. */
  Say(line, mission) {
    for (const seat of mission.seats) if (flyingShip(mission, seat)) say(mission, seat, line);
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

  /** For a pilot whose ship is lost, their fate is the ending. */
  EndMission(outcome, mission) {
    for (const seat of mission.seats) {
      const ship = flyingShip(mission, seat);
      if (seat.outcome || !ship) continue;
      ship.defences.invulnerability = 'full';
      closeSeat(mission, seat, outcome);
    }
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

/** A seat's ship takes no orders from the sortie, and is never simply removed. */
function computerShips(world: World, flight: string): SpaceObject[] {
  return shipsOf(world, flight).filter(({ crew }) => crew.seat === null);
}

function destinationOf(world: World, plan: DestinationPlan): Stance {
  return { position: originOf(world, plan), orientation: lookAlong(mat3(), fromTriple(plan.facing)) };
}
