import type { ComponentStatus, TargetStatus } from '../../../sim/world/snapshot.ts';
import type { ComponentKind } from '../../../sim/world/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import { gaugeColour } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { sideColour } from './contacts.ts';
import { TARGET_PANEL } from './target-panel.ts';

const KIND_NAMES: Record<ComponentKind, string> = {
  hull: 'Hull',
  'shield-generator': 'Shields',
  turret: 'Turrets',
  engine: 'Engines',
  door: 'Bays',
  other: 'Other',
};
const ROW_HEIGHT = 14;
const HEADING_HEIGHT = 40;
const PANEL_GAP = 6;
const NAME_WIDTH = 72;
const INSET = 10;
const CELL = { gap: 3, height: 6 };

/** A large target's components: a row for each kind, and in it a gauge for each component. */
export function createComponentList(flight: LoadedFlight): Instrument {
  return {
    draw(pen, frame) {
      const target = frame.current.space?.player?.target;
      if (!target?.components?.length) return;
      const { components } = target;
      const { palette, layout } = pen;
      const rows = Object.entries(KIND_NAMES)
        .map(([kind, name]) => ({ name, members: components.filter((each) => each.kind === kind) }))
        .filter(({ members }) => members.length > 0);
      const { width } = TARGET_PANEL;
      const height = HEADING_HEIGHT + rows.length * ROW_HEIGHT + PANEL_GAP;
      const left = layout.right - width;
      const top = layout.bottom - TARGET_PANEL.lift - TARGET_PANEL.height - PANEL_GAP - height;
      pen.panel(left, top, width, height, sideColour(palette, target.side));

      const chosen = components.find(({ number }) => number === target.chosen?.number);
      const right = layout.right - INSET;
      pen.text(chosen?.name ?? 'Components', left + INSET, top + 13, {
        bold: true,
        colour: palette.bright,
        maxWidth: width - 80,
      });
      const figure = chosen ? `${Math.ceil(100 * chosen.armour)}%` : flight.keyLabel('next-component');
      pen.label(figure, right, top + 13, { align: 'right', maxWidth: 56 });
      pen.label(adviceOn(target, chosen), left + INSET, top + 29, {
        colour: palette.caution,
        maxWidth: width - 2 * INSET,
      });
      rows.forEach(({ name, members }, row) => {
        const y = top + HEADING_HEIGHT + (row + 0.5) * ROW_HEIGHT;
        pen.label(name, left + INSET, y);
        const pitch = (right + CELL.gap - left - NAME_WIDTH) / members.length;
        for (const [place, member] of members.entries()) {
          const cellWidth = Math.max(1, pitch - CELL.gap);
          drawCell(pen, member, member === chosen, left + NAME_WIDTH + place * pitch, y, cellWidth);
        }
      });
    },
  };
}

/** Why shots do little or nothing. */
export function adviceOn(target: TargetStatus, chosen: ComponentStatus | undefined): string {
  const aimedAt = chosen ?? target.components?.find(({ kind }) => kind === 'hull');
  if (aimedAt?.heavy) return chosen ? 'Proof against guns' : 'Hull proof against guns';
  if (target.chosen?.inView === false) return 'Behind the hull';
  return target.shielded ? 'Shielded' : '';
}

function drawCell(
  pen: Pen,
  { armour, lost, struck }: ComponentStatus,
  chosen: boolean,
  x: number,
  y: number,
  width: number,
): void {
  const { palette } = pen;
  const top = y - CELL.height / 2;
  if (lost) {
    pen.line([x, y, x + width, y], palette.faint, 1);
    return;
  }
  pen.box(x, top, width, CELL.height, palette.faint);
  pen.box(x, top, width * armour, CELL.height, struck ? palette.bright : gaugeColour(palette, armour));
  if (!chosen) return;
  const [left, right, above, below] = [x - 1.5, x + width + 1.5, top - 2, top + CELL.height + 2];
  pen.outline([left, above, right, above, right, below, left, below], palette.goal, 1.5);
}
