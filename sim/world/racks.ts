import type { RackTypes } from './loadout-types.ts';
import { POD_CAPACITY } from './loadout-types.ts';
import { baseType, MissileType } from './types.ts';

export interface Rack {
  missileType: number;
  /** Its place among the design's hardpoints. */
  hardpoint: number;
  count: number;
}

/** A full rack for each hardpoint that is to carry missiles. */
export function loadRacks(types: RackTypes): Rack[] {
  return types.flatMap((missileType, hardpoint) => {
    if (missileType === null || baseType(missileType) >= MissileType.torpedo) return [];
    return { missileType, hardpoint, count: capacityOf(missileType) };
  });
}

/** The hardpoints that are to carry fuel. */
export function fuelPodsOf(types: RackTypes): number[] {
  return types.flatMap((type, hardpoint) =>
    type !== null && baseType(type) === MissileType.fuelPod ? hardpoint : [],
  );
}

export function capacityOf(missileType: number): number {
  return POD_CAPACITY[baseType(missileType)] ?? 1;
}

export function comesFromPod(missileType: number): boolean {
  return baseType(missileType) in POD_CAPACITY;
}

/** The fullest rack of a type that has any left, so that a pair empties evenly. */
export function rackOf(racks: readonly Rack[], missileType: number): Rack | null {
  let best: Rack | null = null;
  for (const rack of racks)
    if (rack.missileType === missileType && rack.count > (best?.count ?? 0)) best = rack;
  return best;
}
