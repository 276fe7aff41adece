import { NEVER } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { vec3 } from '../math/vector.ts';
import type { Design } from './design.ts';
import type { ObjectId } from './ids.ts';
import type { Rack } from './racks.ts';
import { fuelPodsOf, loadRacks } from './racks.ts';

const COUNTERMEASURES = 29;
/** A bomber has one for each tube. */
const WARSHIP_TORPEDOES_PER_TUBE = 3;

/** A ship's fixed guns, which fire on one trigger. */
export interface Guns {
  charge: number;
  rounds: number;
  heldUntil: number;
  /** The battery that fires alone, or null for full guns: all but a Nova Cannon. */
  group: number | null;
  /** From 0 to 1. */
  novaCharge: number;
  /** By battery. */
  readonly readyAt: number[];
  /** Whether the shots meet at `convergeOn`, in the world, or fly along the nose. It is cleared as the burners are. */
  converging: boolean;
  readonly convergeOn: Vec3;
}

/** A gun that picks its own target. It is the one at the same place in its design's `turrets`. */
export interface Turret {
  target: ObjectId | null;
  component: number | null;
  /** A script gave it the target, so it looks for no better one. */
  ordered: boolean;
  looksAt: number;
  /** Radians from rest. */
  yaw: number;
  pitch: number;
  /** When its last burst began, and how far through that it is. */
  burstAt: number;
  salvosFired: number;
}

/** It is the one at the same place in its design's `missileTurrets`. */
export interface MissileTurret {
  stage: 'loaded' | 'empty' | 'opening' | 'closing';
  missiles: number;
  /** For the next stage of a reload, or for its next chance to launch. */
  waitsUntil: number;
  target: ObjectId | null;
  looksAt: number;
  yaw: number;
}

/** What a ship fights with. */
export interface Arms {
  readonly guns: Guns;
  readonly turrets: Turret[];
  readonly missileTurrets: MissileTurret[];
  /** The ship that its turrets prefer. */
  orderedTarget: ObjectId | null;
  /** A torpedo becomes an object only as it is launched. */
  readonly torpedoes: { left: number; readyAt: number };
  racks: Rack[];
  /** The hardpoints that carry fuel. */
  fuelPods: number[];
  countermeasures: number;
}

export interface Cloak {
  wanted: boolean;
  /** From 0, plain to see, to 1. */
  depth: number;
  /** It takes nothing from the guns' charge, and so never runs out. */
  lasting: boolean;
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
export function createArms(design: Design): Arms | null {
  const { stats, batteries, turrets, missileTurrets, tubes, hardpoints } = design;
  if ([batteries, turrets, missileTurrets, tubes, hardpoints].every(({ length }) => length === 0))
    return null;
  const rackTypes = hardpoints.map(({ missileType }) => missileType);
  return {
    guns: {
      charge: stats.gunEnergy,
      rounds: stats.rounds,
      heldUntil: NEVER,
      group: batteries.length === 1 ? 0 : null,
      novaCharge: 0,
      readyAt: batteries.map(() => 0),
      converging: false,
      convergeOn: vec3(),
    },
    turrets: turrets.map(({ burstTicks, salvos }) => ({
      target: null,
      component: null,
      ordered: false,
      looksAt: 0,
      yaw: 0,
      pitch: 0,
      burstAt: -burstTicks,
      salvosFired: salvos.length,
    })),
    missileTurrets: missileTurrets.map(() => ({
      stage: 'empty',
      missiles: 0,
      waitsUntil: 0,
      target: null,
      looksAt: 0,
      yaw: 0,
    })),
    orderedTarget: null,
    torpedoes: { left: tubes.length * (design.large ? WARSHIP_TORPEDOES_PER_TUBE : 1), readyAt: 0 },
    racks: loadRacks(rackTypes),
    fuelPods: fuelPodsOf(rackTypes),
    countermeasures: COUNTERMEASURES,
  };
}
