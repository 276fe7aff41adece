import { orthonormalize } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { fromTriple, mix } from '../../../sim/math/vector.ts';
import { View } from '../../../sim/mission/types.ts';
import type { SceneCamera } from '../stage/camera.ts';
import { ORIGINAL_FOV_RADIANS } from '../stage/camera.ts';
import type { Take } from './camera-placer.ts';

/** In the director's view and the missile's, the camera is at the anchor. Returns false for any other. */
export function placeDirectorCamera(
  camera: SceneCamera,
  { view, anchor, anchorBefore, bodies }: Take,
): boolean {
  if (!anchor || (view.view !== View.Director && view.view !== View.Missile)) return false;
  const before = anchorBefore ?? anchor;
  mix(camera.position, fromTriple(before.position), fromTriple(anchor.position), bodies.blend);
  camera.orientation.set(
    before.orientation.map((cell, at) => lerp(cell, anchor.orientation[at], bodies.blend)),
  );
  orthonormalize(camera.orientation);
  camera.verticalFovRadians = ORIGINAL_FOV_RADIANS;
  return true;
}
