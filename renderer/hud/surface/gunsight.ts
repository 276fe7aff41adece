import { lerp } from '../../../sim/math/scalar.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { wrappedDelta } from '../../../sim/surface/types.ts';
import type { Instrument } from '../instrument.ts';
import { project } from '../projection.ts';

/** The bullet's end moves in steps, so the mark follows it with this lag. */
const LAG_TICKS = 8;
const REACH = { idle: 7, scoring: 12 };

/** Marks where the nose gun's bullets would end, and lights up when that is on something worth shooting. */
export function createGunsight(): Instrument {
  let shown: { x: number; y: number } | null = null;
  return {
    draw(pen, { current: { surface }, viewpoint, elapsedTicks }) {
      if (!surface?.pod.alive || surface.pod.grounded || surface.downed?.chute || surface.armoury?.aim) {
        shown = null;
        return;
      }
      const { end, scores } = surface.gunsight;
      const eye = viewpoint.position;
      const place = vec3(eye.x + wrappedDelta(eye.x, end[0]), end[1], eye.z + wrappedDelta(eye.z, end[2]));
      const { x, y, onScreen } = project(pen.layout, viewpoint, place);
      const share = 1 - Math.exp(-elapsedTicks / LAG_TICKS);
      shown = onScreen ? { x: lerp(shown?.x ?? x, x, share), y: lerp(shown?.y ?? y, y, share) } : null;
      if (!shown) return;
      const colour = scores ? pen.palette.goal : pen.palette.bright;
      pen.brackets(shown.x, shown.y, scores ? REACH.scoring : REACH.idle, colour, scores ? 2.5 : 1.25);
    },
  };
}
