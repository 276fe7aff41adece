import { Subsystem } from '../../../sim/world/types.ts';
import { type Assembly, bothSides, type Family, largeHull } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { engine, radar, shieldGenerator } from '../kit/components.ts';
import { splitting, stump } from '../kit/damage.ts';
import { beacon, greebles, mast, tank } from '../kit/fittings.ts';
import { hull, SECTIONS, type Station } from '../kit/hull.ts';
import { carrying, folded, pair, placed, type Shape, spaced } from '../kit/shape.ts';
import { block, wing } from '../kit/solids.ts';
import { opening } from '../kit/tracks.ts';
import type { AtlasSize } from '../paint/atlas.ts';
import { COALITION_BADGE, lettering } from '../paint/figures.ts';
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
import { floodlight, fromRepeat, soot, spotlight, windows } from '../paint/surfaces.ts';
import { litBay } from './bay.ts';
import { COALITION_BATTERY, HANGING, turretMounts } from './turret-models.ts';

const ATLAS: AtlasSize = [2048, 2048];
const BOW = 11000;
/** The hangar under the hull. Ten fighters wait in it, five facing each way. */
const BAY = {
  top: -1400,
  bottom: -3200,
  middle: -2500,
  length: 9000,
  roofHalfWidth: 2300,
  floorHalfWidth: 1500,
};
/** The doors play at 4 a move and have 200 ticks to open. */
const DOOR_LENGTH = 180;
const BAY_LIGHT = rgb(0xff7a3c);

const livery = { ...COALITION, skin: rgb(0x66686e) };
const stock = new Stock(livery, 1000);
const { trim, accent, armour, letters, fire } = livery;
const mount = turretMounts(stock, COALITION_BATTERY);

function mainHull(): Shape {
  const body = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-12500, 3300, 1300, -1300],
      [-10500, 4200, 1700, -1500],
      [-3500, 4200, 1700, -1500],
      [-500, 3000, 1400, -1500],
      [8000, 2800, 1400, -1300],
      [BOW, 1900, 900, -900],
    ],
    crease: 6,
    mouth: litBay(stock, BOW, 260, 2200, BAY_LIGHT),
    finish: stock.coat(
      livery.skin,
      [
        painted(armour, deck(-1600, -10)),
        painted(trim, band(8900, 10300, 0.6)),
        painted(accent, band(8550, 8720, 0.6)),
        painted(letters, fromAside(lettering('BADANOV', 1.2), 680, 2750, 250)),
        soot(-12600, -9500),
      ],
      [
        windows(livery.windows, 170, overlap(deck(-900, 300), band(-10000, 7500))),
        spotlight(livery.windows, 680, 2750, 650, 2600),
      ],
    ),
  });
  const barbette = hull({
    section: SECTIONS.crate,
    stations: [
      [-1500, 1550, 2200, 1100],
      [2900, 1550, 2200, 1100],
      [4100, 1200, 1450, 1100],
    ],
    finish: stock.armour(painted(trim, band(2300, 2900))),
  });
  return [
    ...clad(body, 1000),
    ...folded(barbette),
    ...mount('capitalGun', [0, 1400, 6300]),
    ...mount('capitalGun', [0, 2200, 1400]),
    ...mount('flak', [0, -1400, 5200], HANGING),
    ...mount('flak', [0, -1500, -9400], { ...HANGING, yaw: 180 }),
  ];
}

function citadel(): Shape {
  const tier = (...stations: Station[]): Shape =>
    folded(
      hull({
        section: SECTIONS.armoured,
        stations,
        finish: stock.coat(
          armour,
          [painted(trim, stripe(-260, 260))],
          [windows(livery.windows, 170, deck(1900, 4300))],
        ),
      }),
    );
  const bridge = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-6400, 1200, 5050, 4550],
      [-4900, 2300, 5250, 4400],
      [-3700, 1200, 4950, 4650],
    ],
    finish: stock.coat(
      livery.skin,
      [painted(trim, stripe(-350, 350))],
      [
        lit(
          fire,
          overlap(deck(4830, 4950), ({ x, z }) => Math.max(-5200 - z, 30 - fromRepeat(x, 300))),
        ),
      ],
    ),
  });
  const horn = wing(
    [
      [900, 2800, -5900, 2200, 300],
      [1900, 4300, -7600, 1300, 180],
      [2200, 6000, -9800, 260, 50],
    ],
    stock.skin(painted(trim, deck(4500, 6100)), painted(accent, deck(4220, 4380))),
  );
  return [
    ...tier(
      [-8000, 1300, 2600, 1200],
      [-7200, 1900, 3100, 1200],
      [-3200, 1900, 3100, 1200],
      [-1200, 1300, 2200, 1200],
    ),
    ...tier(
      [-6900, 700, 4000, 2600],
      [-6200, 1000, 4600, 2600],
      [-4600, 1000, 4600, 2600],
      [-3300, 600, 3100, 2600],
    ),
    ...folded(bridge),
    ...mast(stock, [0, 5100, -5900], 2400, 0),
    ...pair(horn),
  ];
}

/** One tine of the forked bow, and the hooked wing behind it. */
function flank(): Shape {
  const tine = hull({
    section: SECTIONS.hexagon,
    stations: [
      [4500, 200, 200, -200],
      [7000, 1150, 750, -750],
      [12000, 1150, 750, -750],
      [17500, 60, 50, -110],
    ],
    crease: 6,
    finish: stock.skin(
      painted(armour, deck(-800, -10)),
      painted(trim, band(14000, 17600)),
      painted(accent, band(13600, 13800)),
    ),
  });
  const blade = wing(
    [
      [3200, 0, -2600, 7800, 1100],
      [6600, -200, -5200, 5000, 700],
      [8300, -1500, -4200, 3800, 420],
      [9000, -3600, -600, 500, 80],
    ],
    stock.skin(
      painted(trim, stripe(7500, 9500)),
      painted(accent, stripe(7200, 7360)),
      painted(letters, fromAbove(COALITION_BADGE, 5500, -8700, 850)),
    ),
  );
  return pair(
    placed(carrying(clad(tine, 800), { role: 'launch' }, [-2300, 0, BOW - 900]), [3000, 0, 0]),
    blade,
    mount('lasers', [3000, 750, 11200]),
    mount('lasers', [3000, -750, 9000], HANGING),
    mount('lasers', [5600, 330, -6400]),
    mount('missiles', [1500, 1700, -10000], { yaw: 90 }),
    greebles(stock, [1050, 1395, 4600], 500, 1300, 380),
    tank(stock, [2750, 650, -900], 3400, 420, stock.coat(trim)),
    beacon(stock, [9000, -3500, -850], 'red', 50),
    beacon(stock, [3000, 120, 17200], 'red'),
  );
}

function bay(): Shape {
  const { top, bottom, middle, length, roofHalfWidth, floorHalfWidth } = BAY;
  const inside = stock.coat(livery.skin, [], [floodlight(BAY_LIGHT, length / 5)]);
  const bulkhead = (z: number, thickness: number, halfWidth: number): Shape =>
    placed(
      block(
        [0, 0, 0],
        [2 * halfWidth, top - bottom, thickness],
        thickness > 200 ? stock.armour() : inside,
        thickness > 200 ? 190 : 0,
      ),
      [0, top, z],
      { roll: 180 },
    );
  return [
    ...block([0, top - 160, middle], [2 * roofHalfWidth, 160, length], stock.machinery),
    ...block([0, bottom, middle], [2 * floorHalfWidth, 160, length], stock.armour(), 0, inside),
    ...block([0, bottom, middle], [300, top - bottom, length], inside),
    ...spaced(middle - length * 0.3, middle + length * 0.3, 4).flatMap((z) =>
      bulkhead(z, 80, floorHalfWidth * 0.4),
    ),
    ...[-1, 1].flatMap((end) => bulkhead(middle + end * (length / 2 - 100), 400, roofHalfWidth - 200)),
  ];
}

function bayDoors(): Assembly[] {
  const { top, bottom, middle, length, roofHalfWidth, floorHalfWidth } = BAY;
  const [inward, drop] = [roofHalfWidth - floorHalfWidth, top - bottom];
  const paint = stock.armour(painted(trim, stripe(500, 1100)), hazard(stripe(1700, 2100), 520));
  const slant = Math.hypot(inward, drop);
  const leaf = block([slant / 2, 0, 0], [slant, 120, length - 600], paint, 60);
  const [starboard, port] = bothSides({
    name: 'Hangar Door',
    subsystem: Subsystem.serviceDoor,
    armour: 300,
    shape: placed(leaf, [roofHalfWidth, top, middle], {
      roll: 90 + (Math.atan2(inward, drop) * 180) / Math.PI,
    }),
    remains: placed(stump(stock, length * 0.4, 220), [roofHalfWidth, top - 100, middle], { yaw: 90 }),
  });
  return [starboard, port].map((door, index) => {
    const side = index === 0 ? 1 : -1;
    return {
      ...door,
      hinge: [side * roofHalfWidth, top, middle],
      tracks: [opening({ roll: side * -100 }, DOOR_LENGTH)],
    };
  });
}

/** The Coalition's cruiser: a forked bow, two capital guns before a horned citadel, and a hangar under its keel. */
export function badanov(): Family {
  const shape = [...mainHull(), ...citadel(), ...flank()];
  const [keel, stern] = splitting(
    stock,
    { name: 'Badanov', shape, armour: 15_000, fracture: [900, 2700, 2000, -1500] },
    'Bad dead back',
  );
  return {
    // Launching finds the doors by their being second and third, and the bay fifth.
    cs_badanov: largeHull(
      ATLAS,
      keel,
      ...bayDoors(),
      shieldGenerator(stock, [0, 1750, -9400], 900, 500),
      { name: 'Badanov Hangar', shape: bay() },
      engine(stock, [0, 0, -14000], 1150, 600, 8),
      ...bothSides(engine(stock, [1950, 0, -13500], 780, 400, 8)),
      radar(stock, [0, 5200, -4800], 520),
    ),
    cs_baddead: largeHull(ATLAS, stern),
  };
}
