import { bothSides, type Family, largeHull } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { engine, shieldGenerator } from '../kit/components.ts';
import { splitting } from '../kit/damage.ts';
import { beacon, greebles, mast } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { folded, pair } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import type { AtlasSize } from '../paint/atlas.ts';
import { COALITION_BADGE } from '../paint/figures.ts';
import { COALITION, Stock } from '../paint/liveries.ts';
import { band, deck, fromAbove, lit, overlap, painted, stripe } from '../paint/markings.ts';
import { fromRepeat, soot, windows } from '../paint/surfaces.ts';
import { COALITION_BATTERY, HANGING, turretMounts } from './turret-models.ts';

const ATLAS: AtlasSize = [2048, 1024];

/** The Coalition's corvette: a dagger with a ram under its bow and four turrets. */
export function kurgan(): Family {
  const stock = new Stock(COALITION, 520);
  const { trim, accent, armour, letters, fire } = COALITION;

  const dagger = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-4800, 1300, 520, -520],
      [-3800, 1900, 700, -700],
      [-600, 1600, 700, -700],
      [3000, 950, 480, -480],
      [6000, 60, 40, -60],
    ],
    crease: 10,
    finish: stock.coat(
      COALITION.skin,
      [
        painted(armour, deck(-800, -10)),
        painted(trim, band(4100, 6100, 1.5)),
        painted(accent, band(3850, 3990, 1.5)),
        soot(-4900, -3200),
      ],
      [windows(COALITION.windows, 110, overlap(deck(-400, 400), band(-3600, 2600)))],
    ),
  });
  const citadel = hull({
    section: SECTIONS.armoured,
    stations: [
      [-4100, 450, 1000, 400],
      [-3300, 760, 1600, 400],
      [-2200, 760, 1600, 400],
      [-1000, 380, 850, 400],
    ],
    finish: stock.coat(
      armour,
      [painted(trim, stripe(-150, 150))],
      [
        lit(
          fire,
          overlap(deck(1300, 1400), ({ x, z }) => Math.max(-2700 - z, 20 - fromRepeat(z + Math.abs(x), 200))),
        ),
      ],
    ),
  });
  const ram = wing(
    [
      [0, -300, 3000, 3400, 380],
      [0, -1200, 2900, 1700, 240],
      [0, -2000, 4300, 300, 50],
    ],
    stock.skin(painted(trim, deck(-2100, -1250))),
  );
  const blade = wing(
    [
      [1400, 0, -1200, 3000, 460],
      [2800, -150, -2500, 1900, 280],
      [3500, -750, -2000, 1500, 180],
      [3800, -1500, -600, 260, 40],
    ],
    stock.skin(
      painted(trim, stripe(3100, 4000)),
      painted(letters, fromAbove(COALITION_BADGE, 2400, -3200, 440)),
    ),
  );
  const fin = wing(
    [
      [0, 1400, -2900, 1300, 170],
      [0, 2700, -4700, 250, 40],
    ],
    stock.skin(painted(trim, deck(2100, 2800))),
  );

  const mount = turretMounts(stock, COALITION_BATTERY);
  const shape = [
    ...folded(clad(dagger, 520)),
    ...ram,
    ...folded(citadel),
    ...fin,
    ...mast(stock, [0, 1580, -2400], 900, 0),
    ...mount('lasers', [0, 560, 1700]),
    ...mount('flak', [0, -700, -2900], HANGING),
    ...pair(
      blade,
      mount('lasers', [2150, 120, -2900]),
      greebles(stock, [760, 690, -1500], 200, 1700, 220),
      beacon(stock, [3800, -1460, -720], 'red', 50),
    ),
  ];
  const [keel, stern] = splitting(
    stock,
    { name: 'Kurgan', shape, armour: 1200, fracture: [700, 1250, 600, -600] },
    'Box07',
  );
  return {
    rus_kurgan: largeHull(
      ATLAS,
      keel,
      engine(stock, [0, 0, -5500], 520, 200, 8),
      ...bothSides(engine(stock, [860, 0, -5300], 380, 150, 8)),
      shieldGenerator(stock, [0, 700, -200], 480, 200),
    ),
    rus_kurgan_dest: largeHull(ATLAS, stern),
  };
}
