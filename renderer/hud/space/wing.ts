import type { SeatSnapshot } from '../../../sim/mission/snapshot.ts';
import type { Snapshot } from '../../../sim/types.ts';
import type { WingmanStatus } from '../../../sim/world/snapshot.ts';
import { Side } from '../../../sim/world/types.ts';
import { ownSeat } from '../../own-seat.ts';
import { seatName } from '../../seat-names.ts';
import type { Instrument } from '../instrument.ts';
import type { Layout } from '../layout.ts';
import { gaugeColour } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { SEAT_STATE_WORDS } from '../players/list.ts';

const WIDTH = 150;
const ROW_HEIGHT = 19;
const BAR_WIDTH = 52;
/** Below the radio's window. */
const FROM_TOP = 118;
/** The original's wing is six ships. A sortie may have more, but the list would cover the view. */
const MOST_ROWS = 6;

const GAP = 6;

/** A pilot who is flying has `defences`, and any other `news`. */
interface WingRow {
  name: string;
  defences?: SeatSnapshot['defences'];
  news: string;
  tone: 'friendly' | 'caution' | 'danger';
}

/** Where the next panel down may begin. */
export function wingPanelBottom({ top }: Layout, snapshot: Snapshot): number {
  const { length } = rowsOf(snapshot);
  return top + FROM_TOP + (length > 0 ? heightFor(length) + GAP : 0);
}

const heightFor = (rows: number): number => (rows + 1) * ROW_HEIGHT + 8;

/** The shields and armour of each wingman and each other player on this side, or what became of them. */
export function createWing(): Instrument {
  return {
    draw(pen, frame) {
      const rows = rowsOf(frame.current);
      if (rows.length === 0) return;
      const { left } = pen.layout;
      const top = pen.layout.top + FROM_TOP;
      pen.panel(left, top, WIDTH, heightFor(rows.length), pen.palette.friendly);
      pen.label('Wing', left + 10, top + 13);
      for (const [place, row] of rows.entries())
        drawRow(pen, row, left + 10, top + 13 + (place + 1) * ROW_HEIGHT);
    },
  };
}

/** The players come last, since the list of players has any that do not fit. */
function rowsOf({ space, mission }: Snapshot): WingRow[] {
  if (!space?.player) return [];
  const players = (mission.seats ?? []).flatMap(({ side, state, vacant, defences }, seat): WingRow[] => {
    if (seat === ownSeat() || side !== Side.friendly) return [];
    const tone =
      state === 'pod' ? 'caution' : state === 'killed' || state === 'captured' ? 'danger' : 'friendly';
    return [{ name: seatName(seat, vacant), defences, news: SEAT_STATE_WORDS[state], tone }];
  });
  return [...space.player.wing.map(wingmanRow), ...players].slice(0, MOST_ROWS);
}

function wingmanRow({ callsign, name, state, pilot, shields, armour }: WingmanStatus): WingRow {
  const settled = pilot === 'rescued' || pilot === 'captured' || pilot === 'dead';
  const grim = state === 'lost' || (settled && pilot !== 'rescued');
  return {
    name: callsign || name,
    ...(state === 'flying' && { defences: { shields: Math.min(...shields), armour: Math.min(...armour) } }),
    news: settled ? pilot : state,
    tone: grim ? 'danger' : settled ? 'friendly' : 'caution',
  };
}

function drawRow(pen: Pen, { name, defences, news, tone }: WingRow, x: number, y: number): void {
  const { palette } = pen;
  const barX = x + WIDTH - 22 - BAR_WIDTH;
  pen.text(name, x, y, { size: 12, colour: tone === 'danger' ? palette.dim : palette.bright, maxWidth: 70 });
  if (defences) {
    pen.bar(barX, y - 4, BAR_WIDTH, defences.shields, palette.ink, 2);
    pen.bar(barX, y + 1, BAR_WIDTH, defences.armour, gaugeColour(palette, defences.armour, palette.friendly));
  } else pen.label(news, barX + BAR_WIDTH, y, { align: 'right', colour: palette[tone] });
}
