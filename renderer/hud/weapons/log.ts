import type { GameEvent } from '../../../sim/events.ts';
import { isPodId } from '../../../sim/surface/types.ts';
import { FadingLines } from '../fading-lines.ts';
import type { Instrument } from '../instrument.ts';

const MOST_LINES = 5;
const WIDTH = 380;
const LINE_HEIGHT = 18;
const REFUSALS = { hidden: 'You cannot see that tile', 'out-of-range': 'That tile is out of range' };

function lineFor(event: GameEvent): string | undefined {
  switch (event.event) {
    case 'message':
      return event.text;
    case 'scripts-reloaded':
      return 'Weapon scripts reloaded';
    case 'target-refused':
      return isPodId(event.actor) ? REFUSALS[event.reason] : undefined;
    case 'unit-destroyed':
      return `${event.side === 'enemy' ? 'Enemy' : 'Friendly'} ${event.kind} destroyed`;
    default:
      return undefined;
  }
}

/** What scripts say. */
export function createWeaponLog(): Instrument {
  const notices = new FadingLines(MOST_LINES);
  return {
    present(event) {
      const line = lineFor(event);
      if (line !== undefined) notices.add(line, event.tick);
    },
    draw(pen, frame) {
      const { left, centreY } = pen.layout;
      const { palette } = pen;
      notices.each(frame.tick, (text, alpha, row) => {
        const style = { colour: row === 0 ? palette.bright : palette.ink, shadow: true, maxWidth: WIDTH };
        pen.faded(alpha, () => {
          const y = centreY + (row + 1) * LINE_HEIGHT;
          pen.box(
            left,
            y - LINE_HEIGHT / 2,
            Math.min(pen.measure(text), WIDTH) + 16,
            LINE_HEIGHT,
            palette.glass,
          );
          pen.text(text, left + 8, y, style);
        });
      });
    },
  };
}
