// The inside of a launch tube, which the game shows round the player's ship in place of the carrier.

import type { Blueprint } from '../kit/blueprint.ts';
import { beacon, greebles, tank } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { carrying, insideOut, pair, placed, pointsOf, type Shape, spaced } from '../kit/shape.ts';
import { block, strut } from '../kit/solids.ts';
import { eased } from '../kit/tracks.ts';
import { ALLIANCE_BADGE, lettering } from '../paint/figures.ts';
import { type Coat, type Colour, type Paintwork, rgb } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { deck, everywhere, fromAside, hazard, lit, overlap, painted, stripe } from '../paint/markings.ts';
import { floodlight, fromRepeat, windows } from '../paint/surfaces.ts';

const [HALF_WIDTH, HALF_LENGTH, ROOF, FLOOR] = [1900, 2900, 1500, -900];
const HATCH = { halfWidth: 1200, halfLength: 1500 };
/** The retainer plays at 2 a move and has 250 ticks to lower the ship. The door plays at 4, and has 150. */
const [LOWERING_LENGTH, DOOR_LENGTH] = [116, 130];
const LOWERING = 480;
/** How far over a ship's middle the retainer's clamps end. */
const CLAMPS = 130;
const WORK_LIGHT = rgb(0x9fb4cc);
const STRIP_LIGHT = rgb(0xd8ecff);

const stock = new Stock(ALLIANCE, 380);
const { skin, armour, trim, accent } = ALLIANCE;

/** No sun reaches in here, so each finish carries its own light. */
function floodlit(ground: Colour, markings: Coat[] = [], lamps: Coat[] = []): Paintwork {
  return stock.coat(ground, markings, [floodlight(WORK_LIGHT, 1100), ...lamps]);
}

function room(): Shape {
  const walls = floodlit(
    skin,
    [
      painted(armour, deck(FLOOR - 10, -380)),
      painted(accent, deck(-360, -300)),
      painted(trim, deck(700, 900)),
      painted(trim, fromAside(ALLIANCE_BADGE, 200, 0, 380)),
      painted(armour, fromAside(lettering('STAND CLEAR'), 120, 1650, 44)),
    ],
    [
      windows(
        ALLIANCE.windows,
        170,
        ({ y, z }) => Math.max(Math.abs(y - 340) - 170, HALF_LENGTH - 5 - Math.abs(z)),
        1,
      ),
      lit(
        STRIP_LIGHT,
        overlap(deck(1020, 1070), ({ z }) => fromRepeat(z, 1100) - 330),
        160,
      ),
    ],
  );
  const shell = hull({
    section: SECTIONS.crate,
    stations: [-HALF_LENGTH, HALF_LENGTH].map((z) => [z, HALF_WIDTH, ROOF, FLOOR - 300]),
    finish: walls,
  }).filter((patch) => pointsOf([patch]).some(({ y }) => y > FLOOR - 299));
  const [steel, plates] = [
    floodlit(armour),
    floodlit(armour, [
      hazard(
        ({ x, z }) => Math.max(Math.abs(x) - HATCH.halfWidth, Math.abs(z) - HATCH.halfLength) - 170,
        260,
      ),
    ]),
  ];
  const ledge = block(
    [(HALF_WIDTH + HATCH.halfWidth) / 2, FLOOR - 320, 0],
    [HALF_WIDTH - HATCH.halfWidth, 320, 2 * HALF_LENGTH],
    plates,
  );
  const ends = [-1, 1].flatMap((end) => {
    const [middle, depth] = [(end * (HALF_LENGTH + HATCH.halfLength)) / 2, HALF_LENGTH - HATCH.halfLength];
    return [
      ...block([0, FLOOR - 320, middle], [2 * HATCH.halfWidth, 320, depth], plates),
      ...block(
        [0, FLOOR, end * (HALF_LENGTH - 60)],
        [1100, 900, 160],
        floodlit(trim, [painted(WHITE, stripe(-10, 14))]),
        40,
      ),
      ...pair(
        greebles(stock, [1150, FLOOR, end * 2350], 900, 800, 420),
        beacon(stock, [760, 60, end * (HALF_LENGTH - 40)], 'red', 0),
      ),
    ];
  });
  const ribs = spaced(-2200, 2200, 5)
    .filter((z) => z !== 0)
    .flatMap((z) =>
      strut(
        [
          [HALF_WIDTH - 40, FLOOR, z],
          [HALF_WIDTH - 40, 1130, z],
          [1480, ROOF - 40, z],
          [0, ROOF - 40, z],
        ],
        110,
        steel,
        4,
        [0, 0, 1],
      ),
    );
  const pipes = [-560, -700].flatMap((y) =>
    strut(
      [
        [HALF_WIDTH - 70, y, -HALF_LENGTH],
        [HALF_WIDTH - 70, y, HALF_LENGTH],
      ],
      44,
      floodlit(accent),
    ),
  );
  return [
    ...insideOut(shell),
    ...ends,
    ...pair(ledge, ribs, pipes, tank(stock, [1600, FLOOR + 150, 0], 1500, 150, floodlit(skin))),
  ];
}

function retainer(): Shape {
  const [frame, ram] = [floodlit(accent), floodlit(WHITE)];
  const arms = [-330, -60].flatMap((z) =>
    strut(
      [
        [0, 460, z],
        [260, 430, z],
        [330, CLAMPS, z],
      ],
      30,
      frame,
      4,
      [0, 0, 1],
    ),
  );
  const shape = [
    ...block([0, 420, -200], [220, 130, 620], frame, 30),
    ...strut(
      [
        [0, 540, -200],
        [0, ROOF + LOWERING + 100, -200],
      ],
      60,
      ram,
      10,
    ),
    ...pair(arms),
  ];
  // The second point is for a ship on the other side of the carrier, where the whole hangar is turned round.
  return carrying(carrying(shape, { role: 'launch' }, [0, 0, 0]), { role: 'launch' }, [0, 0, 0], [0, 0, -1]);
}

export function hangar(): Blueprint {
  const plate = floodlit(
    armour,
    [hazard(({ edge }) => edge - 110, 260)],
    [
      lit(
        ALLIANCE.fire,
        overlap(stripe(-1, 24), ({ z }) => fromRepeat(z, 500) - 130),
        90,
      ),
    ],
  );
  const door = block(
    [0, FLOOR - 200, 0],
    [2 * HATCH.halfWidth, 80, 2 * HATCH.halfLength],
    stock.armour(hazard(everywhere, 260)),
    0,
    plate,
  );
  // Launching finds the lower door by its being third, and the retainer fourth.
  return {
    atlas: [2048, 1024],
    isInterior: true,
    parts: [
      { name: 'Hangar', shape: room() },
      {
        name: 'Hangar Upper Door',
        shape: placed(block([0, 0, 0], [2200, 90, 1900], floodlit(armour), 60), [0, ROOF, 0], { roll: 180 }),
      },
      {
        name: 'Hangar Lower Door',
        shape: door,
        hinge: [HATCH.halfWidth, FLOOR - 200, 0],
        tracks: [eased('opendoor', DOOR_LENGTH, { roll: -95 })],
      },
      {
        name: 'Hangar Retainer',
        shape: retainer(),
        tracks: [eased('deploy', LOWERING_LENGTH, {}, [0, -LOWERING, 0])],
      },
    ],
  };
}
