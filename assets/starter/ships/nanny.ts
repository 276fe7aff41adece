import { type Blueprint, bothSides, largeHull } from '../kit/blueprint.ts';
import { clad } from '../kit/cladding.ts';
import { engine, radar } from '../kit/components.ts';
import { breaking } from '../kit/damage.ts';
import { beacon, dockingPad, greebles, mast, tank } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { carrying, folded, pair, placed, type Shape, spaced } from '../kit/shape.ts';
import { block, strut, wing } from '../kit/solids.ts';
import { opening } from '../kit/tracks.ts';
import { lettering, RESCUE_BADGE } from '../paint/figures.ts';
import { rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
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
import { fromRepeat, soot, spotlight, windows } from '../paint/surfaces.ts';
import { emitter, litBay } from './bay.ts';

const BAY_LIP = 5000;
/** Where the pod comes to rest, and how far out from the door point Scoop Up puts that. */
const BERTH = 3900;
const STOW_DISTANCE = 3000;
const BAY_LIGHT = rgb(0xfff2d8);

const livery = { ...ALLIANCE, skin: rgb(0xc9c9c3), accent: rgb(0xf26a1b) };
const stock = new Stock(livery, 480);
const { accent, armour, trim, letters } = livery;

function bow(): Shape {
  const hangar = hull({
    section: SECTIONS.octagon,
    stations: [
      [900, 900, 700, -640],
      [1700, 1400, 1000, -1000],
      [4300, 1400, 1000, -1000],
      [BAY_LIP, 1250, 840, -880],
    ],
    crease: 10,
    mouth: litBay(stock, BAY_LIP, 170, 2500, BAY_LIGHT),
    finish: stock.coat(
      livery.skin,
      [
        painted(armour, deck(-1100, -470)),
        painted(accent, band(3750, 4300)),
        painted(trim, band(3600, 3690)),
        painted(armour, band(4300, 5100)),
        hazard(band(4760, 5010), 300),
        painted(letters, fromAside(lettering('RESCUE'), 230, 2650, 135)),
      ],
      [
        windows(livery.windows, 110, overlap(deck(500, 900), band(1800, 3550)), 0.85),
        spotlight(BAY_LIGHT, 200, 2650, 420, 1300),
      ],
    ),
  });
  const bridge = hull({
    section: SECTIONS.armoured,
    stations: [
      [1500, 520, 1200, 800],
      [2000, 760, 1560, 800],
      [3100, 760, 1560, 800],
      [3650, 560, 1200, 800],
    ],
    finish: stock.coat(
      livery.skin,
      [painted(accent, fromAbove(RESCUE_BADGE, 0, 2780, 290)), painted(armour, deck(1280, 1460))],
      [
        lit(
          livery.windows,
          overlap(deck(1325, 1415), ({ x, z }) => Math.max(2500 - z, 14 - fromRepeat(z + Math.abs(x), 190))),
        ),
      ],
    ),
  });
  const boom = hull({
    section: SECTIONS.hexagon,
    stations: [
      [1500, 120, 120, -120],
      [2200, 330, 250, -250],
      [4100, 330, 250, -250],
      [4700, 220, 190, -190],
    ],
    finish: stock.skin(
      painted(accent, band(3750, 4100)),
      painted(armour, band(4100, 4800)),
      painted(trim, band(3600, 3690)),
    ),
  });
  return [
    ...hangar,
    ...pair(
      ...[1740, 3520].map((z) =>
        strut(
          [
            [850, 1000, z],
            [1410, 460, z],
            [1410, -460, z],
            [850, -1000, z],
          ],
          80,
          stock.armour(),
          4,
          [0, 0, 1],
        ),
      ),
    ),
    ...folded(bridge),
    ...mast(stock, [0, 1540, 2150], 1000, 0),
    ...greebles(stock, [0, 995, 4000], 1400, 500, 260),
    ...pair(
      placed(clad(boom, 330), [1660, -330, 0]),
      emitter(stock, [1660, -330, 5400], 190),
      beacon(stock, [800, 900, 4850], 'yellow', 60),
      placed(greebles(stock, [0, 0, 0], 700, 2300, 330), [400, -995, 3000], { roll: 180 }),
    ),
  ];
}

function waist(): Shape {
  const spine = hull({
    section: SECTIONS.octagon,
    stations: [
      [-2400, 620, 700, -560],
      [1200, 620, 700, -560],
    ],
    finish: stock.coat(armour, [], [windows(livery.windows, 100, deck(380, 680))]),
  });
  const frames = spaced(-1700, 600, 4).flatMap((z) =>
    strut(
      [
        [360, 720, z],
        [1000, 480, z],
        [1330, 0, z],
        [1000, -720, z],
        [360, -600, z],
      ],
      75,
      stock.machinery,
      4,
      [0, 0, 1],
    ),
  );
  const vessel = stock.skin(painted(accent, band(350, 560)));
  return [
    ...folded(clad(spine, 360)),
    ...greebles(stock, [0, 695, -1100], 700, 2000, 240),
    ...pair(
      frames,
      tank(stock, [930, 90, -550], 2900, 300, vessel),
      tank(stock, [800, -420, -550], 2500, 230, stock.armour()),
    ),
  ];
}

function stern(): Shape {
  const engineRoom = hull({
    section: SECTIONS.octagon,
    stations: [
      [-4400, 900, 700, -700],
      [-3900, 1150, 950, -850],
      [-2600, 1150, 950, -850],
      [-1950, 720, 720, -600],
    ],
    crease: 10,
    finish: stock.coat(
      livery.skin,
      [painted(armour, deck(-1100, -400)), painted(accent, band(-3050, -2650)), soot(-4500, -3300)],
      [windows(livery.windows, 110, overlap(deck(450, 900), band(-3800, -3100)))],
    ),
  });
  const outrigger = wing(
    [
      [900, 0, -2300, 1700, 380],
      [2200, -200, -2900, 1200, 260],
    ],
    stock.skin(painted(accent, stripe(1500, 1800))),
  );
  const nacelle = hull({
    section: SECTIONS.plump,
    stations: [
      [-4500, 480, 480, -480],
      [-3700, 560, 560, -560],
      [-2600, 520, 500, -520],
      [-2000, 400, 320, -420],
    ],
    fair: 2,
    mouth: { wall: 60, depth: 300, finish: stock.intake },
    finish: stock.skin(
      painted(armour, band(-4600, -4000)),
      painted(accent, band(-2350, -1900)),
      painted(accent, fromAside(RESCUE_BADGE, 0, -3200, 330)),
      soot(-4600, -3400),
    ),
  });
  const fin = wing(
    [
      [560, 850, -2800, 1400, 150],
      [900, 2000, -3900, 650, 60],
    ],
    stock.coat(WHITE, [painted(accent, deck(1550, 2100)), painted(trim, deck(1400, 1490))]),
  );
  return [
    ...folded(clad(engineRoom, 480)),
    ...greebles(stock, [0, 945, -3250], 800, 1200, 260),
    ...pair(
      outrigger,
      fin,
      placed(nacelle, [2500, -240, 0]),
      placed(dockingPad(stock, 420), [2500, 330, -3400], { yaw: 180 }),
      beacon(stock, [3070, -200, -3700], 'navigation'),
      beacon(stock, [905, 2020, -4300], 'white', 20),
    ),
  ];
}

/** The Alliance's rescue tender: a hangar with a visor for a door, pushed along by four engines. */
export function nanny(): Blueprint {
  const visor = hull({
    section: SECTIONS.octagon,
    stations: [
      [BAY_LIP + 4, 1180, 780, -820],
      [BAY_LIP + 130, 1180, 780, -820],
      [BAY_LIP + 420, 850, 380, -560],
    ],
    finish: stock.skin(painted(accent, deck(-240, 60)), painted(armour, band(BAY_LIP - 10, BAY_LIP + 130))),
  });
  const berth = [
    ...carrying(block([0, -715, BERTH], [520, 260, 900], stock.machinery, 80), { role: 'door' }, [
      0,
      0,
      BERTH - STOW_DISTANCE,
    ]),
    ...pair(
      ...[-300, 300].map((z) =>
        strut(
          [
            [200, -480, BERTH + z],
            [400, -280, BERTH + z],
            [360, -40, BERTH + z],
          ],
          40,
          stock.steel,
          4,
          [0, 0, 1],
        ),
      ),
    ),
  ];
  // Scoop Up finds the hull and the berth by these names, and the door by its being second.
  return largeHull(
    [2048, 1024],
    breaking(stock, {
      name: 'Nanny',
      shape: [...bow(), ...waist(), ...stern()],
      armour: 2000,
      fracture: [-300, 700, 700, -560],
    }),
    { name: 'nan_door1', shape: visor, hinge: [0, 800, BAY_LIP], tracks: [opening({ pitch: 112 })] },
    { name: 'nan_door3', shape: berth },
    ...bothSides(engine(stock, [430, 0, -4900], 400, 200)),
    ...bothSides({ ...engine(stock, [2500, -240, -5100], 460, 200), name: 'Outer Engine' }),
    radar(stock, [0, 700, 300], 380),
  );
}
