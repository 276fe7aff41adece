import { MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, greebles, nozzle, rack } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { COALITION_BADGE } from '../paint/figures.ts';
import { COALITION, Stock } from '../paint/liveries.ts';
import { band, deck, fromAbove, fromAside, lit, overlap, painted, stripe } from '../paint/markings.ts';
import { soot } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

/** The Coalition's fighter: a forked nose between two drooping scythes. */
export function sabre(): Blueprint {
  const stock = new Stock(COALITION, 100);
  const { trim, accent, armour, letters, fire } = COALITION;

  const fuselage = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-420, 130, 48, -48, 0],
      [-260, 176, 84, -70, 0],
      [-110, 160, 92, -76, 0],
      [-60, 150, 34, -76, -8],
      [260, 112, 30, -58, -10],
      [420, 50, 4, -36, -16],
      [470, 8, -14, -24, -18],
    ],
    crease: 18,
    finish: stock.coat(
      COALITION.skin,
      [painted(armour, deck(-200, -12)), painted(trim, band(350, 500, -0.6)), soot(-430, -220)],
      [lit(fire, overlap(deck(22, 30), band(-330, -170)), 10)],
    ),
  });
  const prong = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-40, 30, 20, -40],
      [200, 34, 14, -44],
      [440, 22, -4, -40],
      [640, 2, -26, -32],
    ],
    finish: stock.armour(painted(trim, band(440, 700)), painted(accent, band(414, 428))),
  });
  const fin = wing(
    [
      [0, 70, -100, 300, 26],
      [0, 150, -270, 170, 16],
      [0, 250, -440, 100, 9],
      [0, 300, -600, 20, 3],
    ],
    stock.skin(painted(trim, deck(140, 400)), painted(letters, fromAside(COALITION_BADGE, 186, -400, 36))),
  );
  const spur = wing(
    [
      [110, 30, -250, 170, 14],
      [240, 150, -500, 30, 4],
    ],
    stock.armour(painted(trim, deck(104, 200))),
  );
  const scythe = wing(
    [
      [130, 0, -40, 380, 46],
      [260, 6, -110, 300, 34],
      [380, -10, -90, 260, 26],
      [480, -50, -10, 230, 19],
      [550, -106, 120, 180, 13],
      [590, -168, 330, 30, 4],
    ],
    stock.skin(
      painted(armour, stripe(100, 215)),
      painted(trim, stripe(440, 700)),
      painted(accent, stripe(416, 428)),
      painted(letters, fromAbove(COALITION_BADGE, 315, -240, 72)),
      painted(letters, fromAbove(COALITION_BADGE, -315, -240, 72)),
    ),
  );

  return fighter({
    name: 'Sabre',
    stock,
    seat: [0, 32, 112],
    canopy: SECTIONS.armoured,
    body: [
      fuselage,
      fin,
      beacon(stock, [0, 300, -600], 'red', 0),
      pair(
        placed(prong, [128, 0, 0]),
        spur,
        greebles(stock, [48, 82, -190], 44, 130, 34),
        nozzle(stock, [62, 0, -500], 56, 8),
        cannon(stock, [74, -40, 300], 220, 6, Gun.tachyon),
      ),
    ],
    rightWing: [
      scythe,
      beacon(stock, [552, -98, 20], 'red'),
      rack(stock, [290, -10, -240], MissileType.bandit),
    ],
  });
}
