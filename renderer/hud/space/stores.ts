import type { PlayerStatus } from '../../../sim/world/snapshot.ts';
import type { Instrument } from '../instrument.ts';
import { gaugeColour } from '../palette.ts';
import type { Pen } from '../pen.ts';

const WIDTH = 200;
const PADDING = 10;
const ROW_HEIGHT = 17;

interface Row {
  name: string;
  amount: string;
  /** An armed weapon has a pointer beside it. */
  armed?: boolean;
  colour?: string;
}

/** Guns, missiles, decoys and fuel. */
export function createStores(): Instrument {
  return {
    draw(pen, frame) {
      const player = frame.current.space?.player;
      if (!player) return;
      const { palette, layout } = pen;
      const rows = rowsFor(pen, player);
      const top = layout.bottom - 8 - (rows.length + 1) * ROW_HEIGHT - PADDING;
      const left = layout.left + PADDING;
      const right = layout.left + WIDTH - PADDING;
      pen.panel(layout.left, top, WIDTH, layout.bottom - 8 - top);
      pen.label(player.name, left, top + 13, { maxWidth: 120 });
      pen.label(`Kills ${player.kills}`, right, top + 13, { align: 'right' });
      rows.forEach(({ name, amount, armed, colour }, index) => {
        const y = top + 14 + (index + 1) * ROW_HEIGHT;
        if (armed) pen.arrow(left + 6, y - 1, 0, 6, palette.ink);
        pen.text(name, left + 11, y, {
          size: 12,
          colour: armed ? palette.bright : palette.dim,
          maxWidth: 130,
        });
        pen.text(amount, right, y, {
          size: 12,
          bold: true,
          align: 'right',
          colour: colour ?? palette.bright,
        });
      });
    },
  };
}

function rowsFor({ palette }: Pen, player: PlayerStatus): Row[] {
  const { torpedoes } = player;
  const counted = (name: string, count: number, armed = false): Row => ({
    name,
    amount: String(count),
    armed,
    colour: count === 0 ? palette.danger : undefined,
  });
  return [
    ...player.guns.map(({ name, barrels, selected }) => ({
      name,
      amount: `×${barrels}`,
      armed: selected,
      colour: palette.dim,
    })),
    ...(player.rounds === null ? [] : [counted('Rounds', player.rounds)]),
    ...player.missiles.map(({ name, count, selected }) =>
      counted(name, count, selected && !torpedoes?.selected),
    ),
    ...(torpedoes ? [counted('Torpedoes', torpedoes.count, torpedoes.selected)] : []),
    counted('Countermeasures', player.countermeasures),
    {
      name: 'Afterburner',
      amount: `${Math.ceil(player.fuel * 100)}%`,
      colour: gaugeColour(palette, player.fuel, palette.bright),
    },
    ...(player.canCloak
      ? [{ name: 'Cloak', amount: player.cloaked ? 'ON' : 'OFF', armed: player.cloaked }]
      : []),
  ];
}
