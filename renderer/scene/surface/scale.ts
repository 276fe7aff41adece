import { set, type Vec3 } from '../../../sim/math/vector.ts';
import { wrappedDelta } from '../../../sim/surface/types.ts';
import type { SceneCamera } from '../stage/camera.ts';

/** The stage's units to a tile. */
export const TILE = 1000;

/** Where a place on the moon, in tiles, stands on the stage. Of its wrapped copies, the camera's nearest. */
export function toStage(out: Vec3, camera: SceneCamera, x: number, y: number, z: number): Vec3 {
  const eye = camera.position;
  return set(
    out,
    eye.x + wrappedDelta(eye.x / TILE, x) * TILE,
    y * TILE,
    eye.z + wrappedDelta(eye.z / TILE, z) * TILE,
  );
}

/** The same number from 0 to 1 each time for a tile and a purpose. */
export function tileNoise(x: number, y: number, purpose: number): number {
  let mixed = Math.imul((x & 0xff) | ((y & 0xff) << 8) | (purpose << 16), 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) / (1 << 24);
}
