// The parts of a large ship that can be shot off.

import type { Triple } from '../../../sim/math/vector.ts';
import { Subsystem } from '../../../sim/world/types.ts';
import type { Stock } from '../paint/liveries.ts';
import type { Assembly } from './blueprint.ts';
import { stump } from './damage.ts';
import { dish, nozzle, sized, tank, upright } from './fittings.ts';
import { placed } from './shape.ts';
import { lathe, strut } from './solids.ts';
import { spinning } from './tracks.ts';

/** An exhaust with its lip at `at`. The ship slows for each that it loses. */
export function engine(stock: Stock, at: Triple, radius: number, armour: number, sides?: number): Assembly {
  const [x, y, z] = at;
  return {
    name: 'Engine',
    subsystem: Subsystem.engine,
    armour,
    shape: nozzle(stock, at, radius, sides),
    remains: placed(stump(stock, radius), [x, y, z + radius * 1.15], { yaw: 180 }),
  };
}

/** A glowing core in a cage, standing on `at`. While it stands, guns do the ship little harm. */
export function shieldGenerator(stock: Stock, at: Triple, radius: number, armour: number): Assembly {
  const glow = stock.lamp(stock.livery.fire);
  // biome-ignore format: one profile
  const core = lathe(sized([
    [-0.2, 1], [0.16, 1], [0.3, 0.78, stock.machinery], [0.34, 0.42, stock.ribbed], [0.52, 0.36, glow], [0.7, 0.5],
    [0.86, 0.54, stock.steel], [0.86, 0.62], [0.96, 0.62], [0.96, 0.54, glow], [1.12, 0.5], [1.3, 0.34, stock.armour()],
    [1.3, 0.46], [1.44, 0.36], [1.5, 0],
  ], radius), stock.armour());
  const bow = [
    [0.86, 0.1],
    [1, 0.6],
    [0.9, 1.1],
    [0.36, 1.42],
  ].map(([out, up]): Triple => [out * radius, up * radius, 0]);
  const rib = strut(bow, radius * 0.1, stock.skin(), 4, [0, 0, 1]);
  const cage = [45, 135, 225, 315].flatMap((yaw) => placed(rib, at, { yaw }));
  return {
    name: 'Shield Generator',
    subsystem: Subsystem.shieldGenerator,
    armour,
    shape: [...upright(core, at), ...cage],
    remains: upright(stump(stock, radius), at),
  };
}

const FUEL_TANK_ARMOUR = 200;

/** A tank to starboard, which leaves its bracket. */
export function fuelTank(stock: Stock, at: Triple, length: number, radius: number): Assembly {
  const [x, y, z] = at;
  return {
    name: 'Fuel Tank',
    subsystem: Subsystem.fuelPod,
    armour: FUEL_TANK_ARMOUR,
    shape: tank(stock, at, length, radius, stock.skin()),
    remains: placed(stump(stock, length * 0.3, radius), [x - radius * 0.6, y, z], { yaw: 90 }),
  };
}

const RADAR_ARMOUR = 100;
/** It plays at 4 a move, so a turn takes 12 seconds. */
const RADAR_TURN_LENGTH = 1200;

export function radar(stock: Stock, at: Triple, radius: number): Assembly {
  return {
    name: 'Radar',
    subsystem: Subsystem.satelliteDish,
    armour: RADAR_ARMOUR,
    shape: dish(stock, at, radius, 0),
    hinge: at,
    tracks: [spinning('startup', RADAR_TURN_LENGTH, { yaw: 360 })],
    remains: upright(stump(stock, radius * 0.4), at),
  };
}
