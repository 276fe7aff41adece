// The display draws its radar and status panels along the foot of the view, so the screens that lie
// behind them are left dim, and the bright instruments stand between.

import type { Triple } from '../../../sim/math/vector.ts';
import { placed, type Shape } from '../kit/shape.ts';
import { block, strut } from '../kit/solids.ts';
import { lettering, rectangle } from '../paint/figures.ts';
import { type Colour, finish, rgb } from '../paint/finish.ts';
import { type Stock, WHITE } from '../paint/liveries.ts';
import { everywhere, hazard, lit, painted } from '../paint/markings.ts';
import { type Cabin, COAMING, trimMetal, UNSEEN } from './cabins.ts';
import { bars, caption, dial, dimmed, key, onFace, screen, switches, trace } from './instruments.ts';

const PANEL = rgb(0x4a535f);
const GREEN = rgb(0x5cff8c);
const AMBER = rgb(0xffb53a);
const RED = rgb(0xff4030);
/** How far the panels stand up from level, in degrees. */
const PANEL_PITCH = 68;
const PANEL_HEIGHT = 520;
const CENTRE_WIDTH = 880;
const SIDE_WIDTH = 860;
/** The middle of the dashboard's upper edge. */
const BROW: Triple = [0, -316, 950];

/** A place on a panel: to the right of its middle, and down from its upper edge. */
function spot(right: number, down: number): Triple {
  return [right, 0, -down];
}

/** A slab of dashboard, lying flat behind the origin, under a glare shield whose lamp washes its top. */
function slab(width: number, phosphor: Colour, instruments: Shape[]): Shape {
  const face = trimMetal(PANEL, 260);
  face.layers.push((texel) =>
    texel.shine(phosphor, 0.13 * Math.max(0, 1 - (texel.height - texel.along) / 120) ** 2),
  );
  const strip = finish(COAMING, lit(dimmed(phosphor, 0.6), everywhere));
  return [
    ...block([0, -90, -PANEL_HEIGHT / 2], [width, 90, PANEL_HEIGHT], UNSEEN, 0, face),
    ...block([0, -60, 14], [width + 20, 104, 30], trimMetal(COAMING, 300), 7),
    ...block([0, 0, -4], [width - 70, 30, 2], strip),
    ...instruments.flat(),
  ];
}

function ejectHandle(at: Triple): Shape {
  const label = onFace(rectangle(50, 13), 0, 24);
  const plate = finish(
    COAMING,
    hazard((texel) => texel.edge - 9, 22),
    painted(RED, label),
    lit(dimmed(RED, 0.55), label),
    lit(WHITE, onFace(lettering('EJECT'), 0, 24, 8)),
  );
  const stripes = {
    ...finish(COAMING, hazard(everywhere, 26), (texel) => texel.bathe(WHITE, 0.25)),
    sharpness: 2,
  };
  // biome-ignore format: one path
  const loop: Triple[] = [[-42, 0, -10], [-42, 26, -22], [-32, 36, -30], [32, 36, -30], [42, 26, -22], [42, 0, -10]];
  return placed(
    [
      ...block([0, 0, 0], [140, 10, 108], finish(COAMING), 3, { ...plate, sharpness: 2.4 }),
      ...strut(loop, 8, stripes, 8, [0, 0, 1]),
    ],
    at,
  );
}

function centre({ phosphor }: Cabin): Shape {
  const legends = ['PWR', 'NAV', 'COM', 'IFF', 'SHLD', 'RCS', 'GUN', 'MSL', 'ECM', 'ARM'];
  const colours: Record<string, Colour> = { PWR: GREEN, IFF: GREEN, ECM: GREEN, ARM: AMBER };
  return slab(CENTRE_WIDTH, phosphor, [
    ...legends.map((legend, index) =>
      key(spot(index % 2 === 0 ? -398 : 398, 40 + (index >> 1) * 42), legend, colours[legend] ?? phosphor),
    ),
    screen(spot(0, 180), 710, 316, dimmed(phosphor, 0.5)),
  ]);
}

/** `side` is 1 for the right. Places run outward from the centre console. */
function wingConsole({ phosphor, badge }: Cabin, stock: Stock, side: number): Shape {
  const out = (distance: number, down: number): Triple => spot(side * (distance - SIDE_WIDTH / 2), down);
  const nearest =
    side < 0
      ? [ejectHandle(out(100, 82)), switches(out(100, 180), [GREEN, GREEN, AMBER, phosphor], stock.steel)]
      : [
          screen(
            out(100, 70),
            130,
            84,
            phosphor,
            caption(phosphor, 'PILOT', -28, 27, 5),
            trace(GREEN, 0, -8, 54, 20),
          ),
          switches(out(100, 160), [AMBER, GREEN, GREEN, phosphor], stock.steel),
        ];
  const gauges = [
    ...bars(phosphor, -100, -56, 96, [0.9, 0.7, 0.82, 0.55, 0.64]),
    ...dial(phosphor, 62, -4, 46, 0.7),
    lit(phosphor, onFace(badge, 62, -4, 22)),
  ];
  return slab(SIDE_WIDTH, phosphor, [
    ...nearest,
    switches(out(100, 250), [phosphor, GREEN, RED, GREEN], stock.steel),
    screen(out(350, 140), 310, 220, dimmed(phosphor, 0.5)),
    screen(
      out(670, 110),
      250,
      160,
      phosphor,
      caption(phosphor, side < 0 ? 'REACTOR' : 'COOLANT', -66, 60, 6),
      ...gauges,
    ),
    switches(out(670, 236), [GREEN, GREEN, AMBER, phosphor, GREEN, GREEN], stock.steel),
  ]);
}

/** Three consoles: one square to the pilot, and one angled in on each side. */
export function dashboard(cabin: Cabin, stock: Stock): Shape {
  const wings = [-1, 1].flatMap((side) => {
    const flat = placed(wingConsole(cabin, stock, side), [(side * SIDE_WIDTH) / 2, 0, 0]);
    const corner: Triple = [side * (CENTRE_WIDTH / 2 - 4), BROW[1] - 2, BROW[2]];
    // The outer ends rise as they come nearer, which keeps the brow almost level on the screen.
    return placed(placed(flat, [0, 0, 0], { pitch: PANEL_PITCH }), corner, {
      yaw: 18 * side,
      roll: -3 * side,
    });
  });
  return [...placed(centre(cabin), BROW, { pitch: PANEL_PITCH }), ...wings];
}
