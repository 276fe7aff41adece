import type { Controls } from '../controls.ts';
import { createControls } from '../controls.ts';
import { NEVER } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { vec3 } from '../math/vector.ts';
import type { Seeker } from './arms.ts';
import { createSeeker } from './arms.ts';
import type { PlayerWarning } from './events.ts';
import type { Systems } from './helm.ts';
import type { ObjectId } from './ids.ts';
import type { Allegiance } from './types.ts';
import { Side } from './types.ts';

/** A player's stick, throttle and power distribution, which lag behind the keys or outlast them. */
export interface Levers {
  readonly stick: Vec3;
  /** Where the throttle stands, which matching speed overrides for a while. */
  throttle: number;
  matchingSpeed: boolean;
  /** They sum to 1. */
  readonly powerShares: Systems;
}

/** One player's place in the game, as space knows it. Its ship has the slot of the same number. */
export interface Seat {
  readonly number: number;
  readonly controls: Controls;
  /** No player is in it, and the computer works its controls. */
  vacant: boolean;
  /** When a player last left it. */
  vacatedAt: number;
  /** How many ticks behind the present its player sees other ships. */
  lag: number;
  /** It goes on naming the ship, or its pod, after that is gone. */
  ship: ObjectId | null;
  /** While its pilot flies a nanny ship: that ship, and how the fighter's power was shared. */
  away: { readonly nanny: ObjectId; readonly powerShares: Systems } | null;
  side: Allegiance;
  /** Where the ship that it steers is, or was last. */
  readonly lastPosition: Vec3;
  /** Where a script's camera is, while the pilot watches through it. */
  filmedFrom: Vec3 | null;
  readonly levers: Levers;
  target: ObjectId | null;
  /** The number of the target's component that is picked out, if any. */
  component: number | null;
  /** A lost target gives way to the nearest enemy only if it was an enemy too. */
  targetIsEnemy: boolean;
  /** The missile types that its ship set out with, in the order of their racks. */
  missileTypes: number[];
  /** A place in `missileTypes`. */
  armed: number;
  readonly seeker: Seeker;
  /** The last tick on which an enemy's seeker had its ship in view. */
  lockedOnAt: number;
  readonly quietUntil: Partial<Record<PlayerWarning, number>>;
  kills: number;
}

export function createSeat(number: number): Seat {
  return {
    number,
    controls: createControls(),
    vacant: false,
    vacatedAt: NEVER,
    away: null,
    lag: 0,
    ship: null,
    side: Side.friendly,
    lastPosition: vec3(),
    filmedFrom: null,
    levers: {
      stick: vec3(),
      throttle: 0,
      matchingSpeed: false,
      powerShares: { guns: 1 / 3, engines: 1 / 3, shields: 1 / 3 },
    },
    target: null,
    component: null,
    targetIsEnemy: false,
    missileTypes: [],
    armed: 0,
    seeker: createSeeker(),
    lockedOnAt: NEVER,
    quietUntil: {},
    kills: 0,
  };
}
