// Each fitting is drawn at the origin, pointing forward or standing upright, for `placed` to put on a ship.

import { Random } from '../../../sim/math/random.ts';
import type { Triple } from '../../../sim/math/vector.ts';
import type { Finish } from '../paint/finish.ts';
import type { Stock } from '../paint/liveries.ts';
import { hull, SECTIONS } from './hull.ts';
import { carrying, type LampColour, pair, placed, type Shape } from './shape.ts';
import { block, type Cut, lathe, strut, wing } from './solids.ts';

/** The original's gun types. */
export const Gun = { laser: 1, pulse: 2, messon: 3, proton: 4, gatling: 5, tachyon: 6, turret: 13 } as const;

/** A plume at full throttle, in its nozzle's radii. */
const PLUME_RADII = 8;

function sized(profile: Cut[], size: number): Cut[] {
  return profile.map(([z, radius, finish]) => [z * size, radius * size, finish]);
}

export function upright(shape: Shape, at: Triple = [0, 0, 0]): Shape {
  return placed(shape, at, { pitch: 90 });
}

/** An engine's exhaust, its lip at `at`. */
export function nozzle(stock: Stock, at: Triple, radius: number, sides = 16): Shape {
  // biome-ignore format: one profile
  const profile: Cut[] = [
    [1.5, 0.9], [1.3, 1.04], [0.85, 1.04], [0.85, 0.97, stock.petals], [0.45, 0.97], [0, 0.8, stock.steel],
    [0, 0.73, stock.throat], [0.5, 0.56, stock.core], [0.4, 0],
  ];
  const bell = lathe(sized(profile, radius), stock.machinery, sides);
  const engine = { role: 'engine', radius: radius * 0.72, plume: radius * PLUME_RADII } as const;
  return placed(carrying(bell, engine, [0, 0, radius * 0.1], [0, 0, -1]), at);
}

/** A barrel in a cooling jacket, from its breech at `at`. */
export function cannon(stock: Stock, at: Triple, length: number, bore: number, gunType: number): Shape {
  const barrel = lathe(
    [
      [0, bore * 1.9],
      [length * 0.42, bore * 1.9, stock.steel],
      [length * 0.46, bore],
      [length * 0.86, bore, stock.machinery],
      [length * 0.87, bore * 1.5],
      [length, bore * 1.35, stock.intake],
    ],
    stock.ribbed,
    10,
  );
  return placed(carrying(barrel, { role: 'muzzle', gunType }, [0, 0, length]), at);
}

const PYLON_DROP = 26;
const MISSILE_DROP = 48;

/** A pylon under `at`, from which the game hangs a missile or a pod. */
export function rack(stock: Stock, at: Triple, missileType: number): Shape {
  const pylon = wing(
    [
      [0, 6, 80, 150, 12],
      [0, -PYLON_DROP, 60, 120, 10],
    ],
    stock.machinery,
  );
  return placed(carrying(pylon, { role: 'rack', missileType }, [0, -MISSILE_DROP, 0]), at);
}

/** A lamp that the game draws as a flare. It blinks if it is given a phase. */
export function beacon(
  stock: Stock,
  at: Triple,
  colour: LampColour | 'navigation',
  blinkPhaseTicks?: number,
): Shape {
  const size = stock.plate * 0.05;
  const base = block([0, -size, 0], [size * 1.6, size * 1.4, size * 2.4], stock.steel, size * 0.4);
  return placed(carrying(base, { role: 'lamp', colour, size: size * 2, blinkPhaseTicks }, [0, size, 0]), at);
}

/** A twin-barrelled turret about `size` in radius, which fires from between its muzzles. */
export function turret(stock: Stock, size: number): Shape {
  const ring = upright(
    lathe(
      sized(
        [
          [-0.3, 1.1],
          [0.16, 1.1],
          [0.28, 0.9],
        ],
        size,
      ),
      stock.machinery,
      10,
    ),
  );
  const house = hull({
    section: SECTIONS.armoured,
    stations: [
      [-size, size * 0.6, size * 0.8, size * 0.3],
      [-size * 0.5, size * 0.85, size, size * 0.2],
      [size * 0.4, size * 0.85, size * 0.95, size * 0.2],
      [size * 0.95, size * 0.6, size * 0.65, size * 0.3],
    ],
    finish: stock.armour(),
  });
  const muzzle: Triple = [size * 0.3, size * 1.05, size * 2.7];
  const barrels = pair(strut([[size * 0.3, size * 0.55, 0], muzzle], size * 0.11, stock.steel));
  const gun = { role: 'muzzle', gunType: Gun.turret } as const;
  return [...carrying(house, gun, [0, muzzle[1], muzzle[2]]), ...ring, ...barrels];
}

/** A pressure vessel lying along Z, with a strap near each end. */
export function tank(stock: Stock, at: Triple, length: number, radius: number, finish: Finish): Shape {
  const end = length / 2;
  const dome: Cut[] = [
    [end, radius * 0.3],
    [end - radius * 0.2, radius * 0.7],
    [end - radius * 0.55, radius * 0.95],
    [end - radius, radius],
  ];
  const body = lathe([...dome, ...dome.toReversed().map(([z, width]): Cut => [-z, width])], finish);
  const strap = (z: number): Shape =>
    lathe(
      [
        [z - radius * 0.15, radius * 1.06],
        [z + radius * 0.15, radius * 1.06],
      ],
      stock.machinery,
    );
  return placed([...body, ...strap(end * 0.5), ...strap(-end * 0.5)], at);
}

/** An aerial with two yards and a blinking lamp at its head. */
export function mast(stock: Stock, at: Triple, height: number, blinkPhaseTicks: number): Shape {
  const pole = upright(
    lathe(
      sized(
        [
          [0, 0.05],
          [0.3, 0.025],
          [1, 0.008],
        ],
        height,
      ),
      stock.steel,
      5,
    ),
  );
  const yard = (up: number, reach: number): Shape =>
    block([0, height * up, 0], [height * reach, height * 0.018, height * 0.03], stock.machinery);
  return placed(
    [
      ...pole,
      ...yard(0.55, 0.42),
      ...yard(0.74, 0.26),
      ...beacon(stock, [0, height, 0], 'red', blinkPhaseTicks),
    ],
    at,
  );
}

export function dish(stock: Stock, at: Triple, radius: number, yaw: number): Shape {
  // biome-ignore format: one profile
  const profile: Cut[] = [[-0.3, 0.2], [-0.14, 0.65], [0.14, 1], [-0.04, 0.6], [-0.14, 0.1, stock.machinery], [0.6, 0.02]];
  const bowl = placed(lathe(sized(profile, radius), stock.skin()), [0, radius, 0], { pitch: 35, yaw });
  return placed(
    [
      ...bowl,
      ...block([0, 0, 0], [radius * 0.5, radius * 0.85, radius * 0.5], stock.machinery, radius * 0.12),
    ],
    at,
  );
}

/** Housings, vents and pipes strewn over a level rectangle about `at`, one to a cell of a grid. */
export function greebles(stock: Stock, at: Triple, width: number, depth: number, cell: number): Shape {
  const random = new Random(Math.round(at[0] * 7 + at[1] * 13 + at[2] * 17));
  const finishes = [stock.machinery, stock.armour(), stock.skin(), stock.armour(), stock.ribbed];
  const columns = Math.max(1, Math.round(width / cell));
  const rows = Math.max(1, Math.round(depth / cell / 1.5));
  const [across, along] = [width / columns, depth / rows];
  const pieces = Array.from({ length: columns * rows }, (_, index): Shape => {
    const x = ((index % columns) + 0.5) * across - width / 2;
    const z = (Math.floor(index / columns) + 0.5) * along - depth / 2;
    const roll = random.fraction();
    if (roll < 0.2) return [];
    if (roll < 0.34) {
      return [-0.2, 0.2].flatMap((side) =>
        strut(
          [
            [x + side * across, 0, z - along * 0.48],
            [x + side * across, 0, z + along * 0.48],
          ],
          across * 0.14,
          stock.steel,
        ),
      );
    }
    const height = cell * random.between(0.1, 0.42);
    const size: Triple = [across * random.between(0.5, 0.92), height, along * random.between(0.45, 0.94)];
    return block([x, 0, z], size, random.pick(finishes), height * random.between(0.1, 0.45));
  });
  return placed(pieces.flat(), at);
}
