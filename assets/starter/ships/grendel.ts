import { MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, greebles, nozzle, rack } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { ALLIANCE_BADGE, lettering } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, deck, fromAbove, fromAside, hazard, painted, stripe } from '../paint/markings.ts';
import { soot } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

/** The Alliance's heavy fighter: an armoured tub slung between two engine booms, with a bridged tail. */
export function grendel(): Blueprint {
  const livery = { ...ALLIANCE, skin: rgb(0x8b98a3), accent: rgb(0xf0be28), armour: rgb(0x46525e) };
  const stock = new Stock(livery, 115);
  const { trim, accent, armour } = livery;

  const fuselage = hull({
    section: SECTIONS.armoured,
    stations: [
      [-380, 84, 44, -44, 0],
      [-260, 140, 92, -90, 0],
      [-20, 146, 100, -110, -10],
      [50, 142, 40, -112, -24],
      [380, 116, 36, -104, -26],
      [520, 80, 6, -88, -36],
      [570, 52, -22, -72, -44],
    ],
    crease: 20,
    finish: stock.skin(
      painted(armour, deck(-200, -56)),
      painted(trim, band(440, 600)),
      painted(accent, band(416, 432)),
      painted(WHITE, fromAside(lettering('62'), -28, 330, 15)),
      soot(-390, -200),
    ),
  });
  const boom = hull({
    section: SECTIONS.octagon,
    stations: [
      [-470, 78, 78, -78],
      [-380, 94, 96, -94],
      [20, 94, 96, -94],
      [150, 80, 66, -84],
    ],
    mouth: { wall: 12, depth: 70, finish: stock.intake },
    finish: stock.skin(
      painted(trim, band(-110, -10)),
      painted(WHITE, fromAside(ALLIANCE_BADGE, 0, -60, 36)),
      painted(armour, band(-480, -330)),
      hazard(band(112, 146), 36),
      soot(-480, -220),
    ),
  });
  const shoulder = wing(
    [
      [110, 10, 90, 400, 84],
      [230, 10, 40, 380, 70],
    ],
    stock.armour(),
  );
  const fin = wing(
    [
      [290, 80, -190, 250, 26],
      [262, 270, -400, 140, 14],
    ],
    stock.skin(painted(trim, deck(170, 236)), painted(accent, deck(150, 162))),
  );
  const tailplane = wing(
    [
      [-300, 266, -410, 130, 12],
      [0, 266, -380, 160, 16],
      [300, 266, -410, 130, 12],
    ],
    stock.skin(painted(trim, stripe(170, 236)), painted(accent, stripe(244, 258))),
  );
  const mainplane = wing(
    [
      [360, -10, 30, 380, 50],
      [560, -34, -50, 250, 26],
      [640, -90, -110, 170, 12],
    ],
    stock.skin(
      painted(armour, band(-400, -270, -0.14)),
      painted(trim, stripe(560, 700)),
      painted(accent, stripe(538, 552)),
      painted(trim, fromAbove(ALLIANCE_BADGE, -462, -130, 56)),
      painted(livery.letters, fromAbove(lettering('62'), 462, -130, 32)),
    ),
  );

  return fighter({
    name: 'Grendel',
    stock,
    seat: [0, 38, 222],
    canopy: SECTIONS.plump,
    body: [
      fuselage,
      tailplane,
      greebles(stock, [0, 92, -140], 112, 230, 44),
      nozzle(stock, [0, 0, -430], 42, 12),
      pair(
        placed(boom, [290, 0, 0]),
        greebles(stock, [290, 95, -150], 90, 70, 42),
        nozzle(stock, [290, 0, -570], 78),
        shoulder,
        fin,
        cannon(stock, [30, -80, 470], 210, 9, Gun.proton),
        cannon(stock, [165, -44, 40], 330, 9, Gun.gatling),
        beacon(stock, [300, 274, -500], 'white', 0),
      ),
    ],
    rightWing: [
      mainplane,
      beacon(stock, [644, -90, -190], 'navigation'),
      rack(stock, [440, -36, -150], MissileType.screamer),
      rack(stock, [535, -42, -170], MissileType.jackHammer),
      rack(stock, [165, -30, -160], MissileType.raptor),
    ],
  });
}
