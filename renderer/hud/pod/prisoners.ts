import type { Instrument } from '../instrument.ts';
import { minutesAndSeconds } from './fates.ts';
import { drawRacePanel, RACE_PANEL } from './race.ts';

const BAR = { left: 232, width: 86 };

/** For a pilot who is flying: how long there is to free each friend, and how near their captor is to crippled. */
export function createPrisoners(): Instrument {
  return {
    draw(pen, { current }) {
      const { prisoners } = current.mission;
      if (!prisoners) return;
      const { danger, friendly } = pen.palette;
      const [left, top] = drawRacePanel(pen, prisoners.length, danger);
      for (const [row, { name, seconds, soundness }] of prisoners.entries()) {
        const y = top + row * RACE_PANEL.rowHeight;
        const text = `${name || 'Pilot'} captured  ${minutesAndSeconds(seconds)}`;
        pen.text(text, left + 10, y, { bold: true, colour: danger, maxWidth: 160 });
        pen.label('Crippled', left + BAR.left - 6, y, { align: 'right' });
        pen.bar(left + BAR.left, y - 1, BAR.width, 1 - soundness, friendly, 6);
      }
    },
  };
}
