import { fromAngles, mat3 } from '../math/matrix.ts';
import { groundAltitude, isOverPad } from './landscape.ts';
import type { MoonMap } from './moon-map.ts';
import { clearanceOf, hullIsUnderground, landingSpeed, podTile, restingY, type SurfacePod } from './pod.ts';
import { type Footing, isIntact, LANDING_SPEED, type LossCause, SAFE_HEIGHT, SEA_LEVEL } from './types.ts';

export type GroundContact = 'flying' | 'down' | Exclude<LossCause, 'rock' | 'shot'>;

const level = mat3();

function isOverSea({ position }: SurfacePod): boolean {
  return groundAltitude(position.x, position.z) === SEA_LEVEL;
}

export function footingBelow(pod: SurfacePod, map: MoonMap): Footing {
  if (isIntact(map.objectAt(...podTile(pod)))) return 'object';
  if (isOverSea(pod)) return 'sea';
  if (hullIsUnderground(pod, restingY(pod), fromAngles(level, 0, pod.heading, 0))) return 'steep';
  return isOverPad(pod.position.x, pod.position.z) ? 'pad' : 'land';
}

/** What the frame's move has brought the pod up against. `setsDown` opens the land to it. */
export function judgeContact(pod: SurfacePod, map: MoonMap, setsDown: boolean): GroundContact {
  const { position } = pod;
  const clearance = clearanceOf(pod);
  if (clearance < SAFE_HEIGHT && isIntact(map.objectAt(...podTile(pod)))) return 'object';
  // A pod at rest stays there until its engine outweighs gravity.
  if (pod.grounded && pod.velocity.y >= 0) return 'down';
  if (clearance >= 0) return !pod.grounded && hullIsUnderground(pod) ? 'ground' : 'flying';
  if (!isOverPad(position.x, position.z) && (!setsDown || isOverSea(pod))) return 'ground';
  if (landingSpeed(pod) >= LANDING_SPEED) return 'hard-landing';
  return hullIsUnderground(pod, restingY(pod)) ? 'ground' : 'down';
}
