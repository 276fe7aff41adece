import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import type { DownedSnapshot, SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import { FUEL_CAPACITY, lowFuel } from '../../../sim/surface/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import type { Layout } from '../layout.ts';
import { gaugeColour } from '../palette.ts';
import { type Pen, TextSize } from '../pen.ts';
import { SMALL_MAP_SIDE } from './map.ts';
import type { Patch } from './patch.ts';

const WIDTH = 176;
const HEIGHT = 104;
const PADDING = 10;
const ROW = 24;
/** A downed pod's gauge runs to this many times its reserve. */
const RESERVES_SHOWN = 2;

function clockFace(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

type Row = [name: string, figure: string, colour?: string];

function downedRows(pen: Pen, flight: LoadedFlight, { beacon, quietTicks }: DownedSnapshot): Row[] {
  return [
    [
      `${flight.keyLabel('beacon')} beacon`,
      beacon ? 'LIT' : 'off',
      beacon ? pen.palette.goal : pen.palette.dim,
    ],
    ['Air low in', clockFace(quietTicks), quietTicks > 0 ? undefined : pen.palette.danger],
  ];
}

function scoreRows({ score, winningScore, lives }: SurfaceSnapshot): Row[] {
  return [
    ['Score', winningScore === null ? `${score}` : `${score} / ${winningScore}`],
    ['Pods', `${lives}`],
  ];
}

/** The corner that this panel shares with the small map. */
export function statusPatch({ left, bottom }: Layout): Patch {
  const [halfWidth, halfHeight] = [(SMALL_MAP_SIDE + PADDING + WIDTH) / 2, SMALL_MAP_SIDE / 2];
  return { x: left + halfWidth, y: bottom - halfHeight, halfWidth, halfHeight };
}

/** Fuel and hull, and then the score or, for a downed pilot, the beacon. */
export function createStatus(flight: LoadedFlight): Instrument {
  return {
    draw(pen, { current: { surface } }) {
      if (!surface) return;
      const { layout, palette } = pen;
      const { pod, downed } = surface;
      const left = layout.left + SMALL_MAP_SIDE + PADDING * 2;
      const width = WIDTH - PADDING * 2;
      const top = layout.bottom - HEIGHT;
      pen.panel(left - PADDING, top, WIDTH, HEIGHT);
      const rows: Row[] = [
        ['Fuel', `${Math.floor(pod.fuel)}`],
        ['Hull', `${Math.ceil(pod.hull * 100)}%`],
        ...(downed ? downedRows(pen, flight, downed) : scoreRows(surface)),
      ];
      const line = (row: number): number => top + 14 + row * ROW + Math.min(row, 2) * 2;
      for (const [row, [name, figure, colour = palette.bright]] of rows.entries()) {
        pen.label(name, left, line(row));
        pen.text(figure, left + width, line(row), {
          colour,
          size: TextSize.body + 1,
          bold: true,
          align: 'right',
        });
      }
      const full = downed ? downed.reserve * RESERVES_SHOWN : FUEL_CAPACITY;
      pen.bar(
        left,
        line(0) + 12,
        width,
        pod.fuel / Math.max(full, 1),
        pod.fuel < lowFuel(downed?.reserve) ? palette.danger : palette.ink,
      );
      if (downed) pen.box(left + width / RESERVES_SHOWN, line(0) + 8, 1, 8, palette.bright);
      pen.bar(left, line(1) + 12, width, pod.hull, gaugeColour(palette, pod.hull));
    },
  };
}
