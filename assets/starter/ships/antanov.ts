import { type Blueprint, bothSides, largeHull } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { engine, radar } from '../kit/components.ts';
import { breaking } from '../kit/damage.ts';
import { beacon, greebles, mast, tank } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { carrying, folded, pair, placed, type Shape, spaced } from '../kit/shape.ts';
import { block, strut, wing } from '../kit/solids.ts';
import { opening } from '../kit/tracks.ts';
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
import { emitter, litBay } from './bay.ts';

const BAY_LIP = 4900;
/** Where the pod comes to rest, and how far out from the door point Scoop Up puts that. */
const BERTH = 4000;
const STOW_DISTANCE = 3400;
const JAW_HEIGHT = 900;
const JAW_DEGREES = 52;
const BAY_LIGHT = rgb(0xff7a3c);

const stock = new Stock(COALITION, 520);
const { trim, accent, armour, letters, fire } = COALITION;

function body(): Shape {
  const main = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-4900, 1500, 800, -800],
      [-4000, 2000, 1250, -1100],
      [-1900, 2000, 1250, -1100],
      [-1100, 1300, 850, -800],
      [900, 1300, 850, -800],
      [1900, 1900, 1150, -1150],
      [4000, 1900, 1150, -1150],
      [BAY_LIP, 1650, JAW_HEIGHT, -JAW_HEIGHT],
    ],
    crease: 8,
    mouth: litBay(stock, BAY_LIP, 170, 2400, BAY_LIGHT),
    finish: stock.coat(
      COALITION.skin,
      [
        painted(armour, band(-1900, 1900)),
        painted(trim, band(3450, 4000)),
        painted(accent, band(3300, 3390)),
        hazard(band(4640, 4910), 320),
        painted(letters, fromAside(COALITION_BADGE, 600, 2620, 430)),
        painted(letters, fromAside(lettering('101'), 720, -2950, 230)),
        soot(-5000, -3300),
      ],
      [
        windows(COALITION.windows, 120, overlap(deck(-700, 380), band(-3900, 3200)), 0.6),
        spotlight(COALITION.windows, 560, 2620, 640, 900),
      ],
    ),
  });
  const tower = hull({
    section: SECTIONS.armoured,
    stations: [
      [-3900, 300, 1700, 1000],
      [-3300, 520, 2300, 1000],
      [-2500, 520, 2300, 1000],
      [-1500, 300, 1150, 700],
    ],
    finish: stock.coat(armour, [], [windows(COALITION.windows, 110, deck(1300, 2100))]),
  });
  const bridge = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-3300, 700, 2550, 2250],
      [-2500, 1150, 2620, 2180],
      [-2000, 650, 2480, 2280],
    ],
    finish: stock.coat(
      COALITION.skin,
      [painted(trim, stripe(-200, 200))],
      [
        lit(
          fire,
          overlap(deck(2400, 2470), ({ x, z }) => Math.max(-2700 - z, 16 - fromRepeat(x, 170))),
        ),
      ],
    ),
  });
  return [
    ...carrying(clad(main, 560), { role: 'door' }, [0, 0, BERTH - STOW_DISTANCE]),
    ...folded(clad(tower, 420)),
    ...folded(bridge),
    ...mast(stock, [0, 2580, -2900], 1400, 0),
    ...greebles(stock, [0, 1145, 2650], 1700, 1300, 300),
    ...placed(greebles(stock, [0, 0, 0], 1700, 1900, 420), [0, -1145, 2950], { roll: 180 }),
  ];
}

function flank(): Shape {
  const ribs = spaced(-900, 700, 4).flatMap((z) =>
    strut(
      [
        [600, 900, z],
        [1500, 620, z],
        [1850, 0, z],
        [1500, -620, z],
        [600, -850, z],
      ],
      110,
      stock.machinery,
      4,
      [0, 0, 1],
    ),
  );
  const tusk = hull({
    section: SECTIONS.hexagon,
    stations: [
      [1300, 100, 100, -100],
      [2300, 420, 330, -330],
      [4300, 380, 300, -300],
      [5000, 240, 210, -210],
    ],
    finish: stock.armour(painted(trim, band(3450, 4000)), painted(accent, band(3300, 3390))),
  });
  const blade = wing(
    [
      [1600, 0, -1700, 2600, 520],
      [2900, -250, -2300, 2100, 340],
      [3700, -900, -1700, 1700, 220],
      [4100, -1800, -100, 300, 50],
    ],
    stock.skin(
      painted(trim, stripe(3300, 4400)),
      painted(accent, stripe(3140, 3230)),
      painted(letters, fromAbove(COALITION_BADGE, 2520, -3150, 480)),
    ),
  );
  const spire = wing(
    [
      [900, 1150, -3000, 1300, 170],
      [1500, 2300, -4900, 200, 30],
    ],
    stock.armour(painted(trim, deck(1850, 2400))),
  );
  return pair(
    ribs,
    tank(stock, [1400, 0, -100], 2400, 330, stock.coat(trim)),
    placed(clad(tusk, 360), [2120, 0, 0]),
    emitter(stock, [2120, 0, 5750], 200),
    blade,
    spire,
    greebles(stock, [760, 1245, -2900], 380, 1800, 300),
    beacon(stock, [4100, -1760, -250], 'red'),
    beacon(stock, [800, 960, 4780], 'red', 60),
  );
}

/** The upper jaw. Its teeth are set half a pitch apart from the lower's by `stagger`. */
function jaw(stagger: number): Shape {
  const tip = BAY_LIP + 1700;
  const plate = hull({
    section: SECTIONS.hexagon,
    stations: [
      [BAY_LIP + 4, 1650, JAW_HEIGHT, 0, 10],
      [BAY_LIP + 800, 1250, 640, 0, 10],
      [tip, 420, 130, 0, 10],
    ],
    crease: 8,
    finish: stock.coat(
      COALITION.skin,
      [painted(trim, band(tip - 560, tip + 10)), painted(armour, deck(-10, 120))],
      [(texel) => texel.y < 8 && floodlight(BAY_LIGHT, 700)(texel)],
    ),
  });
  const teeth = [0, 1, 2, 3].map((tooth) => {
    const z = 150 + (tooth + stagger) * 380;
    const x = z < 800 ? 1480 - z * 0.5 : 1080 - (z - 800) * 0.92;
    return placed(block([0, 0, 0], [170, 260, 190], stock.steel, 70), [x, 10, BAY_LIP + z], { roll: 180 });
  });
  return [...folded(plate), ...pair(...teeth)];
}

/** The Coalition's prison ship: a ribbed hulk that opens its jaws on a furnace-lit hold. */
export function antanov(): Blueprint {
  // Scoop Up finds the hull by its name, and the doors by their being second and third.
  return largeHull(
    [2048, 1024],
    breaking(stock, {
      name: 'Antanov',
      shape: [...body(), ...flank()],
      armour: 1800,
      fracture: [450, 1200, 850, -800],
    }),
    {
      name: 'Upper Jaw',
      shape: jaw(0),
      hinge: [0, JAW_HEIGHT, BAY_LIP],
      tracks: [opening({ pitch: JAW_DEGREES })],
    },
    {
      name: 'Lower Jaw',
      shape: placed(jaw(0.5), [0, 0, 0], { roll: 180 }),
      hinge: [0, -JAW_HEIGHT, BAY_LIP],
      tracks: [opening({ pitch: -JAW_DEGREES })],
    },
    engine(stock, [0, 0, -5800], 700, 300, 8),
    ...bothSides(engine(stock, [1080, 0, -5500], 460, 200, 8)),
    radar(stock, [0, 850, -100], 420),
  );
}
