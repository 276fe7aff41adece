import { mat3, rotate } from '../../../sim/math/matrix.ts';
import { add, distance, fromTriple, mix, vec3 } from '../../../sim/math/vector.ts';
import type { Instrument } from '../instrument.ts';
import { project } from '../projection.ts';
import { rangeText } from './contacts.ts';

/** Four square hoops about the escort point's nose, in units from it. */
const HOOPS_AHEAD = [-960, -320, 320, 960];
/** One corner of a hoop. The middle of each side is left open. */
const CORNER = [
  [160, 640],
  [320, 640],
  [640, 320],
  [640, 160],
];
/** A pulse runs along the hoops, the way to fly. */
const PULSE_TICKS = 300;
const NAMED_BEYOND = 5000;

const orientation = mat3();
const centre = vec3();

/** The frame that a mission asks the player to fly in. */
export function createEscortFrame(): Instrument {
  return {
    draw(pen, { previous, current, blend, tick, viewpoint }) {
      const point = current.mission.escortPoint;
      if (!point) return;
      mix(
        centre,
        fromTriple((previous.mission.escortPoint ?? point).position),
        fromTriple(point.position),
        blend,
      );
      orientation.set(point.orientation);
      const { goal } = pen.palette;
      const litHoop = Math.floor(((tick % PULSE_TICKS) / PULSE_TICKS) * HOOPS_AHEAD.length);
      for (const [hoop, ahead] of HOOPS_AHEAD.entries()) {
        for (const [right, down] of [
          [1, 1],
          [1, -1],
          [-1, 1],
          [-1, -1],
        ]) {
          const seen = CORNER.map(([x, y]) => {
            const place = rotate(vec3(), orientation, vec3(x * right, y * down, ahead));
            return project(pen.layout, viewpoint, add(place, place, centre));
          });
          if (seen.some(({ scale }) => scale <= 0)) continue;
          pen.faded(hoop === litHoop ? 1 : 0.5, () =>
            pen.line(
              seen.flatMap(({ x, y }) => [x, y]),
              goal,
              1.75,
            ),
          );
        }
      }
      const range = distance(centre, viewpoint.position);
      const { x, y, scale, onScreen } = project(pen.layout, viewpoint, centre);
      if (!onScreen || range < NAMED_BEYOND) return;
      const style = { align: 'center', size: 12, colour: goal, shadow: true } as const;
      pen.text(`Escort point  ${rangeText(range)}`, x, y - CORNER[0][1] * scale - 20, style);
    },
  };
}
