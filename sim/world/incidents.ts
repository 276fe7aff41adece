import type { Vec3 } from '../math/vector.ts';
import type { ExplosionStyle } from './events.ts';
import type { SpaceObject } from './space-object.ts';

/**
 * How a lower layer asks something of a higher one without calling it. Damage does not start an
 * Explode order: it records that the armour is gone. Every incident is answered in its own tick, so
 * none is ever saved.
 */
export type Incident = { object: SpaceObject } & (
  | { kind: 'armour-gone' /** How much of the last blow got through the shield. */; blow: number }
  /** A seat of its own side has struck it. */
  | { kind: 'friend-hit'; seat: number; damage: number }
  /** A torpedo or a mine has struck something. */
  | { kind: 'detonated' }
  /** A torpedo has struck it there. */
  | { kind: 'torpedoed'; point: Vec3 }
  /** An ion cannon's beam has done its work on it. */
  | { kind: 'ion-struck' }
  /** A jump, a warp or a gate has begun to bring it in. */
  | { kind: 'arriving' }
  /** A Havoc's wave has passed it. */
  | { kind: 'disrupted' }
  /** `speed` is what it had before its end stopped it. */
  | { kind: 'exploding'; style: ExplosionStyle; speed: number }
  /** The mission event Destroyed, once for each ship. */
  | { kind: 'destroyed' }
  /** Its cockpit has left it, and it is now that pod. */
  | { kind: 'pod-parted' }
  /** A ship has a played pod inside. */
  | { kind: 'pod-aboard'; ship: SpaceObject }
  /** A player's pod calls for help, and later has waited its time. */
  | { kind: 'pod-calls' }
  | { kind: 'pod-waited' | 'pod-disabled' }
);
