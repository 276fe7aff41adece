import type { Hardpoint } from './design.ts';
import { MissileType } from './types.ts';

/** Any other type hangs singly. */
const POD_CAPACITY: Record<number, number> = {
  [MissileType.screamer]: 20,
  [MissileType.raptor]: 3,
  [MissileType.solomon]: 4,
  [MissileType.hawk]: 4,
};

export interface Rack extends Hardpoint {
  count: number;
}

export function loadRacks(hardpoints: readonly Hardpoint[]): Rack[] {
  return hardpoints
    .filter(({ missileType }) => missileType < MissileType.torpedo)
    .map(({ missileType, position }) => ({ missileType, position, count: POD_CAPACITY[missileType] ?? 1 }));
}

export function comesFromPod(missileType: number): boolean {
  return missileType in POD_CAPACITY;
}

/** The fullest rack of a type that has any left, so that a pair empties evenly. */
export function rackOf(racks: readonly Rack[], missileType: number): Rack | null {
  let best: Rack | null = null;
  for (const rack of racks)
    if (rack.missileType === missileType && rack.count > (best?.count ?? 0)) best = rack;
  return best;
}
