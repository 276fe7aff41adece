import { NEVER } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { vec3 } from '../math/vector.ts';
import type { Design } from './design.ts';
import type { ObjectId } from './ids.ts';
import type { Rack } from './racks.ts';
import { loadRacks } from './racks.ts';

const COUNTERMEASURES = 29;

/** A ship's fixed guns, which all fire on one trigger. */
export interface Guns {
  charge: number;
  rounds: number;
  heldUntil: number;
  /** By battery. */
  readonly readyAt: number[];
  /** Whether the shots meet at `convergeOn`, in the world, or fly along the nose. It is cleared as the burners are. */
  converging: boolean;
  readonly convergeOn: Vec3;
}

/** A gun that picks its own target. It is the one at the same place in its design's `turrets`. */
export interface Turret {
  target: ObjectId | null;
  shotsLeft: number;
  readyAt: number;
}

/** What a ship fights with. */
export interface Arms {
  readonly guns: Guns;
  readonly turrets: Turret[];
  readonly racks: Rack[];
  countermeasures: number;
}

export interface Cloak {
  wanted: boolean;
  /** From 0, plain to see, to 1. */
  depth: number;
}

/** A missile's seeker, which locks on an enemy that stays ahead and in range for long enough. */
export interface Seeker {
  /** From 0 to 1, at which it is locked. */
  progress: number;
  target: ObjectId | null;
  missileType: number | null;
  beganAt: number;
}

export function createSeeker(): Seeker {
  return { progress: 0, target: null, missileType: null, beganAt: 0 };
}

/** Null for a design with nothing to fire, such as a rock's. */
export function createArms({ stats, batteries, turrets, hardpoints }: Design): Arms | null {
  if (batteries.length + turrets.length + hardpoints.length === 0) return null;
  return {
    guns: {
      charge: stats.gunEnergy,
      rounds: stats.rounds,
      heldUntil: NEVER,
      readyAt: batteries.map(() => 0),
      converging: false,
      convergeOn: vec3(),
    },
    turrets: turrets.map(() => ({ target: null, shotsLeft: 0, readyAt: 0 })),
    racks: loadRacks(hardpoints),
    countermeasures: COUNTERMEASURES,
  };
}
