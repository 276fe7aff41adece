// Each fitting is drawn at the origin, pointing forward or standing upright, for `placed` to put on a ship.

import { Random } from '../../../sim/math/random.ts';
import type { Triple } from '../../../sim/math/vector.ts';
import { MissileType } from '../../../sim/world/types.ts';
import type { Paintwork } from '../paint/finish.ts';
import type { Stock } from '../paint/liveries.ts';
import { everywhere, hazard } from '../paint/markings.ts';
import { carrying, type LampColour, placed, type Shape } from './shape.ts';
import { block, type Cut, lathe, strut, wing } from './solids.ts';

/** The original's types of fighter gun. */
export const Gun = { laser: 1, pulse: 2, messon: 3, proton: 4, gatling: 5, tachyon: 6, vulcan: 10 } as const;

/** A plume at full throttle, in its nozzle's radii. */
const PLUME_RADII = 8;

export function sized(profile: Cut[], size: number): Cut[] {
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
  carrying(bell, { role: 'jumpTrails' }, [0, 0, 0]);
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

const { screamer, raptor, havoc, jackHammer, bandit, vagabond, solomon, imp, hawk } = MissileType;
/** What a rack holds at loadout tiers 1 to 4, by what it holds at first. */
const LATER_MISSILES = {
  [screamer]: [screamer, screamer, solomon, solomon],
  [raptor]: [raptor, raptor, hawk, hawk],
  [jackHammer]: [jackHammer, havoc, jackHammer, imp],
  [bandit]: [bandit, vagabond, vagabond, vagabond],
};

const PYLON_DROP = 26;
const MISSILE_DROP = 48;

/** A pylon under `at`, from which the game hangs a missile or a pod. */
export function rack(stock: Stock, at: Triple, missileType: keyof typeof LATER_MISSILES): Shape {
  const laterTypes = LATER_MISSILES[missileType];
  const pylon = wing(
    [
      [0, 6, 80, 150, 12],
      [0, -PYLON_DROP, 60, 120, 10],
    ],
    stock.machinery,
  );
  return placed(carrying(pylon, { role: 'rack', missileType, laterTypes }, [0, -MISSILE_DROP, 0]), at);
}

/** A torpedo's radius, and a little over. */
const TORPEDO_DROP = 70;

/** A pylon `drop` units deep under `at`, from which the game launches a torpedo. */
export function torpedoRail(stock: Stock, at: Triple, drop: number): Shape {
  const pylon = wing(
    [
      [0, 10, 260, 520, 34],
      [0, -drop, 220, 460, 26],
    ],
    stock.machinery,
  );
  return placed(carrying(pylon, { role: 'launch' }, [0, -drop - TORPEDO_DROP, 0]), at);
}

/** A lit pad standing on the origin. A ship docks on it belly down, coming in from astern of it. */
export function dockingPad(stock: Stock, radius: number): Shape {
  const [warning, glow] = [stock.armour(hazard(everywhere, radius * 0.3)), stock.lamp(stock.livery.fire)];
  // biome-ignore format: one profile
  const profile: Cut[] = [[-0.2, 1.1], [0.04, 1.1, warning], [0.12, 1], [0.12, 0.85, stock.machinery], [0.12, 0.5, glow], [0.12, 0.44, stock.steel], [0.16, 0.3]];
  return carrying(upright(lathe(sized(profile, radius), stock.armour(), 8)), { role: 'dock' }, [
    0,
    radius * 0.16,
    0,
  ]);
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
  carrying(base, { role: 'jumpLights' }, [0, size, 0]);
  return placed(carrying(base, { role: 'lamp', colour, size: size * 2, blinkPhaseTicks }, [0, size, 0]), at);
}

/** A pressure vessel lying along Z, with a strap near each end. */
export function tank(stock: Stock, at: Triple, length: number, radius: number, finish: Paintwork): Shape {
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
