import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { View } from '../../../sim/mission/types.ts';
import { ORIGINAL_FOV_RADIANS } from '../stage/camera.ts';

/** A vertical field of view in radians, which eases from the first to the last. */
interface Lens {
  first: number;
  /** Null to keep the subject the same size on the screen. */
  last: number | null;
  ticks: number;
}

/** Departure from the original, which has one wide lens, through which the pod is a speck. */
const LENSES: Partial<Record<View, Lens>> = {
  // It opens out in time to show the hull blow up.
  [View.Eject]: { first: 0.5, last: 1.25, ticks: 210 },
  [View.Pickup]: { first: 0.9, last: 0.7, ticks: 1200 },
  // As the camera pulls back, it closes in on the Sabre coming through the fire.
  [View.PodShot]: { first: 0.62, last: null, ticks: 170 },
};

const TRACKING = { radii: 4.5, narrowest: 0.3 };

/** A cutaway is framed for its own field of view. `subjectRadians` is how large its subject's radius looks. */
export function cutawayFovRadians(
  view: View,
  ticks: number,
  subjectRadians: number,
  original: boolean,
): number {
  const lens = LENSES[view];
  if (original || !lens) return ORIGINAL_FOV_RADIANS;
  const share = Math.min(ticks / lens.ticks, 1);
  const last = lens.last ?? clamp(subjectRadians * TRACKING.radii, TRACKING.narrowest, ORIGINAL_FOV_RADIANS);
  return lerp(lens.first, last, share * share * (3 - 2 * share));
}
