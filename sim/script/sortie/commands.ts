import { destroyComponent, doom } from '../../combat/damage.ts';
import { lookAlong, mat3 } from '../../math/matrix.ts';
import { fromTriple, toTriple } from '../../math/vector.ts';
import { leaderOf } from '../../mission/arrivals.ts';
import { jumpWing, readyJump } from '../../mission/jumping.ts';
import { clearToLand } from '../../mission/landing.ts';
import type { Mission } from '../../mission/mission.ts';
import { flyingShip, giveVerdict, isOnMoon, listeners, say, setObjective } from '../../mission/mission.ts';
import type { MissionSeat } from '../../mission/mission-state.ts';
import { originOf } from '../../mission/placing.ts';
import { PLAYER_FLIGHT } from '../../mission/schema/names.ts';
import type { DestinationPlan } from '../../mission/schema/passages.ts';
import type { Commands, Step } from '../../mission/schema/steps.ts';
import { TWO_FORMS } from '../../mission/schema/steps.ts';
import type { VariableValue } from '../../mission/schema/variables.ts';
import { answerIncidents } from '../../mission/step.ts';
import { Variable } from '../../mission/variables.ts';
import { dockAt } from '../../orders/dock.ts';
import { jumpOut } from '../../orders/jump-out.ts';
import { land } from '../../orders/land.ts';
import { startLaunch } from '../../orders/launch.ts';
import { pushOrderNext } from '../../orders/stack.ts';
import type { Stance } from '../../world/body.ts';
import { componentsOfKind } from '../../world/components.ts';
import { shipsOf } from '../../world/flights.ts';
import { isMarker } from '../../world/marker.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import type { World } from '../../world/world.ts';
import { callCommand } from '../vocabulary/table.ts';
import { GROUND_STEPS } from './ground.ts';
import { orderGiver } from './orders.ts';
import { groupOf } from './original-commands.ts';
import type { Running } from './state.ts';
import { progressOf, stopTrigger } from './state.ts';
import { piecesOf } from './targets.ts';
import { callOffWaves, sendWave } from './waves.ts';

type CommandTable = { [Name in keyof Commands]: (argument: Commands[Name], running: Running) => void };

/** The numbers that the vocabulary's SetInvulnerability takes. */
const [VULNERABLE, INVULNERABLE] = [0, 2];

/** A sortie file's commands. Those that the original has too only call the vocabulary's. */
const COMMANDS: CommandTable = {
  CreateFlightGroup: (flight, running) =>
    callCommand(running.mission, 'CreateFlightGroup', groupOf(running, flight)),

  SendWave: (flight, running) => sendWave(running, flight),

  /** The original's command of this name is our RemoveFlightGroup. */
  DestroyFlightGroup(flight, { mission }) {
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

  RemoveFlightGroup(flight, running) {
    callOffWaves(running, flight);
    callCommand(running.mission, 'DestroyFlightGroup', groupOf(running, flight));
  },

  DestroyComponent({ flight, component }, { mission }) {
    const { world } = mission;
    for (const ship of shipsOf(world, flight).filter(isActive)) {
      for (const number of componentsOfKind(world, ship, component)) destroyComponent(world, ship, number);
      if (ship.status.doomed) ship.defences.lastAttacker = null;
    }
    answerIncidents(mission);
  },

  Repair(flight, { mission }) {
    for (const ship of piecesOf(mission.world, flight)) callCommand(mission, 'ReplenishWeapons', ship);
  },

  SetAI: ({ flight, order }, { mission }) => orderGiver(mission)(computerShips(mission.world, flight), order),

  /** The original's command also settles who always ejects, and this one leaves that to the flight. */
  SetInvulnerability({ flight, on }, { mission }) {
    const ejecting = shipsOf(mission.world, flight).filter(({ crew }) => crew.alwaysEjects);
    callCommand(
      mission,
      'SetInvulnerability',
      piecesOf(mission.world, flight),
      on ? INVULNERABLE : VULNERABLE,
    );
    for (const { crew } of ejecting) crew.alwaysEjects = true;
  },

  SetTargetable: ({ flight, on }, { mission }) =>
    callCommand(mission, 'SetTargetable', piecesOf(mission.world, flight), on),

  SetRescueProbabilities: (odds, { mission }) => callCommand(mission, 'SetRescueProbabilities', ...odds),

  SetBackupAvailable(available, { mission: { state } }) {
    state.variables[Variable.backupAvailable] = Number(available);
  },

  DisableEject: (disabled, { mission }) =>
    callCommand(mission, 'DisableEject', piecesOf(mission.world, PLAYER_FLIGHT), disabled),

  SetObjective(states, { mission }) {
    for (const [objective, state] of Object.entries(states)) setObjective(mission, objective, state);
  },

  /** A waypoint on a marker stays where it is, which lets the autopilot fly there. */
  SetWaypoint(waypoint, { mission: { seats, world } }) {
    const marker = typeof waypoint?.at === 'string' ? shipsOf(world, waypoint.at).find(isMarker) : undefined;
    for (const seat of seats)
      seat.waypoint = waypoint && { ...waypoint, at: marker ? toTriple(marker.body.position) : waypoint.at };
  },

  Say(line, { mission }) {
    for (const seat of listeners(mission)) say(mission, seat, line);
  },

  Hint(hint, { mission }) {
    for (const seat of mission.seats) seat.hint = hint;
  },

  Set(values, { mission }) {
    for (const [name, value] of Object.entries(values)) setVariable(mission, name, value);
  },

  Add(amounts, { mission }) {
    for (const [name, amount] of Object.entries(amounts))
      setVariable(mission, name, Number(mission.state.sortieVariables[name]) + amount);
  },

  Roll(choices, { mission }) {
    for (const [name, values] of Object.entries(choices))
      setVariable(mission, name, mission.world.random.pick(values));
  },

  Stop(names, running) {
    for (const name of names) stopTrigger(running, progressOf(running, name));
  },

  /** There is no use in going back to a moment when the sortie was already over, or the ship lost. */
  Checkpoint(label, { mission }) {
    const isSound = (seat: MissionSeat): boolean =>
      isOnMoon(seat) || flyingShip(mission, seat)?.status.doomed === false;
    if (!mission.seats.some((seat) => !seat.outcome && isSound(seat))) return;
    mission.state.checkpoint = label;
    mission.emit({ event: 'checkpoint', label });
  },

  StartLaunch: (flight, { mission: { world } }) => shipsOf(world, flight).forEach(startLaunch),

  JumpOut({ flight, to }, { mission }) {
    const { world } = mission;
    const destination = to ? destinationOf(world, to) : null;
    if (flight === PLAYER_FLIGHT) jumpWing(mission, destination);
    else jumpOut(world, shipsOf(world, flight).filter(isActive), destination);
  },

  ReadyJump: (to, { mission }) => readyJump(mission, to && destinationOf(mission.world, to)),

  Dock({ flight, at, port }, { mission: { world } }) {
    const host = leaderOf(world, at);
    for (const [place, ship] of shipsOf(world, flight).filter(isActive).entries()) {
      if (host) dockAt(world, ship, host, port === undefined ? undefined : port + place);
    }
  },

  Land({ flight, on }, { mission: { world } }) {
    const carrier = leaderOf(world, on);
    for (const [gate, ship] of computerShips(world, flight).entries()) {
      if (carrier && carrier !== ship) pushOrderNext(world, ship, land(carrier, gate));
    }
  },

  ClearToLand(clearance, { mission }) {
    if (clearance) mission.state.carrier = leaderOf(mission.world, clearance.on)?.id ?? null;
    clearToLand(mission, clearance?.outcome ?? null);
  },

  ...GROUND_STEPS,

  EndMission(verdict, { mission }) {
    for (const seat of mission.seats) giveVerdict(mission, seat, verdict);
  },
};

export function isOwnCommand(name: string, argument: unknown): name is keyof Commands {
  return name in COMMANDS && !(Array.isArray(argument) && TWO_FORMS.some((each) => each === name));
}

export function runOwnCommand<Name extends keyof Commands>(running: Running, name: Name, step: Step): void {
  COMMANDS[name]((step as Commands)[name], running);
}

function setVariable(
  { state: { sortieVariables }, emit }: Mission,
  name: string,
  value: VariableValue,
): void {
  if (sortieVariables[name] === value) return;
  sortieVariables[name] = value;
  emit({ event: 'variable', name, value });
}

/** A seat's ship takes no orders from the sortie. */
function computerShips(world: World, flight: string): SpaceObject[] {
  return shipsOf(world, flight).filter(({ crew }) => crew.seat === null);
}

function destinationOf(world: World, plan: DestinationPlan): Stance {
  return { position: originOf(world, plan), orientation: lookAlong(mat3(), fromTriple(plan.facing)) };
}
