import { MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, greebles, nozzle, rack, torpedoRail } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed, type Shape } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { COALITION_BADGE, lettering } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { COALITION, Stock } from '../paint/liveries.ts';
import { band, deck, fromAbove, fromAside, painted, stripe } from '../paint/markings.ts';
import { soot, windows } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

/** The Coalition's bomber: a long hunched body under gull wings, with four engines and two torpedoes. */
export function kamov(): Blueprint {
  const livery = { ...COALITION, skin: rgb(0x545d51) };
  const stock = new Stock(livery, 160);
  const { trim, accent, armour, letters } = livery;

  const fuselage = hull({
    section: SECTIONS.armoured,
    stations: [
      [-1100, 36, 90, 30],
      [-620, 110, 130, -50],
      [-200, 200, 190, -170, 0],
      [280, 200, 180, -190, -10],
      [470, 170, 56, -180, -40],
      [860, 130, 52, -150, -40],
      [1040, 60, -20, -110, -66],
    ],
    crease: 18,
    finish: stock.coat(
      livery.skin,
      [
        painted(armour, deck(-300, -76)),
        painted(trim, band(920, 1100)),
        painted(trim, band(-760, -640)),
        painted(accent, band(-628, -608)),
        painted(letters, fromAside(lettering('K-206'), -42, 660, 20)),
      ],
      [windows(livery.windows, 34, deck(50, 90), 0.9)],
    ),
  });
  const tail = wing(
    [
      [30, 80, -760, 320, 30],
      [300, 330, -1060, 150, 12],
    ],
    stock.skin(painted(trim, deck(230, 400)), painted(accent, deck(206, 220))),
  );
  const mainplane = wing(
    [
      [150, 90, 300, 640, 90],
      [440, 170, 200, 520, 66],
      [760, 80, 40, 380, 40],
      [1040, -70, -190, 150, 12],
    ],
    stock.skin(
      painted(armour, band(-500, -250)),
      painted(trim, stripe(900, 1100)),
      painted(accent, stripe(866, 886)),
      painted(letters, fromAbove(COALITION_BADGE, 590, -90, 100)),
      painted(letters, fromAbove(COALITION_BADGE, -590, -90, 100)),
    ),
  );
  const cowling = stock.armour(painted(trim, band(150, 260)), soot(-460, -150));
  const engine = (x: number, y: number, front: number, radius: number): Shape => {
    const nacelle = hull({
      section: SECTIONS.octagon,
      stations: [
        [-400, radius, radius, -radius],
        [-280, radius * 1.2, radius * 1.2, -radius * 1.2],
        [front - 130, radius * 1.2, radius * 1.2, -radius * 1.2],
        [front, radius, radius * 0.8, -radius],
      ],
      mouth: { wall: 10, depth: 60, finish: stock.intake },
      finish: cowling,
    });
    return [...placed(nacelle, [x, y, 0]), ...nozzle(stock, [x, y, -400 - radius * 1.3], radius, 8)];
  };

  return fighter({
    name: 'Kamov',
    stock,
    seat: [0, 54, 650],
    canopy: SECTIONS.armoured,
    body: [
      fuselage,
      greebles(stock, [0, 180, 30], 160, 440, 66),
      pair(
        tail,
        torpedoRail(stock, [150, -130, 60], 90),
        cannon(stock, [44, -110, 920], 240, 9, Gun.pulse),
        beacon(stock, [302, 334, -1150], 'red', 0),
      ),
    ],
    rightWing: [
      mainplane,
      engine(420, 100, 300, 82),
      engine(760, 24, 130, 58),
      beacon(stock, [1044, -66, -260], 'red'),
      rack(stock, [590, 106, -60], MissileType.jackHammer),
    ],
  });
}
