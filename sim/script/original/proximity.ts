/** The three conditions that the script finds out for itself, by looking for ships nearby once a second. */
import type { ConditionName } from '../../world/announcements.ts';
import { CONDITIONS } from './catalogue.ts';
import { postEvent } from './events.ts';
import type { Machine } from './machine-types.ts';
import { MARKER_TYPES } from './types.ts';

const CLOSE_RADII = 20;
const REACHED_DISTANCE = 4000;
/** In the order in which the original looks. */
const WATCHED = ['CloseProximity', 'Proximity', 'ShipReached'] as const satisfies ConditionName[];

export function lookForShips(machine: Machine): void {
  const { program, state, host } = machine;
  const { ships, triggers } = program.mission;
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
    const looked = new Set<number>();
    for (const [index, { subject, condition, operands }] of triggers.entries()) {
      if (subject?.kind !== 'ship' || CONDITIONS[condition].name !== name || !state.triggers[index].watching)
        continue;
      // Each Proximity trigger looks as far as it says, and what it sees fires any of the ship's Proximity triggers.
      if (name === 'Proximity') {
        if (typeof operands[1] === 'number') look(name, subject.index, operands[1]);
      } else if (!looked.has(subject.index)) look(name, subject.index, CLOSE_RADII);
      looked.add(subject.index);
    }
  }
}
