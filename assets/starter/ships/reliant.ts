import type { Blueprint } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { beacon, dish, greebles, mast, nozzle, tank, turret } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { folded, pair, placed, type Shape, spaced } from '../kit/shape.ts';
import { block, wing } from '../kit/solids.ts';
import { ALLIANCE_BADGE, lettering } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import {
  band,
  deck,
  everywhere,
  fromAbove,
  fromAside,
  lit,
  overlap,
  painted,
  stripe,
  topside,
} from '../paint/markings.ts';
import { fromRepeat, soot, windows } from '../paint/surfaces.ts';
import { litBay } from './bay.ts';

const DECK = 2000;
const HANGAR_LIGHT = rgb(0xb8dcff);

const livery = { ...ALLIANCE, skin: rgb(0x8f98a3), armour: rgb(0x3c4653) };
const stock = new Stock(livery, 1300);
const { trim, accent, armour, letters } = livery;
const cabins = windows(livery.windows, 190, everywhere, 0.7);

function mainHull(): Shape {
  const keel = hull({
    section: SECTIONS.keeled,
    stations: [
      [-14000, 3600, DECK, -2600, 0],
      [-4000, 3600, DECK, -3600, 0],
      [6000, 3400, DECK, -3000, 0],
      [15000, 2700, DECK, -1700, 0],
      [20500, 1700, 1300, -700, 200],
    ],
    crease: 12,
    mouth: litBay(stock, 20500, 220, 3000, HANGAR_LIGHT),
    finish: stock.coat(
      livery.skin,
      [
        painted(armour, deck(-4000, -300)),
        painted(trim, band(16200, 17800)),
        painted(accent, band(18000, 18300)),
      ],
      [windows(livery.windows, 190, overlap(deck(-1500, 1200), band(-13000, 15500)))],
    ),
  });
  const runwayLamps = lit(
    livery.fire,
    overlap(stripe(1330, 1400), ({ z }) => fromRepeat(z, 800) - 110),
    160,
  );
  const runway = stock.coat(
    rgb(0x3c434d),
    [
      painted(
        WHITE,
        overlap(stripe(-45, 45), ({ z }) => Math.max(z - 9500, fromRepeat(z, 1600) - 450)),
      ),
      painted(accent, stripe(1120, 1220)),
      painted(WHITE, fromAbove(lettering('07'), 0, 12400, 480, 180)),
    ],
    [runwayLamps],
  );
  return [
    ...folded(clad(keel, 1250)),
    ...block([0, DECK - 20, 6000], [3400, 200, 17000], stock.machinery, 160, runway),
  ];
}

/** One of the two hangars that ride beside the hull. */
function flightPod(): Shape {
  const lip = 9500;
  const hangar = hull({
    section: SECTIONS.octagon,
    stations: [
      [-9500, 1100, 700, -700],
      [-7500, 1700, 1200, -1200],
      [7500, 1700, 1200, -1200],
      [lip, 1500, 900, -1000],
    ],
    crease: 10,
    mouth: litBay(stock, lip, 200, 4000, HANGAR_LIGHT),
    finish: stock.coat(
      livery.skin,
      [
        painted(armour, deck(-1300, -560)),
        painted(trim, band(5400, 7000)),
        painted(accent, band(7150, 7400)),
        painted(WHITE, fromAside(ALLIANCE_BADGE, 0, 6200, 460)),
        painted(armour, overlap(topside, band(-7000, 4800))),
      ],
      [windows(livery.windows, 190, overlap(deck(-500, 500), band(-7300, 5200)), 0.8)],
    ),
  });
  const belts = spaced(-6000, 3600, 5).flatMap((z) =>
    hull({
      section: SECTIONS.octagon,
      stations: [
        [z - 260, 1790, 1290, -1290],
        [z + 260, 1790, 1290, -1290],
      ],
      finish: stock.skin(),
    }),
  );
  const pylons = [-4800, 2400].flatMap((z) =>
    wing(
      [
        [-3400, 500, z + 2200, 4200, 1100],
        [-1400, 100, z + 1500, 3000, 800],
      ],
      stock.coat(armour),
    ),
  );
  const fittings = [
    ...spaced(-4800, 2400, 4).flatMap((z) => greebles(stock, [0, 1195, z], 1800, 1700, 600)),
    ...placed(turret(stock, 480), [0, 1200, 5900]),
    ...beacon(stock, [1500, 700, 9000], 'navigation'),
    ...nozzle(stock, [0, 0, -10300], 680),
  ];
  return placed([...hangar, ...belts, ...pylons, ...fittings], [6300, -500, 0]);
}

function island(): Shape {
  const tier = (back: number, front: number, halfWidth: number, bottom: number, top: number): Shape =>
    folded(
      hull({
        section: SECTIONS.armoured,
        stations: [
          [back, halfWidth * 0.7, top - 350, bottom],
          [back + 700, halfWidth, top, bottom],
          [front - 1100, halfWidth, top, bottom],
          [front, halfWidth * 0.6, (top + bottom) / 2, bottom],
        ],
        finish: stock.coat(livery.skin, [painted(trim, deck(top - 330, top - 120))], [cabins]),
      }),
    );
  return [
    ...tier(-12500, -2200, 2300, 1000, 3400),
    ...tier(-10500, -4600, 1400, 2600, 4900),
    ...tier(-9200, -6000, 800, 4200, 6200),
    ...tier(-8800, -5400, 1700, 5900, 6900),
    ...mast(stock, [0, 6850, -7600], 3000, 0),
    ...dish(stock, [0, 3400, -11200], 800, 140),
    ...placed(turret(stock, 560), [0, 3400, -3900]),
    ...pair(mast(stock, [600, 4800, -9600], 2200, 50)),
  ];
}

function engineBlock(): Shape {
  const casing = hull({
    section: SECTIONS.octagon,
    stations: [
      [-19000, 4300, 2100, -2300],
      [-17500, 4900, 2700, -2900],
      [-13500, 4900, 2700, -2900],
      [-11500, 3500, 1900, -2300],
    ],
    crease: 10,
    finish: stock.skin(
      painted(armour, deck(-3000, -1300)),
      painted(trim, band(-14300, -13600)),
      painted(letters, fromAside(lettering('RELIANT', 1.2), 200, -15900, 210)),
      soot(-19500, -16500),
    ),
  });
  const fin = wing(
    [
      [2400, 2500, -13800, 4200, 500],
      [3500, 5400, -17400, 1800, 180],
    ],
    stock.skin(painted(trim, deck(4200, 5000)), painted(accent, deck(5120, 5500))),
  );
  return [
    ...clad(casing, 1500),
    ...greebles(stock, [0, 2690, -15500], 4000, 3600, 700),
    ...pair(
      fin,
      nozzle(stock, [1250, 0, -20600], 1200),
      nozzle(stock, [3300, 0, -20100], 850),
      beacon(stock, [3500, 5450, -18400], 'white', 20),
    ),
  ];
}

/** The Alliance's carrier: a flight deck and an island, with a hangar riding on each side. */
export function reliant(): Blueprint {
  const deckEdge = [
    ...greebles(stock, [2330, DECK - 5, 3200], 950, 9000, 480),
    ...placed(turret(stock, 420), [2150, DECK, 10500]),
    ...spaced(-8000, 4000, 4).flatMap((z) => tank(stock, [2300, -1900, z], 3400, 560, stock.skin())),
  ];
  const keelFin = wing(
    [
      [0, -3000, 1000, 9000, 900],
      [0, -6000, -4000, 3400, 300],
    ],
    stock.coat(armour, [], [cabins]),
  );
  return {
    atlas: [2048, 2048],
    isLargeHull: true,
    parts: [
      { name: 'Reliant', shape: [...mainHull(), ...keelFin, ...pair(deckEdge)] },
      { name: 'Reliant Hangars', shape: pair(flightPod()) },
      { name: 'Reliant Island', shape: island() },
      { name: 'Reliant Engines', shape: engineBlock() },
    ],
  };
}
