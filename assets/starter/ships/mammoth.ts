import { bothSides, type Family, largeHull } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { engine, fuelTank, radar } from '../kit/components.ts';
import { splitting } from '../kit/damage.ts';
import { beacon, greebles, mast } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { carrying, folded, pair, placed, type Shape, spaced } from '../kit/shape.ts';
import { strut, wing } from '../kit/solids.ts';
import type { AtlasSize } from '../paint/atlas.ts';
import { ALLIANCE_BADGE } from '../paint/figures.ts';
import { finish, rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, deck, fromAside, hazard, lit, overlap, painted } from '../paint/markings.ts';
import { fromRepeat, grooves, soot, wear, windows } from '../paint/surfaces.ts';

const CONTAINER_COLOURS = [0xb8532a, 0x2f5f96, 0xc9a23a, 0xb9bec2, 0x3f7a62, 0x2f5f96, 0xb8532a].map(rgb);
const BAY_PITCH = 1900;
const ATLAS: AtlasSize = [2048, 1024];

const stock = new Stock(ALLIANCE, 620);
const { trim, accent, armour } = ALLIANCE;

function container(x: number, y: number, z: number, number: number): Shape {
  const colour = CONTAINER_COLOURS[number % CONTAINER_COLOURS.length];
  const paint = finish(
    colour,
    grooves('along', 130),
    painted(WHITE, band(z + 440, z + 560)),
    wear(500, 0.6, WHITE),
  );
  const box = hull({
    section: SECTIONS.crate,
    stations: [
      [z - 820, 600, 480, -480],
      [z + 820, 600, 480, -480],
    ],
    finish: paint,
  });
  return placed(folded(box), [x, y, 0]);
}

function cargo(): Shape {
  const spine = hull({
    section: SECTIONS.octagon,
    stations: [
      [-4600, 380, 1150, -1150],
      [4600, 380, 1150, -1150],
    ],
    finish: stock.armour(),
  });
  const load = spaced(-1.5 * BAY_PITCH, 1.5 * BAY_PITCH, 4).flatMap((z, bay) => [
    ...container(1000, 510, z, bay * 3),
    ...container(1000, -510, z, bay * 3 + 2),
  ]);
  const frames = spaced(-2 * BAY_PITCH, 2 * BAY_PITCH, 5).flatMap((z) =>
    strut(
      [
        [0, 1200, z],
        [1400, 1100, z],
        [1700, 750, z],
        [1700, -750, z],
        [1400, -1100, z],
        [0, -1200, z],
      ],
      110,
      stock.machinery,
      4,
      [0, 0, 1],
    ),
  );
  return [
    ...folded(spine),
    ...pair(
      load,
      frames,
      strut(
        [
          [130, 1230, -4400],
          [130, 1230, 4400],
        ],
        90,
        stock.steel,
      ),
    ),
  ];
}

function cab(): Shape {
  const shell = hull({
    section: SECTIONS.armoured,
    stations: [
      [4050, 1300, 1200, -1100],
      [4600, 1650, 1600, -1300],
      [6000, 1650, 1600, -1300],
      [7000, 1250, 700, -1100],
      [7600, 700, -100, -800],
    ],
    crease: 10,
    finish: stock.coat(
      ALLIANCE.skin,
      [
        painted(armour, deck(-1400, -350)),
        painted(trim, band(4700, 5500)),
        painted(WHITE, fromAside(ALLIANCE_BADGE, 100, 5100, 300)),
        painted(accent, band(7250, 7700)),
      ],
      [
        windows(ALLIANCE.windows, 130, overlap(deck(-300, 700), band(5600, 6900))),
        lit(
          ALLIANCE.windows,
          overlap(deck(1050, 1230), ({ x, z }) => Math.max(6050 - z, 24 - fromRepeat(x, 260))),
        ),
      ],
    ),
  });
  return [...folded(shell), ...mast(stock, [0, 1580, 5600], 1200, 0)];
}

function drive(): Shape {
  const casing = hull({
    section: SECTIONS.octagon,
    stations: [
      [-6700, 1500, 1000, -1000],
      [-6100, 1800, 1400, -1300],
      [-4600, 1800, 1400, -1300],
      [-4050, 1300, 1100, -1100],
    ],
    crease: 10,
    finish: stock.skin(
      painted(armour, deck(-1400, -600)),
      painted(trim, band(-5400, -4900)),
      hazard(band(-4500, -4250), 380),
      soot(-6800, -5400),
    ),
  });
  const radiator = wing(
    [
      [1600, 400, -4800, 1500, 160],
      [3400, 1100, -5500, 1000, 70],
    ],
    stock.ribbed,
  );
  return [
    ...folded(clad(casing, 640)),
    ...greebles(stock, [0, 1395, -5350], 1900, 1400, 420),
    ...pair(radiator, beacon(stock, [3400, 1140, -6000], 'navigation')),
  ];
}

/** The Alliance's transport: a cab and a drive, with a train of containers between them. */
export function mammoth(): Family {
  const shape = carrying([...cargo(), ...cab(), ...drive()], { role: 'dock' }, [0, -1400, 0]);
  const [keel, stern] = splitting(
    stock,
    { name: 'Mammoth', shape, armour: 2400, fracture: [-900, 1500, 1100, -1100] },
    'Mam back dest',
  );
  return {
    a_mammoth: largeHull(
      ATLAS,
      keel,
      ...bothSides(engine(stock, [740, 0, -7600], 700, 400)),
      ...bothSides(fuelTank(stock, [2050, -450, -5300], 2300, 430)),
      radar(stock, [0, 1580, 4900], 380),
    ),
    mamdest2: largeHull(ATLAS, stern),
  };
}
