import type { Stance } from '../world/body.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Path } from '../world/path.ts';

export interface Shot {
  /** The camera flies along a path or stands at an object. With neither it stays where it was. */
  readonly path: Path | null;
  readonly stand: ObjectId | null;
  /** Without it, the camera turns from the way that each leg's first object faces to the way that its last does. */
  readonly watched: ObjectId | null;
  readonly ticks: number;
  /** The ship that the path rides along with. */
  readonly carrier: ObjectId | null;
  /** These stay still while it is shown. */
  readonly held: ObjectId[];
  /** How many of its path's milestones it has passed. */
  passed: number;
}

/** What the script has every pilot watch. */
export type Filming =
  | { readonly kind: 'shots'; readonly since: number }
  | { readonly kind: 'ship'; readonly ship: ObjectId }
  | { readonly kind: 'missile'; readonly missile: number; lastSeenAt: number };

export interface DirectorState {
  /** The first is being shown, or was stopped. */
  readonly shots: Shot[];
  filming: Filming | null;
  /** Where the camera of a shot or a missile is. It stays there once what it follows is gone. */
  camera: Stance | null;
  /** The id of the missile that was followed last. */
  lastMissile: number;
}

export function createDirectorState(): DirectorState {
  return { shots: [], filming: null, camera: null, lastMissile: -1 };
}
