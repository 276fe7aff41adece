/** The three conditions that the script finds out for itself, by looking for ships nearby once a second. */

import { CONDITIONS } from '../../mission/catalogue.ts';
import type { ConditionName } from '../../world/announcements.ts';
import { postEvent, triggersOf } from './events.ts';
import type { ScriptMachine } from './machine-types.ts';
import { MARKER_TYPES } from './types.ts';

const CLOSE_RADII = 20;
const REACHED_DISTANCE = 4000;
/** In the order in which the original looks. */
const WATCHED = ['CloseProximity', 'Proximity', 'ShipReached'] as const satisfies ConditionName[];

/** So that no one tick measures every pair of a large mission. */
const SHIPS_A_TURN = 32;

/** @param turn The tick's place in its second. The mission's first ships look on turn 0, the next on turn 1, and so on. */
export function lookForShips(machine: ScriptMachine, turn: number): void {
  const { program, state, host } = machine;
  const { ships, triggers } = program.mission;
  const lookers = ships
    .slice(turn * SHIPS_A_TURN, (turn + 1) * SHIPS_A_TURN)
    .map((_, place) => turn * SHIPS_A_TURN + place);
  if (lookers.length === 0) return;
  const spheres = ships.map((_, index) => (state.losses[index].ship ? null : host.sphereOf(index)));

  const look = (condition: (typeof WATCHED)[number], index: number, radii: number): void => {
    const own = spheres[index];
    if (!own) return;
    const isPoint =
      ships[index].type === MARKER_TYPES.waypoint || ships[index].type === MARKER_TYPES.navPoint;
    if (condition === 'ShipReached' && !isPoint) return;
    const reach = condition === 'ShipReached' ? REACHED_DISTANCE : radii * own.radius;
    for (let other = 0; other < spheres.length; other++) {
      const centre = spheres[other]?.centre;
      if (!centre || other === index) continue;
      const x = centre.x - own.centre.x;
      const y = centre.y - own.centre.y;
      const z = centre.z - own.centre.z;
      const squared = x * x + y * y + z * z;
      if (squared <= reach * reach)
        postEvent(machine, { condition, ship: { index }, other, distance: Math.sqrt(squared) / own.radius });
    }
  };

  for (const name of WATCHED) {
    for (const index of lookers) {
      const watching = triggersOf(machine, { kind: 'ship', index }).filter(
        (trigger) =>
          CONDITIONS[triggers[trigger].condition].name === name && state.triggers[trigger].watching,
      );
      // Each Proximity trigger looks as far as it says, and what it sees fires any of the ship's Proximity triggers.
      if (name === 'Proximity') {
        for (const radii of watching.map((trigger) => triggers[trigger].operands[1]))
          if (typeof radii === 'number') look(name, index, radii);
      } else if (watching.length > 0) look(name, index, CLOSE_RADII);
    }
  }
}
