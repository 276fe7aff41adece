import type { Triple } from '../../../sim/math/vector.ts';
import { bothSides, type Family, largeHull } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { engine, radar, shieldGenerator } from '../kit/components.ts';
import { splitting } from '../kit/damage.ts';
import { beacon, dockingPad, greebles, mast, tank } from '../kit/fittings.ts';
import { type HullOptions, hull, SECTIONS, type Station } from '../kit/hull.ts';
import { carrying, folded, pair, placed, repeated, type Shape, spaced } from '../kit/shape.ts';
import { block, wing } from '../kit/solids.ts';
import type { AtlasSize } from '../paint/atlas.ts';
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
} from '../paint/markings.ts';
import { fromRepeat, soot, windows } from '../paint/surfaces.ts';
import { litBay } from './bay.ts';
import { launchTube, TUBE_HALF_LENGTH, tubeDoors } from './launch-tubes.ts';
import { ALLIANCE_BATTERY, HANGING, turretMounts } from './turret-models.ts';

const ATLAS: AtlasSize = [2048, 2048];
const DECK = 2000;
/** The middle of the starboard flight pod, and where its three launch tubes lie along it. */
const [POD_X, POD_Y] = [6300, -500];
const TUBE_PITCH = 4200;
const FIRST_TUBE_Z = 3600;
const TUBE_ZS = [0, 1, 2].map((tube) => FIRST_TUBE_Z - tube * TUBE_PITCH);
const HANGAR_LIGHT = rgb(0xb8dcff);

const livery = { ...ALLIANCE, skin: rgb(0x8f98a3), armour: rgb(0x3c4653) };
const stock = new Stock(livery, 1300);
const { trim, accent, armour, letters } = livery;
const mount = turretMounts(stock, ALLIANCE_BATTERY);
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
    ...carrying(folded(clad(keel, 1250)), { role: 'launch' }, [0, 300, 18800]),
    ...placed(dockingPad(stock, 700), [0, DECK + 180, 600], { yaw: 180 }),
    ...placed(dockingPad(stock, 700), [0, DECK + 180, 7200], { yaw: 180 }),
    ...block([0, DECK - 20, 6000], [3400, 200, 17000], stock.machinery, 160, runway),
  ];
}

/** One of the two hangars that ride beside the hull: a bay at its head, then three launch tubes. */
function flightPod(): Shape {
  const lip = 10500;
  const paint = stock.coat(
    livery.skin,
    [
      painted(armour, deck(-1300, -560)),
      painted(trim, band(7000, 8600)),
      painted(accent, band(8750, 9000)),
      painted(WHITE, fromAside(ALLIANCE_BADGE, 0, 7800, 460)),
      soot(-10500, -7500),
    ],
    [windows(livery.windows, 190, overlap(deck(-500, 500), band(-8300, 6800)), 0.8)],
  );
  const full = (z: number): Station => [z, 1700, 1200, -1200];
  const piece = (...stations: Station[]): HullOptions => ({
    section: SECTIONS.octagon,
    stations,
    crease: 10,
    finish: paint,
  });
  const head = hull({
    ...piece(full(FIRST_TUBE_Z + TUBE_HALF_LENGTH), full(9000), [lip, 1500, 900, -1000]),
    mouth: litBay(stock, lip, 200, 4000, HANGAR_LIGHT),
  });
  const tail = hull(piece([-10200, 1100, 800, -800], full(-8700), full(TUBE_ZS[2] - TUBE_HALF_LENGTH)));
  const joints = TUBE_ZS.slice(1).flatMap((z) =>
    hull({
      ...piece(full(z + TUBE_HALF_LENGTH), full(z + TUBE_PITCH - TUBE_HALF_LENGTH)),
      finish: stock.ribbed,
    }),
  );
  const tubes = repeated(placed(launchTube(stock, HANGAR_LIGHT), [0, 0, FIRST_TUBE_Z]), [
    [[0, 0, -TUBE_PITCH]],
    [[0, 0, -2 * TUBE_PITCH]],
  ]);
  const pylons = [-4800, 2400].flatMap((z) =>
    wing(
      [
        [-3400, 500, z + 2200, 4200, 1100],
        [-1500, 100, z + 1500, 3000, 800],
      ],
      stock.coat(armour),
    ),
  );
  const fittings = [
    ...mount('lasers', [0, 1200, 7800]),
    ...mount('lasers', [0, -1200, 7800], HANGING),
    ...mount('lasers', [0, 1200, -7700], { yaw: 180 }),
    ...beacon(stock, [1500, 700, 10000], 'navigation'),
  ];
  carrying(head, { role: 'launch' }, [0, 0, lip - 2200]);
  return placed([...head, ...tail, ...joints, ...tubes, ...pylons, ...fittings], [POD_X, POD_Y, 0]);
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
    ...mount('missiles', [0, 3400, -3900]),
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
    ...pair(greebles(stock, [1750, 2690, -15500], 900, 3600, 600)),
    ...pair(
      fin,
      mount('flak', [1900, -2900, -15500], HANGING),
      beacon(stock, [3500, 5450, -18400], 'white', 20),
    ),
  ];
}

/** The Alliance's carrier: a flight deck and an island, with a hangar riding on each side. */
export function reliant(): Family {
  const deckEdge = [
    ...greebles(stock, [2330, DECK - 5, 3200], 950, 9000, 480),
    ...mount('lasers', [2250, DECK, 9800]),
    ...mount('flak', [2750, DECK, -2400]),
    ...spaced(-8000, 4000, 4).flatMap((z) => tank(stock, [2300, -1900, z], 3400, 560, stock.skin())),
  ];
  const keelFin = wing(
    [
      [0, -3000, 1000, 9000, 900],
      [0, -6000, -4000, 3400, 300],
    ],
    stock.coat(armour, [], [cabins]),
  );
  const shape = [
    ...mainHull(),
    ...keelFin,
    ...mount('capitalGun', [0, -3050, 5200], HANGING),
    ...pair(deckEdge, flightPod()),
    ...island(),
    ...engineBlock(),
  ];
  const [keel, stern] = splitting(
    stock,
    { name: 'Reliant', shape, armour: 20_000, fracture: [-1500, 3300, DECK, -3000] },
    'Reliant Stern',
  );
  const tubes = TUBE_ZS.flatMap((z): Triple[] => [
    [POD_X, POD_Y, z],
    [-POD_X, POD_Y, z],
  ]);
  return {
    reliant: largeHull(
      ATLAS,
      // Launching and landing find the doors by their being the first twelve parts.
      ...tubeDoors(stock, tubes),
      keel,
      engine(stock, [0, 0, -21000], 1500, 1000),
      ...bothSides(engine(stock, [2750, 0, -20500], 1100, 800)),
      ...bothSides({ ...engine(stock, [POD_X, POD_Y, -11100], 720, 500), name: 'Pod Engine' }),
      shieldGenerator(stock, [0, 2750, -15500], 1100, 1000),
      radar(stock, [0, 3400, -11250], 700),
    ),
    reliant_destback: largeHull(ATLAS, stern),
  };
}
