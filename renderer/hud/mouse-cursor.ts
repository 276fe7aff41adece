import type { Instrument } from './instrument.ts';

/** How far from the middle the cursor stands at the stick's full throw. */
const THROW = 120;
const RADIUS = 6;

/** Mouse flight's stick: a ring on a tether from the middle of the view. */
export function createMouseCursor(): Instrument {
  return {
    draw(pen, { mouseStick }) {
      if (!mouseStick) return;
      const { centreX, centreY } = pen.layout;
      const x = centreX + mouseStick.x * THROW;
      const y = centreY + mouseStick.y * THROW;
      pen.line([centreX, centreY, x, y], pen.palette.faint, 1.5);
      pen.ring(x, y, RADIUS, pen.palette.ink, 1.5);
    },
  };
}
