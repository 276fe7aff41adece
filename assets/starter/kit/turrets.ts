// Turrets of the original's three kinds: aimed, spinning and missile.

import type { Triple } from '../../../sim/math/vector.ts';
import { type Axes, TurretKind } from '../../../sim/world/model-types.ts';
import { Subsystem } from '../../../sim/world/types.ts';
import type { Stock } from '../paint/liveries.ts';
import { band, deck, hazard, lit, overlap, painted, stripe } from '../paint/markings.ts';
import type { Assembly } from './blueprint.ts';
import { stump } from './damage.ts';
import { cannon, sized, upright } from './fittings.ts';
import { hull, SECTIONS, type Section, type Station } from './hull.ts';
import { carrying, pair, placed, type Shape, spaced } from './shape.ts';
import { block, lathe, strut } from './solids.ts';
import { eased, firing, spinning } from './tracks.ts';

/**
 * An aimed turret yaws about its own X, pitches about its Y, and at rest aims along its -Z. These
 * axes make that the ship's upright and its nose, with a positive pitch away from the deck.
 */
const STANDING: Axes = [0, 1, 0, 1, 0, 0, 0, 0, -1];
const HANGING: Axes = [0, -1, 0, -1, 0, 0, 0, 0, -1];
const PITCH_DEGREES = { least: 0, most: 85 };
const TAIL_GUN_DEGREES = 50;

export interface TurretPlan {
  name: string;
  /** The radius of its ring. */
  size: number;
  armour: number;
  /** The cut of its housings: sloped for the Alliance, pointed for the Coalition. */
  section: Section;
}

export interface TurretGun {
  gunType: number;
  intervalTicks: number;
  /** Each barrel's place across, then their length and bore, all in the turret's radii. */
  barrels: number[];
  length: number;
  bore: number;
}

function ring(stock: Stock, size: number): Shape {
  // biome-ignore format: one profile
  return upright(lathe(sized([[0, 1], [0.14, 1], [0.24, 0.86]], size), stock.machinery, 12));
}

function housing(stock: Stock, { size, section }: TurretPlan, stations: Station[]): Shape {
  const { trim, accent } = stock.livery;
  return hull({
    section,
    stations: stations.map(([z, halfWidth, top, bottom]) => [
      z * size,
      halfWidth * size,
      top * size,
      bottom * size,
    ]),
    finish: stock.skin(
      painted(trim, band(-size * 0.55, -size * 0.2)),
      painted(accent, band(-size * 0.14, -size * 0.07)),
    ),
  });
}

/** A turret standing on the origin, or on `at`, or hanging from it. Its guns pitch between two cheeks. */
export function gunTurret(
  stock: Stock,
  plan: TurretPlan,
  { gunType, intervalTicks, barrels, length, bore }: TurretGun,
  at: Triple = [0, 0, 0],
  isHanging = false,
): Assembly {
  const { name, size, armour } = plan;
  const seated = (shape: Shape): Shape => placed(shape, at, { roll: isHanging ? 180 : 0 });
  const axes = isHanging ? HANGING : STANDING;
  const trunnion = size * 0.72;
  const cheek = housing(stock, plan, [
    [-0.85, 0.12, 0.6, 0.2],
    [-0.45, 0.22, 1.1, 0.1],
    [0.25, 0.22, 1.1, 0.1],
    [0.8, 0.12, 0.5, 0.2],
  ]);
  const breech = hull({
    section: SECTIONS.crate,
    stations: [
      [-size * 0.6, size * 0.4, size * 0.22, -size * 0.22],
      [-size * 0.35, size * 0.46, size * 0.36, -size * 0.34],
      [size * 0.35, size * 0.46, size * 0.36, -size * 0.34],
      [size * 0.7, size * 0.42, size * 0.22, -size * 0.22],
    ],
    finish: stock.coat(
      stock.livery.armour,
      [],
      [
        lit(
          stock.livery.fire,
          overlap(band(size * 0.44, size * 0.52), overlap(stripe(-1, size * 0.25), deck(0, size))),
        ),
      ],
    ),
  });
  const guns = barrels.flatMap((across) =>
    cannon(stock, [across * size, 0, size * 0.5], length * size, bore * size, gunType),
  );
  return {
    name,
    subsystem: Subsystem.turret,
    armour,
    shape: seated([...ring(stock, size), ...pair(placed(cheek, [size * 0.68, 0, 0]))]),
    hinge: at,
    swivel: { turretKind: TurretKind.aimed, turretSlot: 0, axes },
    remains: seated(upright(stump(stock, size * 0.9))),
    carries: {
      name: `${name} Guns`,
      shape: seated(placed([...breech, ...guns], [0, trunnion, 0])),
      hinge: [at[0], at[1] + (isHanging ? -trunnion : trunnion), at[2]],
      swivel: {
        turretSlot: 1,
        axes,
        leastDegrees: [0, PITCH_DEGREES.least, 0],
        mostDegrees: [0, PITCH_DEGREES.most, 0],
      },
      tracks: [firing(intervalTicks, [0, 0, -size * 0.15])],
    },
  };
}

/** It plays at 4 a move, so the launcher takes two seconds to tip up. */
const RELOAD_LENGTH = 200;

/** A box of six missiles on a post. It only yaws, about the model's own Y, and tips up to reload. */
export function missileTurret(stock: Stock, plan: TurretPlan): Assembly {
  const { name, size, armour } = plan;
  const height = size * 1.05;
  const box = housing(stock, plan, [
    [-0.9, 0.7, 0.3, -0.3],
    [-0.65, 0.95, 0.45, -0.45],
    [0.75, 0.95, 0.45, -0.45],
  ]);
  const face = stock.armour(hazard(band(0, size * 0.86), size * 0.3));
  // biome-ignore format: one profile
  const round = lathe(sized([[0.7, 0.19], [0.86, 0.19, stock.coat(stock.livery.accent)], [0.86, 0.14], [1.15, 0]], size), face, 8);
  const rounds = spaced(-0.42, 0.42, 3).flatMap((x) =>
    [-0.2, 0.2].flatMap((y) => placed(round, [x * size, y * size, 0])),
  );
  return {
    name,
    subsystem: Subsystem.missileTurret,
    armour,
    shape: [
      ...ring(stock, size),
      ...block([0, 0, 0], [size * 0.8, height, size * 0.9], stock.armour(), size * 0.15),
    ],
    hinge: [0, 0, 0],
    swivel: { turretKind: TurretKind.missile, turretSlot: 0 },
    remains: upright(stump(stock, size * 0.9)),
    carries: {
      name: `${name} Launcher`,
      shape: placed([...box, ...rounds], [0, height, 0]),
      hinge: [0, height, 0],
      swivel: { turretSlot: 1 },
      tracks: [eased('reload', RELOAD_LENGTH, { pitch: 60 })],
    },
  };
}

/** A ball at a fighter's tail, which swings either way from dead astern. */
export function tailGun(
  stock: Stock,
  at: Triple,
  radius: number,
  gunType: number,
  intervalTicks: number,
): Assembly {
  // biome-ignore format: one profile
  const ball = lathe(sized([[-1, 0], [-0.8, 0.6], [-0.35, 0.94], [0.35, 0.94], [0.8, 0.6], [1, 0]], radius), stock.armour());
  const barrel = cannon(stock, [0, 0, radius * 0.7], radius * 3.2, radius * 0.2, gunType);
  return {
    name: 'Tail Gun',
    subsystem: Subsystem.turret,
    shape: placed([...ball, ...barrel], at, { yaw: 180 }),
    hinge: at,
    swivel: {
      turretKind: TurretKind.aimed,
      turretSlot: 0,
      leastDegrees: [-TAIL_GUN_DEGREES, -TAIL_GUN_DEGREES, 0],
      mostDegrees: [TAIL_GUN_DEGREES, TAIL_GUN_DEGREES, 0],
    },
    tracks: [firing(intervalTicks, [0, 0, radius * 0.15])],
  };
}

/** At full speed, 4 a move, the barrels turn two and a half times a second. */
const SPIN_LENGTH = 40;

/** A fixed gun whose barrels spin while the trigger is held, from its breech at `at`. */
export function spinningGun(
  stock: Stock,
  at: Triple,
  length: number,
  radius: number,
  gunType: number,
): Assembly {
  const barrel = strut(
    [
      [0, radius * 0.62, 0],
      [0, radius * 0.62, length],
    ],
    radius * 0.24,
    stock.steel,
  );
  const collars = [0.05, 0.5, 0.88].flatMap((share) =>
    lathe(
      [
        [length * share, radius],
        [length * (share + 0.06), radius],
      ],
      stock.machinery,
      10,
    ),
  );
  const barrels = spaced(0, 288, 5).flatMap((roll) => placed(barrel, [0, 0, 0], { roll }));
  return {
    name: 'Spinning Gun',
    subsystem: Subsystem.turret,
    shape: placed(carrying([...collars, ...barrels], { role: 'muzzle', gunType }, [0, 0, length]), at),
    hinge: at,
    swivel: { turretKind: TurretKind.spinning, turretSlot: 0 },
    tracks: [spinning('fire', SPIN_LENGTH, { roll: 360 })],
  };
}
