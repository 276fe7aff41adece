import { set, vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import { groundDistance, PAD_CENTRE, wrappedDelta } from '../../../sim/surface/types.ts';
import type { Frame } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';
import { type Projected, project } from '../projection.ts';
import { enemiesToClear } from './goals.ts';
import { drawPlate } from './plate.ts';

/** Arrows to what is out of view stand on a ring of this share of the window's height. */
const ARROW_RING = 0.33;
/** In tiles. */
const OVER_THE_PAD = 5;
const UNIT_RANGE = 30;
const CRATE_RANGE = 22;

const point = vec3();

function locate(pen: Pen, { viewpoint }: Frame, x: number, z: number, lift: number): Projected {
  const eye = viewpoint.position;
  set(point, eye.x + wrappedDelta(eye.x, x), groundAltitude(x, z) - lift, eye.z + wrappedDelta(eye.z, z));
  return project(pen.layout, viewpoint, point);
}

function drawTag(pen: Pen, { x, y }: Projected, text: string, colour: string): void {
  pen.arrow(x, y, Math.PI / 2, 9, colour);
  drawPlate(pen, text.toUpperCase(), x, y - 18, { colour, align: 'center', bold: true });
}

/** `turn` is how far to the right of the pod's nose the thing lies, in radians. */
function drawArrow(pen: Pen, turn: number, text: string, colour: string): void {
  const { centreX, centreY, height } = pen.layout;
  const at = (reach: number): [number, number] => [
    centreX + Math.sin(turn) * reach * 1.25,
    centreY - Math.cos(turn) * reach,
  ];
  pen.arrow(...at(height * ARROW_RING + 3), turn - Math.PI / 2, 21, pen.palette.shadow);
  pen.arrow(...at(height * ARROW_RING), turn - Math.PI / 2, 15, colour);
  drawPlate(pen, text.toUpperCase(), ...at(height * ARROW_RING - 36), {
    colour,
    align: 'center',
    bold: true,
  });
}

/** The way to the pad, to the sortie's goal and to the next enemy to clear, and the teams and crates that are near. */
export function createPointers(): Instrument {
  return {
    draw(pen, frame) {
      const { surface } = frame.current;
      if (!surface?.pod.alive || surface.armoury?.aim) return;
      const { palette } = pen;
      const { goal } = surface;
      const [podX, , podZ] = surface.pod.position;
      const away = (x: number, z: number): number => groundDistance(podX, podZ, x, z);
      const pointTo = (x: number, z: number, name: string, colour: string): void => {
        const text = `${name} ${Math.round(away(x, z))}`;
        const seen = locate(pen, frame, x, z, 1);
        const turn = Math.atan2(wrappedDelta(podX, x), wrappedDelta(podZ, z)) - surface.pod.heading;
        if (seen.onScreen) drawTag(pen, seen, text, colour);
        else drawArrow(pen, turn, text, colour);
      };
      for (const { tile, label } of surface.armoury?.crates ?? []) {
        const [x, z] = [tile[0] + 0.5, tile[1] + 0.5];
        const seen = locate(pen, frame, x, z, 0.7);
        if (surface.downed && seen.onScreen && away(x, z) < CRATE_RANGE)
          drawTag(pen, seen, label, palette.bright);
      }
      const named = new Set<string>();
      const [next] = pen.settings.original ? [] : enemiesToClear(surface);
      if (next) {
        named.add(next.team);
        pointTo(next.x, next.y, goal?.teams ? goal.label : 'Nearest enemy', palette.hostile);
      }
      for (const { x, y, team, side, seen, underground } of surface.teams?.units ?? []) {
        if (!seen || underground || named.has(team) || away(x, y) > UNIT_RANGE) continue;
        named.add(team);
        pointTo(x, y, team, side === 'friend' ? palette.friendly : palette.hostile);
      }
      if (away(PAD_CENTRE, PAD_CENTRE) > OVER_THE_PAD)
        pointTo(PAD_CENTRE, PAD_CENTRE, 'Pad', goal ? palette.ink : palette.goal);
      if (goal?.site) pointTo(goal.site.at[0] + 0.5, goal.site.at[1] + 0.5, goal.label, palette.goal);
    },
  };
}
