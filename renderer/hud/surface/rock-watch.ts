import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import { PARTICLE_KINDS, wrappedDelta } from '../../../sim/surface/types.ts';

const ROCK = PARTICLE_KINDS.indexOf('rock');
/** Four seconds: time enough to lift off and lean away. */
const NOTICE_FRAMES = 50;
/** In tiles. A rock kills within one, and the rest allows for the pod's changing course. */
const NEAR_MISS = 2;

/** Whether a rock will soon fall past the pod's height close to where the pod is heading. */
export function rockThreatens({ pod, particles, gravity }: SurfaceSnapshot): boolean {
  for (let row = 0; row < particles.count; row++) {
    if (particles.kind[row] !== ROCK) continue;
    const at = row * 3;
    const drop = pod.position[1] - particles.position[at + 1];
    const sink = particles.step[at + 1];
    if (drop <= 0 || sink <= 0) continue;
    const frames = (Math.sqrt(sink * sink + 2 * gravity * drop) - sink) / gravity;
    const miss = (axis: number): number =>
      wrappedDelta(pod.position[axis], particles.position[at + axis]) +
      (particles.step[at + axis] - pod.velocity[axis]) * frames;
    if (frames < NOTICE_FRAMES && Math.hypot(miss(0), miss(2)) < NEAR_MISS) return true;
  }
  return false;
}
