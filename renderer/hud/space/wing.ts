import type { WingmanStatus } from '../../../sim/world/snapshot.ts';
import type { Instrument } from '../instrument.ts';
import type { Layout } from '../layout.ts';
import { gaugeColour } from '../palette.ts';
import type { Pen } from '../pen.ts';

const WIDTH = 150;
const ROW_HEIGHT = 19;
const BAR_WIDTH = 52;
/** Below the radio's window. */
const FROM_TOP = 118;
/** The original's wing is six ships. A sortie may have more, but the list would cover the view. */
const MOST_ROWS = 6;

const GAP = 6;

/** Where the next panel down may begin. */
export function wingPanelBottom({ top }: Layout, wingmen: number): number {
  return top + FROM_TOP + (wingmen > 0 ? heightFor(Math.min(wingmen, MOST_ROWS)) + GAP : 0);
}

const heightFor = (rows: number): number => (rows + 1) * ROW_HEIGHT + 8;

/** Each wingman's shields and armour, or what became of them. */
export function createWing(): Instrument {
  return {
    draw(pen, frame) {
      const wing = frame.current.space?.player?.wing.slice(0, MOST_ROWS) ?? [];
      if (wing.length === 0) return;
      const { left } = pen.layout;
      const top = pen.layout.top + FROM_TOP;
      pen.panel(left, top, WIDTH, heightFor(wing.length), pen.palette.friendly);
      pen.label('Wing', left + 10, top + 13);
      for (const [row, wingman] of wing.entries())
        drawWingman(pen, wingman, left + 10, top + 13 + (row + 1) * ROW_HEIGHT);
    },
  };
}

function drawWingman(
  pen: Pen,
  { callsign, name, state, pilot, shields, armour }: WingmanStatus,
  x: number,
  y: number,
): void {
  const { palette } = pen;
  const barX = x + WIDTH - 22 - BAR_WIDTH;
  pen.text(callsign || name, x, y, {
    size: 12,
    colour: state === 'lost' ? palette.dim : palette.bright,
    maxWidth: 70,
  });
  if (state === 'flying') {
    const weakest = Math.min(...armour);
    pen.bar(barX, y - 4, BAR_WIDTH, Math.min(...shields), palette.ink, 2);
    pen.bar(barX, y + 1, BAR_WIDTH, weakest, gaugeColour(palette, weakest, palette.friendly));
  } else {
    const settled = pilot === 'rescued' || pilot === 'captured' || pilot === 'dead';
    const grim = state === 'lost' || (settled && pilot !== 'rescued');
    pen.label(settled ? pilot : state, barX + BAR_WIDTH, y, {
      align: 'right',
      colour: grim ? palette.danger : settled ? palette.friendly : palette.caution,
    });
  }
}
