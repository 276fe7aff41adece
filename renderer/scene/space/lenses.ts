import { lerp } from '../../../sim/math/scalar.ts';
import { View } from '../../../sim/mission/types.ts';
import { ORIGINAL_FOV_RADIANS } from '../stage/camera.ts';

/** A vertical field of view in radians, which eases from the first to the last. */
interface Lens {
  first: number;
  last: number;
  ticks: number;
}

/** Departure from the original, which has one wide lens, through which the pod is a speck. */
const LENSES: Partial<Record<View, Lens>> = {
  // It opens out in time to show the hull blow up.
  [View.Eject]: { first: 0.5, last: 1.25, ticks: 210 },
  [View.Pickup]: { first: 0.9, last: 0.6, ticks: 1200 },
  [View.PodShot]: { first: 0.62, last: 0.8, ticks: 100 },
};

/** A cutaway is framed for its own field of view, and not for the player's. */
export function cutawayFovRadians(view: View, ticks: number, original: boolean): number {
  const lens = LENSES[view];
  if (original || !lens) return ORIGINAL_FOV_RADIANS;
  const share = Math.min(ticks / lens.ticks, 1);
  return lerp(lens.first, lens.last, share * share * (3 - 2 * share));
}
