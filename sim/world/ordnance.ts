import type { Mat3 } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import type { ObjectId } from './ids.ts';
import type { Allegiance } from './types.ts';

/** The shots in flight. There are thousands in a large fight, so they are rows of one table. */
export interface Shots {
  count: number;
  rows: Float64Array;
  /** By everyone, since the mission began. */
  fired: number;
}

export interface Missile {
  readonly id: number;
  readonly type: number;
  readonly owner: ObjectId;
  readonly side: Allegiance;
  readonly launchedAt: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly orientation: Mat3;
  readonly turnRate: Vec3;
  target: ObjectId | null;
  /** The target's component that it homes on, while that lasts. */
  component: number | null;
  /** The id of the countermeasure that has drawn it away. */
  decoy: number | null;
}

/** A countermeasure adrift. */
export interface Decoy {
  readonly id: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  endsAt: number;
}

export interface Shockwave {
  /** The type of the missile that left it. */
  readonly type: number;
  readonly side: Allegiance;
  readonly position: Vec3;
  readonly beganAt: number;
  readonly passed: ObjectId[];
}

/** All that ships have fired or dropped. */
export interface Ordnance {
  readonly shots: Shots;
  missiles: Missile[];
  decoys: Decoy[];
  shockwaves: Shockwave[];
  /** How many there have been, which gives each its id. */
  missilesLaunched: number;
  decoysDropped: number;
}

export function createOrdnance(): Ordnance {
  return {
    shots: { count: 0, rows: new Float64Array(0), fired: 0 },
    missiles: [],
    decoys: [],
    shockwaves: [],
    missilesLaunched: 0,
    decoysDropped: 0,
  };
}
