import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import type { Instrument } from './instrument.ts';

const WIDTH = 380;
const LINE_HEIGHT = 18;
/** Long enough to find the line in an editor. */
const SHOWN_TICKS = 20 * TICKS_PER_SECOND;

/** The last mistake found in a script. In space, a mere warning is left to the trace. */
export function createScriptMistake(): Instrument {
  let mistake: { text: string; isError: boolean; until: number } | null = null;
  return {
    present(event, { current }) {
      if (event.event === 'scripts-reloaded') mistake = null;
      if (event.event !== 'script-error' && event.event !== 'script-warning') return;
      const isError = event.event === 'script-error';
      if (isError || current.mission.stage === 'surface')
        mistake = { text: event.text, isError, until: event.tick + SHOWN_TICKS };
    },
    draw(pen, frame) {
      if (!mistake || frame.tick > mistake.until) return;
      const { left, centreY } = pen.layout;
      const colour = mistake.isError ? pen.palette.danger : pen.palette.caution;
      const lines = pen.wrap(mistake.text, WIDTH - 16);
      const top = centreY - (lines.length + 2) * LINE_HEIGHT;
      pen.panel(left, top, WIDTH, (lines.length + 1) * LINE_HEIGHT, colour);
      lines.forEach((line, row) => {
        pen.text(line, left + 8, top + (row + 1) * LINE_HEIGHT, { colour, maxWidth: WIDTH - 16 });
      });
    },
  };
}
