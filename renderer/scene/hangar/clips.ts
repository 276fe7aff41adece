import type { Clip, ModelMeshes } from '../../../assets/media/mesh-types.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { POSE_LENGTH } from '../../../sim/world/snapshot.ts';

/** Every part's pose, with each clip as far through as `shareOf` says, from 0 to 1. */
export function poseAt({ parts, clips }: ModelMeshes, shareOf: (clip: Clip) => number): Float32Array {
  const poses = Float32Array.from(parts.flatMap(({ origin, axes }) => [...origin, ...axes]));
  for (const clip of clips) {
    const place = shareOf(clip) * (clip.frames.length - 1);
    const [from, to] = [clip.frames[Math.floor(place)], clip.frames[Math.ceil(place)]];
    for (const part of clip.parts) {
      for (let at = part * POSE_LENGTH; at < (part + 1) * POSE_LENGTH; at++)
        poses[at] = lerp(from[at], to[at], place % 1);
    }
  }
  return poses;
}
