import type { Blueprint } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { beacon, greebles, mast, nozzle, turret } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { folded, pair, placed } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { COALITION_BADGE } from '../paint/figures.ts';
import { COALITION, Stock } from '../paint/liveries.ts';
import { band, deck, fromAbove, lit, overlap, painted, stripe } from '../paint/markings.ts';
import { fromRepeat, soot, windows } from '../paint/surfaces.ts';

/** The Coalition's corvette: a dagger with a ram under its bow and four turrets. */
export function kurgan(): Blueprint {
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

  return {
    atlas: [1024, 1024],
    isLargeHull: true,
    parts: [
      {
        name: 'Kurgan',
        shape: [
          ...folded(clad(dagger, 520)),
          ...ram,
          ...placed(turret(stock, 330), [0, 660, 200]),
          ...placed(turret(stock, 280), [0, 540, 2000]),
          ...nozzle(stock, [0, 0, -5500], 520, 8),
          ...pair(
            nozzle(stock, [860, 0, -5300], 380, 8),
            placed(turret(stock, 280), [480, -690, -2000], { roll: 180 }),
          ),
        ],
      },
      {
        name: 'Kurgan Citadel',
        shape: [...folded(citadel), ...fin, ...mast(stock, [0, 1580, -2400], 900, 0)],
      },
      {
        name: 'Kurgan Wings',
        shape: pair(
          blade,
          greebles(stock, [760, 690, -1500], 200, 1700, 220),
          beacon(stock, [3800, -1460, -720], 'red'),
        ),
      },
    ],
  };
}
