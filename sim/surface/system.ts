import type { Controls } from '../controls.ts';
import type { Hasher } from '../math/hash.ts';
import type { Random } from '../math/random.ts';
import type { Vec3 } from '../math/vector.ts';
import type { SurfaceEvent } from './events.ts';
import type { MoonMap } from './moon-map.ts';
import type { Tile } from './types.ts';

/** The player's pod, as the things that share the surface with it know it. */
export interface PodOnMap {
  /** X and Z run from 0 up to 256. */
  readonly position: Readonly<Vec3>;
  readonly tile: Tile;
  /** In radians: 0 faces +Z, and a quarter turn faces +X. */
  readonly heading: number;
  /** Tiles between its feet and the ground. */
  readonly clearance: number;
  readonly grounded: boolean;
  readonly alive: boolean;
}

/** What the surface offers to the systems that run on it. */
export interface SurfaceContext {
  readonly map: MoonMap;
  readonly random: Random;
  /** Ticks of the surface's own time, which stands still while a system holds it. */
  readonly clock: number;
  readonly pod: PodOnMap;
  emit(event: SurfaceEvent): void;
  /** Plays a sound at a place on the surface. */
  sound(name: string, at: Readonly<Vec3>): void;
  /** Takes `strength` from the pod's 100 points of hull. At none, a life is lost to a `shot`. */
  hurtPod(strength: number): void;
  addFuel(fuel: number): void;
  /** Wrecks the tile's intact object with its explosion, if it has one. */
  destroyObject(tile: Tile): void;
  /** Throws sparks, debris and smoke: four particles for each cluster. */
  explode(at: Readonly<Vec3>, clusters: number): void;
}

/** Something that lives on the surface beside the pod, such as the armoury or the search teams. */
export interface SurfaceSystem {
  /** While this is true, time waits: only this system's `tick` runs. */
  readonly holdsTime?: boolean;
  tick(controls: Controls): void;
  /** Offered each of the pod's bullets that flies low. Returning true spends the bullet. */
  stopsBullet?(position: Readonly<Vec3>): boolean;
  hashInto(hasher: Hasher): void;
}
