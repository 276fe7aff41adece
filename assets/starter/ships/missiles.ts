import type { Blueprint, Family } from '../kit/blueprint.ts';
import { nozzle, sized, tank } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { carrying, placed, repeated, type Shape } from '../kit/shape.ts';
import { lathe, wing } from '../kit/solids.ts';
import { type Colour, rgb } from '../paint/finish.ts';
import { ALLIANCE, COALITION, type Livery, Stock, WHITE } from '../paint/liveries.ts';
import { band, hazard, lit, painted } from '../paint/markings.ts';

const stock = new Stock(ALLIANCE, 90);

function store(name: string, shape: Shape): Blueprint {
  return { atlas: [512, 512], parts: [{ name, shape }] };
}

/** A finned round, known by the colour of its band. */
export function missile(length: number, radius: number, colour: Colour): Blueprint {
  const end = length / 2;
  const body = lathe(
    [
      [end, 0],
      [end - radius * 1.2, radius * 0.6],
      [end - radius * 3, radius, stock.coat(WHITE, [painted(colour, band(end * 0.2, end * 0.5))])],
      [-end, radius],
      [-end, radius * 0.8, stock.intake],
    ],
    stock.armour(),
    10,
  );
  const fin = wing(
    [
      [radius * 0.8, 0, radius * 4.5 - end, radius * 4.3, radius * 0.3],
      [radius * 2.2, 0, radius * 1.8 - end, radius * 1.8, radius * 0.1],
    ],
    stock.armour(),
  );
  carrying(body, { role: 'engine', radius, plume: length * 1.5 }, [0, 0, -end], [0, 0, -1]);
  return store('Missile', [
    ...body,
    ...[45, 135, 225, 315].flatMap((roll) => placed(fin, [0, 0, 0], { roll })),
  ]);
}

/** A launcher with a honeycomb of rounds in its mouth. */
function missilePod(length: number, radius: number, colour: Colour): Blueprint {
  const end = length / 2;
  const casing = hull({
    section: SECTIONS.hexagon,
    stations: [
      [-end, radius * 0.6, radius * 0.5, -radius * 0.5],
      [-end * 0.7, radius, radius * 0.87, -radius * 0.87],
      [end, radius, radius * 0.87, -radius * 0.87],
    ],
    mouth: { wall: 3, depth: 10, finish: stock.intake },
    finish: stock.armour(painted(colour, band(end * 0.6, end * 0.8))),
  });
  const tip = placed(
    lathe(
      [
        [end - 10, radius * 0.34],
        [end + 14, 0],
      ],
      stock.coat(colour),
      6,
    ),
    [0, radius * 0.42, 0],
  );
  return store('Pod', [...casing, ...[0, 120, 240].flatMap((roll) => placed(tip, [0, 0, 0], { roll }))]);
}

/** Every missile, pod and shell, on one texture. */
export function missiles(): Family {
  const [yellow, blue, violet, red, green] = [0xf0be28, 0x2a6fd6, 0x8a4fd0, 0xc8281e, 0x2f9e5a].map(rgb);
  const [teal, orange, pink, black] = [0x1fa8a8, 0xf2861d, 0xe0569a, 0x1c1d20].map(rgb);
  // biome-ignore format: one profile
  const shell = lathe(sized([[-2, 0.9], [-1.6, 1, stock.lamp(orange)], [-0.6, 1, stock.steel], [0.8, 1], [2.4, 0]], 60), stock.lamp(yellow), 8);
  return {
    '01_screamer': missile(130, 7, yellow),
    '01_screamer_pod': missilePod(220, 32, yellow),
    '02_raptor': missile(210, 10, blue),
    '02_raptor_pod': missilePod(240, 28, blue),
    '03_havoc': missile(270, 18, violet),
    '04_jackhammer': missile(380, 21, red),
    '05_bandit': missile(290, 13, green),
    '06_vagabond': missile(330, 12, teal),
    '07_solomon': missile(170, 9, orange),
    '07_solomon_pod': missilePod(210, 30, orange),
    '08_imp': missile(250, 16, pink),
    '09_hawk': missile(190, 8, black),
    '09_hawk_pod': missilePod(230, 27, black),
    fuel_pod: store('Fuel Pod', tank(stock, [0, 0, 0], 300, 26, stock.skin(painted(orange, band(70, 100))))),
    shell: store('Shell', shell),
  };
}

/** A ship in its own right, with a glowing collar so that a pilot can pick it out. */
function torpedo(livery: Livery): Blueprint {
  const own = new Stock(livery, 150);
  const casing = own.coat(
    livery.skin,
    [
      painted(livery.trim, band(330, 520)),
      hazard(band(250, 310), 50),
      painted(livery.armour, band(-460, -230)),
    ],
    [lit(livery.fire, band(195, 225), 30), lit(livery.fire, band(-215, -195), 30)],
  );
  // biome-ignore format: one profile
  const body = lathe([[-400, 50], [-300, 64], [340, 64], [420, 54], [480, 32], [510, 0]], casing);
  const fin = wing(
    [
      [50, 0, -170, 230, 16],
      [128, 0, -330, 110, 6],
    ],
    own.coat(livery.trim),
  );
  const fins = repeated(
    placed(fin, [0, 0, 0], { roll: 45 }),
    [90, 180, 270].map((roll) => [[0, 0, 0], { roll }]),
  );
  return store('Torpedo', [...body, ...fins, ...nozzle(own, [0, 0, -470], 52, 12)]);
}

export function torpedoes(): Family {
  return { torpedo: torpedo(ALLIANCE), rus_torp: torpedo(COALITION) };
}
