import { MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, greebles, nozzle, rack } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { ALLIANCE_BADGE, lettering } from '../paint/figures.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, deck, fromAbove, fromAside, hazard, overlap, painted, stripe } from '../paint/markings.ts';
import { soot } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

/** The Alliance's all-rounder: a twin-engined delta with canards and two canted fins. */
export function predator(): Blueprint {
  const stock = new Stock(ALLIANCE, 105);
  const { trim, accent, armour, letters } = ALLIANCE;

  const fuselage = hull({
    section: SECTIONS.chined,
    stations: [
      [-500, 50, 14, -16, 0],
      [-320, 150, 50, -50, 0],
      [-80, 165, 58, -62, 0],
      [40, 140, 36, -66, -4],
      [250, 108, 32, -60, -6],
      [440, 70, 26, -46, -8],
      [600, 32, 6, -28, -12],
      [700, 2, -14, -18, -16],
    ],
    fair: 3,
    finish: stock.skin(
      painted(armour, deck(-200, -22)),
      painted(trim, band(480, 560, 0.9)),
      painted(accent, band(566, 578, 0.9)),
      painted(armour, band(620, 720)),
      soot(-500, -250),
    ),
  });
  const spine = hull({
    section: SECTIONS.armoured,
    stations: [
      [-470, 18, 26, 0],
      [-300, 50, 76, 0],
      [-100, 62, 100, 0],
      [2, 56, 104, 0],
    ],
    fair: 2,
    finish: stock.skin(painted(trim, stripe(-20, 20)), soot(-480, -280)),
  });
  const nacelle = hull({
    section: SECTIONS.plump,
    stations: [
      [-440, 62, 62, -62],
      [-260, 72, 70, -68],
      [-40, 64, 58, -66],
      [70, 54, 34, -62],
    ],
    fair: 3,
    mouth: { wall: 7, depth: 60, finish: stock.intake },
    finish: stock.skin(painted(armour, band(-450, -340)), painted(accent, band(44, 80)), soot(-460, -230)),
  });
  const fin = wing(
    [
      [128, 50, -170, 270, 22],
      [160, 130, -305, 170, 14],
      [208, 250, -425, 92, 7],
    ],
    stock.skin(
      painted(trim, deck(150, 216)),
      painted(accent, deck(224, 260)),
      painted(WHITE, fromAside(ALLIANCE_BADGE, 183, -428, 27)),
    ),
  );
  const canard = wing(
    [
      [60, -6, 440, 150, 14],
      [205, 6, 322, 52, 5],
    ],
    stock.skin(painted(trim, stripe(160, 220))),
  );
  const keel = wing(
    [
      [130, -50, -250, 170, 12],
      [165, -135, -370, 70, 5],
    ],
    stock.armour(),
  );

  const mainplane = wing(
    [
      [165, -4, 60, 470, 44],
      [270, -8, -95, 315, 28],
      [520, -24, -275, 150, 13],
    ],
    stock.skin(
      painted(armour, band(-470, -372, -0.03)),
      painted(trim, stripe(418, 482)),
      painted(accent, stripe(490, 504)),
      painted(trim, fromAbove(ALLIANCE_BADGE, -318, -268, 62)),
      painted(letters, fromAbove(lettering('45'), 318, -268, 40)),
      hazard(overlap(stripe(196, 250), band(-366, -346)), 20),
    ),
  );
  const tipPod = hull({
    section: SECTIONS.octagon,
    stations: [
      [-470, 8, 8, -8],
      [-410, 20, 20, -20],
      [-240, 20, 20, -20],
      [-190, 13, 13, -13],
    ],
    finish: stock.armour(painted(accent, band(-250, -228))),
  });

  return fighter({
    name: 'Predator',
    stock,
    seat: [0, 32, 192],
    canopy: SECTIONS.round,
    body: [
      fuselage,
      spine,
      greebles(stock, [0, 84, -170], 44, 190, 36),
      pair(
        placed(nacelle, [122, 6, 0]),
        nozzle(stock, [122, 6, -525], 60),
        fin,
        canard,
        keel,
        cannon(stock, [62, -46, 300], 230, 6, Gun.laser),
        beacon(stock, [208, 252, -490], 'white', 0),
      ),
    ],
    rightWing: [
      mainplane,
      placed(tipPod, [532, -25, 0]),
      cannon(stock, [532, -25, -200], 210, 6, Gun.pulse),
      beacon(stock, [532, -3, -400], 'navigation'),
      rack(stock, [280, -20, -240], MissileType.raptor),
      rack(stock, [400, -24, -290], MissileType.bandit),
    ],
  });
}
