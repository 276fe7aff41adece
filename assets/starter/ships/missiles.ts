import type { Blueprint } from '../kit/blueprint.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { carrying, placed, type Shape } from '../kit/shape.ts';
import { lathe, wing } from '../kit/solids.ts';
import type { Colour } from '../paint/finish.ts';
import { ALLIANCE, Stock, WHITE } from '../paint/liveries.ts';
import { band, painted } from '../paint/markings.ts';

const stock = new Stock(ALLIANCE, 90);

function store(name: string, shape: Shape): Blueprint {
  return { atlas: [128, 128], parts: [{ name, shape }] };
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
export function missilePod(length: number, radius: number, colour: Colour): Blueprint {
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
