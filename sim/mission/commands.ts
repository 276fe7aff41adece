import { explode } from '../orders/explode.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { giveOrder } from './flight-orders.ts';
import type { Command } from './schema/triggers.ts';
import type { Space } from './space.ts';

type Arguments = Required<Command>;
type Commands = { [Name in keyof Arguments]: (argument: Arguments[Name], space: Space) => void };

const COMMANDS: Commands = {
  CreateFlightGroup: (flight, { flights }) => flights.create(flight),

  DestroyFlightGroup(flight, space) {
    // Once the ending is settled, it is too late to take the player's ship.
    const ships = space.mission.outcome ? others(flight, space) : space.flights.shipsOf(flight);
    for (const ship of ships) if (ship.active) wreck(ship, space);
  },

  RemoveFlightGroup(flight, space) {
    for (const ship of others(flight, space)) space.world.retire(ship);
  },

  SetAI: ({ flight, order }, space) => giveOrder(space, others(flight, space), order),

  SetInvulnerability({ flight, on }, { flights }) {
    for (const ship of flights.shipsOf(flight)) if (ship.active) ship.invulnerability = on ? 'full' : 'none';
  },

  SetTargetable({ flight, on }, { flights }) {
    for (const ship of flights.shipsOf(flight)) ship.targetable = on;
  },

  SetRescueProbabilities(odds, space) {
    if (!space.setup.odds) space.ejection.odds = odds;
  },

  DisableEject(disabled, { player }) {
    player.ejectDisabled = disabled;
  },

  SetObjective(states, { mission }) {
    for (const [objective, state] of Object.entries(states)) mission.objectives.set(objective, state);
  },

  SetWaypoint(waypoint, { mission }) {
    mission.waypoint = waypoint;
  },

  /** From the warning to eject onward, the radio is Moose's. */
  Say(line, { mission, player }) {
    if (player.active) mission.say(line);
  },

  Hint(hint, { mission }) {
    mission.hint = hint;
  },

  /** Once the player's ship is lost, the pilot's fate is the ending. */
  EndMission(outcome, { mission, player }) {
    if (mission.outcome || !player.active) return;
    player.invulnerability = 'full';
    mission.close(outcome);
  },
};

/** A command is a mapping with one key. */
export function run(command: Command, space: Space): void {
  const [name] = Object.keys(command) as (keyof Arguments)[];
  runNamed(name, command as Arguments, space);
}

function runNamed<Name extends keyof Arguments>(name: Name, command: Arguments, space: Space): void {
  COMMANDS[name](command[name], space);
}

/** The player's ship takes no orders from the sortie, and is never simply removed. */
function others(flight: string, { flights }: Space): SpaceObject[] {
  return flights.shipsOf(flight).filter((ship) => !ship.isPlayer);
}

function wreck(ship: SpaceObject, { ejection }: Space): void {
  ship.armour.fill(0);
  ship.lastAttacker = null;
  ship.doomed = ejection.armourGone(ship, 0);
  if (!ship.doomed) explode(ship);
}
