import { MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, nozzle, rack } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { ALLIANCE_BADGE, lettering } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, deck, fromAbove, fromAside, painted, stripe } from '../paint/markings.ts';
import { soot } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

/** The Alliance's interceptor: a needle round one great engine, with its wings swept forward. */
export function naginata(): Blueprint {
  const livery = { ...ALLIANCE, skin: rgb(0xc6cacc), trim: rgb(0x0f8696), armour: rgb(0x39444f) };
  const stock = new Stock(livery, 100);
  const { trim, accent, armour, letters } = livery;

  const fuselage = hull({
    section: SECTIONS.chined,
    stations: [
      [-400, 110, 50, -50, 0],
      [-220, 150, 56, -62, 0],
      [-40, 122, 34, -62, -2],
      [200, 98, 30, -52, -4],
      [400, 60, 22, -36, -6],
      [600, 24, 4, -20, -8],
      [760, 2, -8, -12, -10],
    ],
    fair: 3,
    finish: stock.skin(
      painted(armour, deck(-200, -16)),
      painted(trim, band(520, 800, 3)),
      painted(accent, band(492, 508, 3)),
    ),
  });
  const engine = hull({
    section: SECTIONS.round,
    stations: [
      [-440, 84, 98, -70],
      [-300, 92, 112, -76],
      [-140, 74, 110, -40],
      [-50, 52, 102, 0],
    ],
    fair: 3,
    finish: stock.skin(painted(trim, stripe(-26, 26)), painted(armour, band(-450, -370)), soot(-450, -240)),
  });
  const fin = wing(
    [
      [0, 90, -150, 270, 22],
      [0, 170, -320, 150, 14],
      [0, 310, -480, 70, 6],
    ],
    stock.skin(
      painted(trim, deck(226, 320)),
      painted(accent, deck(208, 218)),
      painted(letters, fromAside(lettering('17'), 160, -385, 24)),
    ),
  );
  const booster = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-410, 44, 36, -36],
      [-250, 54, 42, -42],
      [-60, 46, 32, -38],
      [10, 36, 14, -34],
    ],
    fair: 2,
    mouth: { wall: 6, depth: 50, finish: stock.intake },
    finish: stock.armour(painted(accent, band(-12, 20)), soot(-420, -260)),
  });
  const canard = wing(
    [
      [80, -4, 250, 190, 14],
      [215, -22, 85, 46, 5],
    ],
    stock.skin(painted(trim, stripe(170, 230))),
  );
  const tailplane = wing(
    [
      [150, -20, -290, 130, 12],
      [270, -130, -460, 56, 5],
    ],
    stock.armour(painted(trim, deck(-140, -96))),
  );
  const mainplane = wing(
    [
      [170, -6, -110, 300, 34],
      [270, -2, -170, 220, 24],
      [520, 16, 40, 120, 11],
    ],
    stock.skin(
      painted(armour, band(-700, -575, -1.02)),
      painted(trim, stripe(440, 540)),
      painted(accent, stripe(420, 432)),
      painted(trim, fromAbove(ALLIANCE_BADGE, 335, -185, 44)),
      painted(trim, fromAbove(ALLIANCE_BADGE, -335, -185, 44)),
    ),
  );
  const blade = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-170, 3, 8, -8],
      [-60, 14, 34, -30],
      [60, 14, 24, -22],
      [150, 10, 10, -10],
    ],
    finish: stock.coat(WHITE, [painted(trim, band(-200, -50))]),
  });

  return fighter({
    name: 'Naginata',
    stock,
    seat: [0, 30, 140],
    canopy: SECTIONS.round,
    canCloak: true,
    body: [
      fuselage,
      engine,
      fin,
      nozzle(stock, [0, 14, -550], 82, 20),
      beacon(stock, [0, 312, -525], 'white', 0),
      pair(
        placed(booster, [150, -12, 0]),
        nozzle(stock, [150, -12, -455], 34, 12),
        canard,
        tailplane,
        cannon(stock, [48, -38, 290], 200, 5, Gun.laser),
      ),
    ],
    rightWing: [
      mainplane,
      placed(blade, [526, 16, 0]),
      cannon(stock, [526, 16, 140], 190, 5, Gun.messon),
      beacon(stock, [526, 52, -60], 'navigation'),
      rack(stock, [300, -12, -250], MissileType.raptor),
    ],
  });
}
