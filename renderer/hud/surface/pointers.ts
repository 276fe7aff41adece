import { set, vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import { groundDistance, PAD_CENTRE, wrappedDelta } from '../../../sim/surface/types.ts';
import type { Frame } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';
import { type Projected, project } from '../projection.ts';
import { gaugePatches } from './gauges.ts';
import { enemiesToClear } from './goals.ts';
import { nearestClearPatch, type Patch } from './patch.ts';
import { drawPlate, platePatch } from './plate.ts';
import { statusPatch } from './status.ts';

/** Arrows to what is out of view stand on a ring of this share of the window's height. */
const ARROW_RING = 0.33;
const ARROW_SIZE = 15;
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

/** Draws one frame's pointers, and keeps each label off the gauges, the arrows and the labels before it. */
class PointerPainter {
  private readonly taken: Patch[];

  constructor(private readonly pen: Pen) {
    this.taken = [...gaugePatches(pen.layout), statusPatch(pen.layout)];
  }

  tag({ x, y }: Projected, text: string, colour: string): void {
    this.pen.arrow(x, y, Math.PI / 2, 9, colour);
    this.label(text, x, y - 18, colour);
  }

  /** `turn` is how far to the right of the pod's nose the thing lies, in radians. */
  arrow(turn: number, text: string, colour: string): void {
    const { pen } = this;
    const { centreX, centreY, height } = pen.layout;
    const at = (beyondRing: number): [number, number] => [
      centreX + Math.sin(turn) * (height * ARROW_RING + beyondRing) * 1.25,
      centreY - Math.cos(turn) * (height * ARROW_RING + beyondRing),
    ];
    pen.arrow(...at(3), turn - Math.PI / 2, 21, pen.palette.shadow);
    pen.arrow(...at(0), turn - Math.PI / 2, ARROW_SIZE, colour);
    const [x, y] = at(-ARROW_SIZE / 2);
    this.taken.push({ x, y, halfWidth: ARROW_SIZE, halfHeight: ARROW_SIZE });
    this.label(text, ...at(-36), colour);
  }

  private label(text: string, x: number, y: number, colour: string): void {
    const words = text.toUpperCase();
    const style = { colour, align: 'center', bold: true } as const;
    const patch = nearestClearPatch(platePatch(this.pen, words, x, y, style), this.taken);
    this.taken.push(patch);
    drawPlate(this.pen, words, patch.x, patch.y, style);
  }
}

/** The way to the pad, to the sortie's goal and to the next enemy to clear, and the teams and crates that are near. */
export function createPointers(): Instrument {
  return {
    draw(pen, frame) {
      const { surface } = frame.current;
      if (!surface?.pod.alive || surface.armoury?.aim) return;
      const { palette } = pen;
      const { goal } = surface;
      const painter = new PointerPainter(pen);
      const [podX, , podZ] = surface.pod.position;
      const away = (x: number, z: number): number => groundDistance(podX, podZ, x, z);
      const pointTo = (x: number, z: number, name: string, colour: string): void => {
        const text = `${name} ${Math.round(away(x, z))}`;
        const seen = locate(pen, frame, x, z, 1);
        const turn = Math.atan2(wrappedDelta(podX, x), wrappedDelta(podZ, z)) - surface.pod.heading;
        if (seen.onScreen) painter.tag(seen, text, colour);
        else painter.arrow(turn, text, colour);
      };
      for (const { tile, label } of surface.armoury?.crates ?? []) {
        const [x, z] = [tile[0] + 0.5, tile[1] + 0.5];
        const seen = locate(pen, frame, x, z, 0.7);
        if (surface.downed && seen.onScreen && away(x, z) < CRATE_RANGE)
          painter.tag(seen, label, palette.bright);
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
