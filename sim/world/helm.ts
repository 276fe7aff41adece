import type { Vec3 } from '../math/vector.ts';
import { set, vec3 } from '../math/vector.ts';
import { FUEL_POD_SECONDS } from './loadout-types.ts';
import type { ShipStats } from './types.ts';
import { MOVES_PER_SECOND } from './types.ts';

/** A figure for each of the three things that share a ship's power. */
export interface Systems {
  shields: number;
  guns: number;
  engines: number;
}

/** What a pilot asks of a ship. */
export interface Helm {
  /** How much of each turn rate, from -1 to 1. */
  readonly stick: Vec3;
  throttle: number;
  strafe: number;
  /** It flies and steers tail first. */
  astern: boolean;
  /** Both are cleared before each run of its order, so an order that burns says so each time. */
  afterburner: boolean;
  reverseThrust: boolean;
  /** In moves of burning. */
  fuel: number;
  fullFuel: number;
  /** The engines give nothing, whatever is asked. */
  enginesDisabled: boolean;
  /** What the power distribution makes of each system, 0.5 to 1.5. */
  readonly power: Systems;
}

export function fullFuelOf(stats: ShipStats, fuelPods: number): number {
  return (stats.afterburnerSeconds + fuelPods * FUEL_POD_SECONDS) * MOVES_PER_SECOND;
}

export function createHelm(stats: ShipStats, fuelPods: number): Helm {
  const fuel = fullFuelOf(stats, fuelPods);
  return {
    stick: vec3(),
    throttle: 0,
    strafe: 0,
    astern: false,
    afterburner: false,
    reverseThrust: false,
    fuel,
    fullFuel: fuel,
    enginesDisabled: false,
    power: { shields: 1, guns: 1, engines: 1 },
  };
}

/** Lets go of the stick and closes the throttle. */
export function letGo(helm: Helm): void {
  set(helm.stick, 0, 0, 0);
  helm.throttle = 0;
  helm.strafe = 0;
}
