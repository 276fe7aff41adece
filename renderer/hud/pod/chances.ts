import { FATES } from '../../../sim/mission/types.ts';
import type { Instrument } from '../instrument.ts';
import { wingPanelBottom } from '../space/wing.ts';
import { fateColour } from './fates.ts';

const WIDTH = 150;
const ROW_HEIGHT = 16;
const BAR = { left: 66, width: 42 };
/** The figures are estimates, and finer steps would only flicker. */
const STEP_PERCENT = 5;

/** Under the wing: how the pilot would fare by ejecting now, or in a pod by leaving things as they are. */
export function createChances(): Instrument {
  return {
    draw(pen, { current }) {
      const { chances, pod, ejectMarker } = current.mission;
      if (!chances) return;
      const { palette, layout } = pen;
      const top = wingPanelBottom(layout, current);
      const x = layout.left + 10;
      pen.panel(layout.left, top, WIDTH, 4 * ROW_HEIGHT + 12, ejectMarker ? palette.danger : palette.ink);
      pen.label(pod ? 'If you wait' : 'If you eject now', x, top + 13);
      for (const [row, fate] of FATES.entries()) {
        const y = top + 14 + (row + 1) * ROW_HEIGHT;
        const percent = STEP_PERCENT * Math.round(chances[fate] / STEP_PERCENT);
        const colour = percent > 0 ? fateColour(palette, fate) : palette.dim;
        pen.label(fate, x, y, { colour, maxWidth: BAR.left - 14 });
        pen.bar(layout.left + BAR.left, y - 1, BAR.width, percent / 100, colour);
        pen.text(`${percent}%`, layout.left + WIDTH - 8, y, { size: 11, bold: true, align: 'right', colour });
      }
    },
  };
}
