import type { ArmourySnapshot, ItemSnapshot } from '../../../sim/surface/armoury/snapshot.ts';
import { MAX_ACTION_POINTS } from '../../../sim/weapons/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import type { Pen } from '../pen.ts';

const WIDTH = 220;
const PADDING = 10;
const ROW_HEIGHT = 17;
const HEAD_HEIGHT = 44;
const FOOT_HEIGHT = 22;
const MAX_ROWS = 8;
const PIP_GAP = 2;

/** Scripts choose their own attributes. The display shows these two where an item has them. */
function chargeText({ jammed, attributes: { charge, maxCharge } }: ItemSnapshot): string {
  if (jammed) return 'JAMMED';
  if (charge === undefined) return '';
  return maxCharge ? `${charge}/${maxCharge}` : String(charge);
}

/** The pips that the item in hand would spend are the bright ones. */
function drawActionPoints(pen: Pen, armoury: ArmourySnapshot, left: number, y: number): void {
  const { palette } = pen;
  const { actionPoints, held, items, selected } = armoury;
  const { cost } = items[selected];
  const pitch = (WIDTH - 2 * PADDING + PIP_GAP) / MAX_ACTION_POINTS;
  const spending = actionPoints < cost || (held && !armoury.aim) ? palette.caution : palette.bright;
  for (let pip = 0; pip < MAX_ACTION_POINTS; pip++) {
    pen.bar(
      left + pip * pitch,
      y,
      pitch - PIP_GAP,
      actionPoints - pip,
      pip < cost ? spending : palette.dim,
      pip < cost ? 8 : 4,
    );
  }
}

/** What the pod carries, and the action points to use it with. */
export function createLoadout(flight: LoadedFlight): Instrument {
  return {
    draw(pen, frame) {
      const armoury = frame.current.surface?.armoury;
      if (!armoury?.items.length) return;
      const { palette, layout } = pen;
      const { items, selected, reloads } = armoury;
      const first = Math.max(0, selected + 1 - MAX_ROWS);
      const rows = items.slice(first, first + MAX_ROWS);
      const height = HEAD_HEIGHT + rows.length * ROW_HEIGHT + FOOT_HEIGHT;
      const top = layout.bottom - 8 - height;
      const left = layout.right - WIDTH + PADDING;
      const right = layout.right - PADDING;
      pen.panel(layout.right - WIDTH, top, WIDTH, height);
      pen.label('Action points', left, top + 13);
      pen.label(`Reloads ${reloads}`, right, top + 13, { align: 'right' });
      drawActionPoints(pen, armoury, left, top + 28);
      rows.forEach((item, row) => {
        const y = top + HEAD_HEIGHT + 6 + row * ROW_HEIGHT;
        const inHand = first + row === selected;
        const colour = inHand ? palette.bright : palette.dim;
        const isDead = item.jammed || item.attributes.charge === 0;
        if (inHand) pen.arrow(left + 6, y - 1, 0, 6, palette.ink);
        pen.text(item.name, left + 11, y, { size: 12, colour, maxWidth: 135 });
        pen.text(chargeText(item), right, y, {
          size: 12,
          bold: true,
          align: 'right',
          colour: isDead ? palette.danger : colour,
        });
      });
      const keys = `${flight.keyLabel('use-weapon')} use   ${flight.keyLabel('next-weapon')} next   ${flight.keyLabel('reload')} reload`;
      pen.label(keys, left, top + height - 11, { maxWidth: WIDTH - 2 * PADDING });
    },
  };
}
