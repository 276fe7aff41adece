import { MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, greebles, nozzle, rack } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed, type Shape } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { COALITION_BADGE } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { COALITION, Stock } from '../paint/liveries.ts';
import {
  band,
  deck,
  fromAbove,
  fromAside,
  hazard,
  lit,
  overlap,
  painted,
  stripe,
} from '../paint/markings.ts';
import { soot } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

/** The Coalition's heavy fighter: a slab of armour on three engines, with a hooked blade at each wing tip. */
export function lagg(): Blueprint {
  const livery = { ...COALITION, skin: rgb(0x5e594f) };
  const stock = new Stock(livery, 115);
  const { trim, accent, armour, letters, fire } = livery;

  const fuselage = hull({
    section: SECTIONS.armoured,
    stations: [
      [-460, 190, 70, -66, 0],
      [-330, 230, 112, -96, 0],
      [-60, 210, 106, -104, -6],
      [20, 170, 38, -104, -24],
      [380, 120, 34, -90, -28],
      [560, 96, -20, -70, -44],
    ],
    crease: 18,
    mouth: { wall: 10, depth: 50, finish: stock.intake },
    finish: stock.coat(
      livery.skin,
      [
        painted(armour, deck(-200, -40)),
        painted(trim, band(450, 600, -0.5)),
        hazard(band(410, 434, -0.5), 34),
        soot(-470, -220),
      ],
      [lit(fire, overlap(deck(0, 10), band(-400, -300)), 12)],
    ),
  });
  const mainplane = wing(
    [
      [180, 0, 40, 440, 76],
      [330, 0, -60, 330, 52],
      [540, 0, -90, 270, 36],
    ],
    stock.skin(
      painted(armour, band(-500, -310)),
      painted(trim, stripe(450, 520)),
      painted(letters, fromAbove(COALITION_BADGE, 350, -200, 76)),
      painted(letters, fromAbove(COALITION_BADGE, -350, -200, 76)),
    ),
  );
  const gunHouse = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-440, 20, 22, -22],
      [-340, 50, 52, -52],
      [20, 50, 52, -52],
      [110, 26, 28, -28],
    ],
    finish: stock.armour(painted(accent, band(-10, 8))),
  });
  const bladeFinish = stock.skin(
    painted(trim, deck(170, 400)),
    painted(trim, deck(-400, -170)),
    painted(letters, fromAside(COALITION_BADGE, 108, -190, 42)),
  );
  const blade = (up: number): Shape =>
    wing(
      [
        [560, 30 * up, -70, 300, 30],
        [560, 150 * up, -70, 220, 20],
        [530, 250 * up, 30, 170, 12],
        [480, 320 * up, 220, 24, 4],
      ],
      bladeFinish,
    );

  return fighter({
    name: 'Lagg',
    stock,
    seat: [0, 36, 195],
    canopy: SECTIONS.armoured,
    body: [
      fuselage,
      greebles(stock, [0, 105, -200], 180, 260, 52),
      nozzle(stock, [0, 6, -560], 72, 8),
      beacon(stock, [0, 96, -400], 'red', 0),
      pair(nozzle(stock, [132, -4, -530], 54, 8), cannon(stock, [150, -50, 150], 300, 8, Gun.tachyon)),
    ],
    rightWing: [
      mainplane,
      placed(gunHouse, [560, 0, 0]),
      blade(1),
      blade(-1),
      cannon(stock, [560, 0, 100], 280, 10, Gun.proton),
      beacon(stock, [560, 26, -430], 'red'),
      rack(stock, [390, -22, -200], MissileType.raptor),
    ],
  });
}
