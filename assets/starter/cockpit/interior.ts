// The pilot's eye is at the origin. The original's view spans 0.625 up and down for each unit ahead,
// so the dashboard keeps below -0.37 and the canopy's frame to the margins.

import type { Triple } from '../../../sim/math/vector.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { pair, placed, type Shape } from '../kit/shape.ts';
import { block, strut } from '../kit/solids.ts';
import type { AtlasSize } from '../paint/atlas.ts';
import { ALLIANCE_BADGE, COALITION_BADGE, type Figure, lettering, rectangle } from '../paint/figures.ts';
import { type Colour, type Finish, finish, rgb } from '../paint/finish.ts';
import { ALLIANCE, COALITION, type Livery, Stock, WHITE } from '../paint/liveries.ts';
import { everywhere, hazard, lit, painted } from '../paint/markings.ts';
import { plating } from '../paint/plating.ts';
import { wear } from '../paint/surfaces.ts';
import { bars, caption, dial, dimmed, key, onFace, screen, switches, trace } from './instruments.ts';
import { stick } from './stick.ts';

export interface Cabin {
  livery: Livery;
  phosphor: Colour;
  badge: Figure;
  atlas: AtlasSize;
}

export const ALLIANCE_CABIN: Cabin = {
  livery: ALLIANCE,
  phosphor: rgb(0x4cc8ff),
  badge: ALLIANCE_BADGE,
  atlas: [2048, 1024],
};
export const COALITION_CABIN: Cabin = {
  livery: COALITION,
  phosphor: rgb(0xff8a3a),
  badge: COALITION_BADGE,
  atlas: [1024, 1024],
};

const PANEL = rgb(0x3b424c);
const FRAME = rgb(0x4c5560);
const COAMING = rgb(0x23272d);
const WORN = rgb(0x9aa2ac);
const GREEN = rgb(0x5cff8c);
const AMBER = rgb(0xffb53a);
const RED = rgb(0xff4030);
/** How far the panels stand up from level, in degrees. */
const PANEL_PITCH = 62;
const PANEL_HEIGHT = 520;
/** Where a panel's upper edge is, from its middle. */
const TOP = PANEL_HEIGHT / 2;

function metal(colour: Colour, plate: number): Finish {
  return finish(colour, plating(plate, 0.14), wear(plate * 0.6, 0.3, WORN));
}

/** A slab of dashboard under its glare shield, whose lamp washes the top of it. */
function slab(width: number, phosphor: Colour, instruments: Shape[]): Shape {
  const face = metal(PANEL, 240);
  face.layers.push((texel) =>
    texel.shine(phosphor, 0.16 * Math.max(0, 1 - (texel.height - texel.along) / 110) ** 2),
  );
  const hidden = { ...finish(COAMING), sharpness: 0.1 };
  const strip = finish(COAMING, lit(dimmed(phosphor, 0.8), everywhere));
  return [
    ...block([0, -90, 0], [width, 90, PANEL_HEIGHT], hidden, 0, face),
    ...block([0, -90, TOP + 12], [width + 24, 134, 36], metal(COAMING, 300), 7),
    ...block([0, 0, TOP - 12], [width - 60, 22, 4], strip),
    ...instruments.flat(),
  ];
}

function centreConsole({ phosphor }: Cabin, stock: Stock): Shape {
  const keys = (x: number, legends: [string, Colour][]): Shape[] =>
    legends.map(([legend, colour], row) => key([x, 0, TOP - 52 - row * 40], legend, colour));
  return slab(640, phosphor, [
    screen([0, 0, TOP - 170], 400, 270, dimmed(phosphor, 0.6)),
    ...keys(-262, [
      ['PWR', GREEN],
      ['NAV', phosphor],
      ['COM', phosphor],
      ['IFF', GREEN],
      ['AUX', phosphor],
    ]),
    ...keys(262, [
      ['ARM', AMBER],
      ['GUN', phosphor],
      ['MSL', phosphor],
      ['ECM', GREEN],
      ['RCS', phosphor],
    ]),
    ...[-262, 262].map((x) => switches([x, 0, TOP - 270], [GREEN, AMBER], stock.steel)),
  ]);
}

function ejectHandle(at: Triple): Shape {
  const stripes = finish(COAMING, hazard(everywhere, 22));
  const plate = finish(
    COAMING,
    hazard((texel) => texel.edge - 9, 22),
    painted(RED, onFace(rectangle(48, 13), 0, 22)),
    lit(dimmed(RED, 0.5), onFace(rectangle(48, 13), 0, 22)),
    lit(WHITE, onFace(lettering('EJECT'), 0, 22, 8)),
  );
  const loop = strut(
    [
      [-42, 0, -16],
      [-42, 34, -22],
      [-30, 46, -24],
      [30, 46, -24],
      [42, 34, -22],
      [42, 0, -16],
    ],
    8,
    { ...stripes, sharpness: 2 },
    8,
    [0, 0, 1],
  );
  return placed(
    [...block([0, 0, 0], [136, 10, 104], finish(COAMING), 3, { ...plate, sharpness: 2.4 }), ...loop],
    at,
  );
}

function leftConsole({ phosphor, badge }: Cabin, stock: Stock): Shape {
  return slab(700, phosphor, [
    ejectHandle([256, 0, TOP - 92]),
    switches([256, 0, TOP - 190], [GREEN, GREEN, AMBER, GREEN], stock.steel),
    screen(
      [30, 0, TOP - 130],
      260,
      180,
      phosphor,
      caption(phosphor, 'REACTOR', -70, 68, 6),
      ...bars(phosphor, -104, -70, 116, [0.9, 0.7, 0.82, 0.55, 0.64]),
      ...dial(phosphor, 62, -4, 50, 0.7),
      lit(phosphor, onFace(badge, 62, -4, 24)),
    ),
    screen(
      [-225, 0, TOP - 100],
      190,
      120,
      phosphor,
      caption(phosphor, 'COOLANT', -36, 40, 6),
      trace(GREEN, 0, -12, 80, 26),
    ),
    switches([-225, 0, TOP - 210], [phosphor, GREEN, RED, GREEN, AMBER, GREEN], stock.steel),
  ]);
}

function rightConsole({ phosphor }: Cabin, stock: Stock): Shape {
  return slab(700, phosphor, [
    switches([-256, 0, TOP - 66], [AMBER, GREEN, GREEN, phosphor], stock.steel),
    switches([-256, 0, TOP - 140], [GREEN, RED, phosphor, GREEN], stock.steel),
    screen(
      [-30, 0, TOP - 130],
      260,
      180,
      phosphor,
      caption(phosphor, 'LIFE SUPPORT', -40, 68, 6),
      trace(GREEN, 0, 24, 112, 20),
      ...[0.8, 0.55, 0.72].flatMap((share, index) =>
        dial(index === 1 ? AMBER : phosphor, index * 78 - 78, -42, 30, share),
      ),
    ),
    screen(
      [225, 0, TOP - 100],
      190,
      120,
      phosphor,
      caption(phosphor, 'BUS', -60, 40, 6),
      ...bars(phosphor, -72, -46, 70, [0.5, 0.8, 1, 0.7, 0.9, 0.4, 0.6, 0.8]),
    ),
    switches([225, 0, TOP - 210], [GREEN, GREEN, AMBER, phosphor, GREEN, GREEN], stock.steel),
  ]);
}

/** Stands a side console up with its inner top corner against the centre's. `side` is 1 for the right. */
function besideCentre(shape: Shape, side: number): Shape {
  const standing = placed(placed(shape, [350 * side, 0, -TOP]), [0, 0, 0], { pitch: PANEL_PITCH });
  return placed(standing, [318 * side, -384, 950], { yaw: 24 * side, roll: 3 * side });
}

function canopy({ livery, phosphor }: Cabin): Shape {
  const frame = metal(FRAME, 260);
  const arch: Triple[] = [
    [760, -520, 860],
    [850, -200, 880],
    [850, 130, 860],
    [730, 390, 830],
    [440, 520, 810],
    [0, 545, 805],
  ];
  const inset = (share: number, nearer: number): Triple[] =>
    arch.map(([x, y, z]) => [x * share, y * share, z - nearer]);
  const sill: Triple[] = [
    [900, -470, 760],
    [1060, -450, 300],
    [1060, -430, -500],
  ];
  const rail: Triple[] = [
    [740, 380, 830],
    [800, 520, 300],
    [760, 540, -500],
  ];
  const clamps = [1, 2, 3].flatMap((joint) => {
    const [x, y, z] = arch[joint];
    const clamp = [
      ...block([0, -48, 0], [84, 96, 84], metal(COAMING, 120), 5),
      ...block(
        [0, -14, -44],
        [30, 28, 6],
        joint === 2 ? finish(livery.accent) : finish(COAMING, lit(dimmed(phosphor, 0.7), everywhere)),
      ),
    ];
    return placed(clamp, [x, y, z], { roll: [0, 8, -12, -45][joint], yaw: 30 });
  });
  return pair(
    strut(arch, 36, frame, 6, [0, 0, 1]),
    strut(inset(0.962, -6), 14, finish(COAMING), 4, [0, 0, 1]),
    strut(rail, 30, { ...frame, sharpness: 0.6 }),
    strut(sill, 70, { ...frame, sharpness: 0.5 }),
    clamps,
    placed(block([0, 0, 0], [60, 600, 1300], { ...frame, sharpness: 0.2 }), [1010, -1060, 150]),
  );
}

/** What the pilot sees of the ship: the frame first and the hands second, as the game expects. */
export function interior(cabin: Cabin): Blueprint {
  const stock = new Stock(cabin.livery, 100);
  const centre = placed(placed(centreConsole(cabin, stock), [0, 0, -TOP]), [0, -378, 950], {
    pitch: PANEL_PITCH,
  });
  const frame = [
    ...centre,
    ...besideCentre(leftConsole(cabin, stock), -1),
    ...besideCentre(rightConsole(cabin, stock), 1),
    ...canopy(cabin),
  ];
  return {
    atlas: cabin.atlas,
    isInterior: true,
    parts: [{ name: 'Frame', shape: frame }, stick(stock, [250, -315, 590])],
  };
}
