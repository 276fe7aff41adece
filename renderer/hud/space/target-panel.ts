import { Side } from '../../../sim/world/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import { pilotInSlot } from '../../seat-names.ts';
import type { Instrument } from '../instrument.ts';
import { TextSize } from '../pen.ts';
import { rangeText, sideColour } from './contacts.ts';
import { drawDefences } from './defences.ts';

/** `lift` is its height above the display's bottom edge. */
export const TARGET_PANEL = { width: 232, height: 96, lift: 8 };
const { width: WIDTH, height: HEIGHT } = TARGET_PANEL;
const TEXT_INSET = 98;
const SIDE_NAMES = { [Side.friendly]: 'Friendly', [Side.hostile]: 'Hostile', [Side.neutral]: 'Neutral' };

/** What the target is, how far, how fast and how hurt. */
export function createTargetPanel(flight: LoadedFlight): Instrument {
  return {
    draw(pen, frame) {
      const player = frame.current.space?.player;
      if (!player) return;
      const { palette, layout } = pen;
      const left = layout.right - WIDTH;
      const bottom = layout.bottom - TARGET_PANEL.lift;
      const { target } = player;
      if (!target) {
        pen.panel(left, bottom - 26, WIDTH, 26);
        pen.label('No target', left + 10, bottom - 12);
        pen.label(flight.keyLabel('nearest-enemy'), layout.right - 14, bottom - 12, {
          align: 'right',
          maxWidth: 120,
        });
        return;
      }
      const top = bottom - HEIGHT;
      const colour = sideColour(palette, target.side);
      const maxWidth = WIDTH - TEXT_INSET - 10;
      pen.panel(left, top, WIDTH, HEIGHT, colour);
      drawDefences(pen, target, left + 48, top + HEIGHT / 2, 37, colour);
      const x = left + TEXT_INSET;
      const name = target.typeName ?? flight.shipNames?.[target.type] ?? target.name;
      const callsign = pilotInSlot(frame.current.mission, target.slot) ?? target.callsign;
      pen.text(callsign || name, x, top + 19, {
        size: TextSize.figure,
        bold: true,
        colour: palette.bright,
        maxWidth,
      });
      const model = callsign && callsign !== name ? name : '';
      pen.label(`${SIDE_NAMES[target.side]} ${model}`, x, top + 36, {
        colour,
        maxWidth,
      });
      Object.entries({ Range: rangeText(target.distance), Speed: target.speed.toFixed(0) }).forEach(
        ([name, figure], row) => {
          const y = top + 60 + row * 17;
          pen.label(name, x, y);
          pen.text(figure, x + maxWidth - 2, y, { align: 'right', bold: true, colour: palette.bright });
        },
      );
    },
  };
}
