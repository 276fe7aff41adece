import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import type { Pen } from '../pen.ts';
import { terrainSwatches } from './chart.ts';

export const LEGEND_WIDTH = 132;
const ROW_HEIGHT = 19;
const HEAD_HEIGHT = 34;

type Mark = (pen: Pen, x: number, y: number) => void;

/** Each has a shape of its own, so that colour alone tells nothing apart. The legend shows the same marks. */
export const MAP_MARKS = {
  friend: (pen, x, y) => pen.dot(x, y, 2.8, pen.palette.friendly),
  enemy: (pen, x, y) => pen.shape([x, y - 4, x + 4, y, x, y + 4, x - 4, y], pen.palette.hostile),
  pod(pen, x, y) {
    pen.ring(x, y, 5.5, pen.palette.ink, 1.75);
    pen.dot(x, y, 2, pen.palette.bright);
  },
  fuel: (pen, x, y) => pen.box(x - 2.5, y - 2.5, 5, 5, pen.palette.caution),
  weapon(pen, x, y) {
    pen.line([x - 3, y, x + 3, y], pen.palette.neutral, 2);
    pen.line([x, y - 3, x, y + 3], pen.palette.neutral, 2);
  },
} satisfies Record<string, Mark>;

function legendRows({ teams, armoury, tunnels, others }: SurfaceSnapshot): [string, Mark][] {
  const has = (side: string): boolean => teams?.units.some((unit) => unit.side === side) ?? false;
  const ground =
    (kind: 'land' | 'sea' | 'unseen'): Mark =>
    (pen, x, y) => {
      pen.box(x - 6.5, y - 6.5, 13, 13, pen.palette.dim);
      pen.box(x - 5.5, y - 5.5, 11, 11, terrainSwatches(pen.settings.original)[kind]);
    };
  const rows: [boolean, string, Mark][] = [
    [true, 'You', (pen, x, y) => pen.arrow(x, y - 5, -Math.PI / 2, 10, pen.palette.bright)],
    [Boolean(others?.length), 'Other pilot', MAP_MARKS.pod],
    [
      true,
      'Home pad',
      (pen, x, y) => pen.outline([x - 5, y - 5, x + 5, y - 5, x + 5, y + 5, x - 5, y + 5], pen.palette.goal),
    ],
    [has('friend'), 'Friendly team', MAP_MARKS.friend],
    [has('enemy'), 'Enemy', MAP_MARKS.enemy],
    [armoury !== null, 'Fuel', MAP_MARKS.fuel],
    [armoury !== null, 'Weapon, reload', MAP_MARKS.weapon],
    [
      tunnels.length > 0,
      'Tunnel',
      (pen, x, y) => {
        for (const along of [-5, 0, 5]) pen.dot(x + along, y, along === 0 ? 0.8 : 2, pen.palette.neutral);
      },
    ],
    [true, 'Land', ground('land')],
    [true, 'Sea: no landing', ground('sea')],
    [teams !== null, 'Not yet seen', ground('unseen')],
  ];
  return rows.filter(([isShown]) => isShown).map(([, name, mark]) => [name, mark]);
}

/** Names the marks that this sortie's map can have. */
export function drawLegend(pen: Pen, surface: SurfaceSnapshot, left: number, middle: number): void {
  const rows = legendRows(surface);
  const height = HEAD_HEIGHT + rows.length * ROW_HEIGHT;
  const top = middle - height / 2;
  pen.panel(left, top, LEGEND_WIDTH, height);
  pen.label('Legend', left + 10, top + 13);
  for (const [row, [name, mark]] of rows.entries()) {
    const y = top + HEAD_HEIGHT + row * ROW_HEIGHT;
    mark(pen, left + 16, y);
    pen.text(name, left + 30, y + 1, { size: 12, colour: pen.palette.bright, maxWidth: LEGEND_WIDTH - 36 });
  }
}
