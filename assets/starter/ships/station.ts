import { type Blueprint, largeHull } from '../kit/blueprint.ts';
import { radar, shieldGenerator } from '../kit/components.ts';
import { breaking } from '../kit/damage.ts';
import { beacon, dockingPad, greebles, mast, tank, upright } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed, radians, repeated, type Shape, spaced } from '../kit/shape.ts';
import { block, lathe, strut } from '../kit/solids.ts';
import { ALLIANCE_BADGE } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, deck, everywhere, fromAside, lit, painted } from '../paint/markings.ts';
import { grooves, windows } from '../paint/surfaces.ts';
import { ALLIANCE_BATTERY, HANGING, turretMounts } from './turret-models.ts';

const RING_RADIUS = 14000;
/** The pads stand clear over the ring, so that a transport's nose passes above it. */
const PAD = { out: 18500, height: 2300, radius: 1500 };
const PANEL_BLUE = rgb(0x1c2f5e);

const livery = { ...ALLIANCE, skin: rgb(0x9aa2ac) };
const stock = new Stock(livery, 1300);
const { trim, accent, armour, fire } = livery;
const mount = turretMounts(stock, ALLIANCE_BATTERY);

function spindle(): Shape {
  const decks = stock.coat(
    livery.skin,
    [painted(trim, deck(2300, 3000))],
    [windows(livery.windows, 210, everywhere, 0.7)],
  );
  const reactor = stock.coat(armour, [], [lit(fire, deck(-7700, -7400), 400)]);
  // biome-ignore format: one profile
  return upright(lathe([
    [-13000, 200], [-10000, 900, reactor], [-9000, 2300], [-6200, 2300], [-5400, 1300, stock.ribbed], [-3000, 1300, decks],
    [-1600, 3800], [1600, 3800], [3400, 2400], [5200, 2000], [5800, 3400], [6900, 3400, stock.armour()], [7600, 2400],
  ], stock.steel, 8));
}

/** A spoke along Z, the quarter of the ring that it holds, and the pad beyond. */
function quarter(): Shape {
  const spoke = hull({
    section: SECTIONS.octagon,
    stations: [
      [3200, 1100, 1000, -1000],
      [5200, 650, 600, -600],
      [RING_RADIUS, 650, 600, -600],
    ],
    finish: stock.coat(armour, [], [windows(livery.windows, 190, deck(-250, 250), 0.9)]),
  });
  const arc = strut(
    spaced(0, 90, 7).map((degrees) => [
      RING_RADIUS * Math.sin(radians(degrees)),
      0,
      RING_RADIUS * Math.cos(radians(degrees)),
    ]),
    1150,
    stock.coat(
      livery.skin,
      [painted(armour, deck(-1200, -520)), painted(trim, deck(560, 760))],
      [windows(livery.windows, 210, deck(-480, 520), 0.8)],
    ),
    8,
  );
  const pier = hull({
    section: SECTIONS.crate,
    stations: [
      [11800, 1000, 800, -800],
      [12600, 1600, 1400, -1400],
      [16000, 1600, 1400, -1400],
      [PAD.out + 1300, 1200, 1400, 300],
    ],
    crease: 8,
    finish: stock.skin(
      painted(trim, band(15400, 16900)),
      painted(accent, band(17100, 17400)),
      painted(WHITE, fromAside(ALLIANCE_BADGE, 350, 16150, 520)),
    ),
  });
  const panel = block([0, -4300, 7200], [3400, 70, 9000], stock.machinery, 0, {
    ...stock.coat(PANEL_BLUE, [grooves('along', 560), grooves('across', 560)]),
    sharpness: 0.6,
  });
  return [
    ...spoke,
    ...arc,
    ...pier,
    ...placed(
      [
        ...panel,
        ...strut(
          [
            [0, -4360, 1000],
            [0, -4360, 11500],
          ],
          130,
          stock.steel,
        ),
      ],
      [0, 0, 0],
      { yaw: 45 },
    ),
    ...block([0, 1380, PAD.out], [2300, PAD.height - 1500, 2300], stock.machinery, 200),
    ...placed(dockingPad(stock, PAD.radius), [0, PAD.height, PAD.out], { yaw: 180 }),
    ...greebles(stock, [0, 1395, 15400], 2200, 1500, 600),
    ...mount('lasers', [0, 1400, 13400]),
    ...mount('flak', [0, -1400, 14300], HANGING),
    ...pair(
      tank(stock, [1050, 0, 8400], 4200, 480, stock.skin()),
      beacon(stock, [1100, 1450, PAD.out + 1200], 'green', 30),
    ),
  ];
}

/** The Alliance's station: a wheel round a spindle, with a docking pad at the end of each spoke. */
export function station(): Blueprint {
  const wheel = repeated(
    quarter(),
    [90, 180, 270].map((yaw) => [[0, 0, 0], { yaw }]),
  );
  const shape = [...spindle(), ...wheel, ...mast(stock, [1500, 7550, 0], 4200, 0)];
  return largeHull(
    [2048, 1024],
    breaking(stock, { name: 'Fort Sherman', shape, armour: 25_000, fracture: [0, 3400, 3000, -3000] }),
    shieldGenerator(stock, [0, 7650, 0], 1000, 1000),
    radar(stock, [-1650, 7600, 0], 600),
  );
}
