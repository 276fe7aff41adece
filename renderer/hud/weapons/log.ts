import type { GameEvent } from '../../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import { isPodId } from '../../../sim/surface/types.ts';
import { FadingLines } from '../fading-lines.ts';
import type { Instrument } from '../instrument.ts';

const MOST_LINES = 5;
const WIDTH = 380;
const LINE_HEIGHT = 18;
/** Long enough to find the line in an editor. */
const MISTAKE_TICKS = 20 * TICKS_PER_SECOND;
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

/** What scripts say, and above it the last mistake found in one. */
export function createWeaponLog(): Instrument {
  const notices = new FadingLines(MOST_LINES);
  let mistake: { text: string; isError: boolean; until: number } | null = null;
  return {
    present(event) {
      const line = lineFor(event);
      if (line !== undefined) notices.add(line, event.tick);
      if (event.event === 'scripts-reloaded') mistake = null;
      if (event.event !== 'script-error' && event.event !== 'script-warning') return;
      mistake = {
        text: event.text,
        isError: event.event === 'script-error',
        until: event.tick + MISTAKE_TICKS,
      };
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
      if (!mistake || frame.tick > mistake.until) return;
      const colour = mistake.isError ? palette.danger : palette.caution;
      const lines = pen.wrap(mistake.text, WIDTH - 16);
      const top = centreY - (lines.length + 2) * LINE_HEIGHT;
      pen.panel(left, top, WIDTH, (lines.length + 1) * LINE_HEIGHT, colour);
      lines.forEach((line, row) => {
        pen.text(line, left + 8, top + (row + 1) * LINE_HEIGHT, { colour, maxWidth: WIDTH - 16 });
      });
    },
  };
}
