// The cameras of launches, jumps, docking and landing. Each stands by the snapshot's anchor and watches the ship.

import { downOf, mat3, multiply, rotate } from '../../../sim/math/matrix.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { add, addScaled, distance, fromTriple, type Triple, vec3 } from '../../../sim/math/vector.ts';
import { View } from '../../../sim/mission/types.ts';
import type { SceneCamera } from '../stage/camera.ts';
import { createBody, type DrawnBody } from './bodies.ts';
import type { Take } from './camera-placer.ts';

interface Stand {
  /** From the anchor, in its frame: right, down and ahead. */
  at: Triple;
  /** How far it moves in a tick, for the first `DRIFT_TICKS`. */
  drift?: Triple;
  /** The lens closes in on a distant ship, between these vertical fields of view in radians. */
  lens: [narrowest: number, widest: number];
}

const STANDS: Partial<Record<View, Stand>> = {
  [View.LaunchTube]: { at: [1250, -420, 1900], drift: [-0.5, -0.35, -0.6], lens: [1.25, 1.25] },
  [View.LaunchBelow]: { at: [3200, 12_000, 6500], lens: [0.9, 1.1] },
  [View.LaunchAside]: { at: [-2600, -900, 20_000], lens: [0.8, 1.1] },
  [View.JumpOut]: { at: [5200, -2000, -10_500], drift: [-2, 0, 2], lens: [0.85, 0.85] },
  [View.JumpIn]: { at: [-1500, -900, 3200], lens: [0.55, 1] },
  [View.WarpOut]: { at: [2300, -1100, -4200], drift: [-1.5, 0.5, 1], lens: [1, 1] },
  [View.WarpIn]: { at: [-1900, -900, 4200], lens: [0.9, 1] },
  [View.LandingAside]: { at: [3800, -5200, -4200], lens: [0.75, 1] },
  [View.LandingTube]: { at: [850, 500, -1150], lens: [1.35, 1.35] },
  [View.LandingBay]: { at: [3000, -1800, 12_000], lens: [0.7, 1.1] },
  [View.Dock]: { at: [3000, -1900, 2400], lens: [0.7, 1] },
};
const DRIFT_TICKS = 600;
/** The field of view spans about so many of the ship's radii. */
const FRAMED_RADII = 9;

const host = createBody();
const axes = mat3();
const offset = vec3();

/** Returns false for any other view. */
export function placePassageCamera(
  camera: SceneCamera,
  { view, anchor, bodies, tick }: Take,
  ship: DrawnBody,
): boolean {
  const stand = STANDS[view.view];
  if (!stand || !anchor) return false;
  const { position } = camera;
  axes.set(anchor.orientation);
  const ticks = clamp(tick - view.since, 0, DRIFT_TICKS);
  addScaled(offset, fromTriple(stand.at), fromTriple(stand.drift ?? [0, 0, 0]), ticks);
  add(position, fromTriple(anchor.position), rotate(offset, axes, offset));
  if (anchor.object !== null && bodies.read(host, anchor.object)) {
    add(position, host.position, rotate(position, host.orientation, position));
    multiply(axes, host.orientation, axes);
  }
  camera.lookAt(ship.position, downOf(offset, axes));
  camera.verticalFovRadians = clamp(
    (FRAMED_RADII * ship.radius) / distance(position, ship.position),
    ...stand.lens,
  );
  return true;
}
