import { GunType, MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, greebles, nozzle, rack, sized } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { carrying, pair, placed, type Shape, spaced } from '../kit/shape.ts';
import { type Cut, lathe, wing } from '../kit/solids.ts';
import { spinningGun, tailGun } from '../kit/turrets.ts';
import { ALLIANCE_BADGE, lettering } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, deck, fromAbove, fromAside, painted, stripe } from '../paint/markings.ts';
import { soot } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

const livery = { ...ALLIANCE, skin: rgb(0xcfd2d4), armour: rgb(0x323a48) };
const stock = new Stock(livery, 110);
const { trim, accent, armour, letters, fire } = livery;

/** A barrel of glowing coils under the nose. */
function novaCannon(): Shape {
  const coils = spaced(4, 12, 5).flatMap((z): Cut[] => [
    [z, 0.7, stock.lamp(fire)],
    [z + 0.7, 0.7, stock.steel],
    [z + 0.7, 1],
    [z + 2, 1],
  ]);
  const barrel = lathe(
    sized([[0, 0.6], [1.5, 1.2], [4, 1.2], ...coils, [15.5, 0.8, stock.core], [15, 0]], 32),
    stock.armour(),
    10,
  );
  return placed(
    carrying(barrel, { role: 'muzzle', gunType: GunType.novaCannon }, [0, 0, 500]),
    [0, -78, 250],
  );
}

/** The Alliance's best: wings swept forward round a Nova Cannon, with two spinning guns and a tail gun. */
export function phoenix(): Blueprint {
  const fuselage = hull({
    section: SECTIONS.chined,
    stations: [
      [-600, 44, 56, -24, 10],
      [-380, 130, 84, -56, 0],
      [-80, 170, 92, -74, 0],
      [40, 150, 40, -80, -4],
      [300, 112, 32, -66, -6],
      [500, 66, 18, -44, -12],
      [640, 4, -18, -24, -20],
    ],
    fair: 3,
    finish: stock.skin(
      painted(armour, deck(-200, -20)),
      painted(accent, band(470, 660, 1.2)),
      painted(trim, band(430, 456, 1.2)),
      painted(accent, band(-330, -240, -0.8)),
    ),
  });
  const nacelle = hull({
    section: SECTIONS.octagon,
    stations: [
      [-440, 66, 62, -62],
      [-300, 78, 74, -70],
      [-40, 72, 62, -68],
      [90, 56, 26, -64],
    ],
    mouth: { wall: 7, depth: 60, finish: stock.intake },
    finish: stock.armour(painted(accent, band(30, 100)), soot(-460, -230)),
  });
  const fin = wing(
    [
      [190, 56, -180, 250, 22],
      [260, 170, -350, 140, 13],
      [330, 250, -510, 60, 6],
    ],
    stock.skin(painted(accent, deck(185, 260)), painted(trim, fromAside(ALLIANCE_BADGE, 125, -370, 34))),
  );
  const mainplane = wing(
    [
      [230, 0, -30, 400, 46],
      [400, -6, -110, 290, 30],
      [600, -30, 70, 200, 18],
      [680, -48, 250, 70, 7],
    ],
    stock.skin(
      painted(accent, stripe(560, 700)),
      painted(trim, stripe(530, 548)),
      painted(armour, band(-520, -340, -0.05)),
      painted(trim, fromAbove(ALLIANCE_BADGE, -400, -235, 66)),
      painted(letters, fromAbove(lettering('01'), 400, -235, 42)),
    ),
  );
  const canard = wing(
    [
      [70, -6, 420, 140, 14],
      [200, -14, 440, 46, 5],
    ],
    stock.coat(WHITE, [painted(accent, stripe(150, 220))]),
  );

  return fighter({
    name: 'Phoenix',
    stock,
    seat: [0, 34, 200],
    canopy: SECTIONS.round,
    body: [
      fuselage,
      novaCannon(),
      greebles(stock, [0, 84, -200], 60, 220, 36),
      pair(
        placed(nacelle, [185, 0, 0]),
        nozzle(stock, [185, 0, -530], 64),
        fin,
        canard,
        beacon(stock, [330, 254, -545], 'white', 0),
      ),
    ],
    rightWing: [
      mainplane,
      cannon(stock, [600, -42, 20], 250, 7, Gun.pulse),
      beacon(stock, [682, -40, 205], 'navigation'),
      rack(stock, [330, -18, -230], MissileType.raptor),
      rack(stock, [420, -22, -230], MissileType.jackHammer),
      rack(stock, [510, -30, -120], MissileType.bandit),
    ],
    turrets: [
      tailGun(stock, [0, 18, -615], 40, Gun.pulse, 50),
      ...[1, -1].map((side) => spinningGun(stock, [side * 104, -48, 120], 280, 17, Gun.vulcan)),
    ],
  });
}
