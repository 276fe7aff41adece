import { MissileType } from '../../../sim/world/types.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, cannon, Gun, greebles, nozzle, rack, torpedoRail } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { pair, placed } from '../kit/shape.ts';
import { wing } from '../kit/solids.ts';
import { tailGun } from '../kit/turrets.ts';
import { ALLIANCE_BADGE, lettering } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, deck, fromAbove, fromAside, painted, stripe } from '../paint/markings.ts';
import { soot } from '../paint/surfaces.ts';
import { fighter } from './fighter.ts';

/** The Alliance's bomber: a deep body under a straight wing, with two torpedoes beneath it and a tail gun. */
export function hades(): Blueprint {
  const livery = { ...ALLIANCE, skin: rgb(0x98a4ae) };
  const stock = new Stock(livery, 160);
  const { trim, accent, armour, letters } = livery;

  const fuselage = hull({
    section: SECTIONS.plump,
    stations: [
      [-900, 56, 90, -20],
      [-560, 130, 140, -70],
      [-100, 185, 175, -150],
      [300, 180, 160, -160],
      [440, 165, 62, -160],
      [780, 130, 52, -130],
      [990, 40, -20, -80],
    ],
    fair: 2,
    finish: stock.skin(
      painted(armour, deck(-200, -70)),
      painted(trim, band(850, 1000)),
      painted(accent, band(820, 838)),
      painted(trim, band(-620, -500)),
      painted(letters, fromAside(lettering('TB-12'), -20, 560, 22)),
    ),
  });
  const tailplane = wing(
    [
      [40, 80, -600, 280, 30],
      [340, 100, -690, 190, 18],
    ],
    stock.skin(),
  );
  const fin = wing(
    [
      [340, -30, -740, 130, 10],
      [345, 100, -640, 270, 22],
      [365, 310, -780, 130, 10],
    ],
    stock.skin(
      painted(trim, deck(130, 260)),
      painted(accent, deck(274, 320)),
      painted(WHITE, fromAside(ALLIANCE_BADGE, 195, -800, 46)),
    ),
  );
  const mainplane = wing(
    [
      [130, 110, 300, 560, 84],
      [480, 120, 250, 470, 62],
      [790, 100, 110, 250, 22],
    ],
    stock.skin(
      painted(armour, band(-300, -130)),
      painted(trim, stripe(690, 760)),
      painted(accent, stripe(768, 800)),
      painted(trim, fromAbove(ALLIANCE_BADGE, -600, 30, 72)),
      painted(letters, fromAbove(lettering('12'), 600, 30, 42)),
    ),
  );
  const nacelle = hull({
    section: SECTIONS.round,
    stations: [
      [-340, 90, 90, -90],
      [-150, 108, 108, -108],
      [220, 108, 108, -108],
      [400, 88, 88, -88],
    ],
    fair: 2,
    mouth: { wall: 11, depth: 70, finish: stock.intake },
    finish: stock.skin(painted(accent, band(350, 410)), painted(armour, band(-350, -200)), soot(-360, -60)),
  });

  return fighter({
    name: 'Hades',
    stock,
    seat: [0, 58, 610],
    canopy: SECTIONS.round,
    body: [
      fuselage,
      greebles(stock, [0, 166, 20], 110, 420, 56),
      pair(
        tailplane,
        fin,
        torpedoRail(stock, [150, -100, 60], 90),
        cannon(stock, [60, -100, 800], 250, 9, Gun.pulse),
        beacon(stock, [365, 314, -850], 'white', 0),
      ),
    ],
    rightWing: [
      mainplane,
      placed(nacelle, [410, 110, 0]),
      nozzle(stock, [410, 110, -460], 88),
      beacon(stock, [792, 112, -20], 'navigation'),
      rack(stock, [640, 92, 0], MissileType.screamer),
    ],
    turrets: [tailGun(stock, [0, 36, -920], 56, Gun.laser, 60)],
  });
}
