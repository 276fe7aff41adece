import type { ObjectId } from '../world/ids.ts';
import { reportPod } from '../world/pilots.ts';
import { FULL_AIR_TICKS, POD_SAFE_TICKS } from '../world/pod-systems.ts';
import type { Pod } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import type { BlowKind } from './part-damage.ts';

const AIR_LOST_PER_HIT_TICKS = FULL_AIR_TICKS / 10;

/**
 * A played pod counts hits whatever their weight, so that its pilot always has time to answer the first.
 * A tractor's bubble shields it. Returns whether this hit was its last.
 */
export function hitPod(world: World, pod: Pod, kind: BlowKind, by: ObjectId | null): boolean {
  const { podSystems, body, defences } = pod;
  const shooter = findObject(world, by);
  const stray = shooter?.side === pod.side && shooter.crew.seat === null;
  const safe = body.frozen || defences.invulnerability === 'full' || world.tick < podSystems.safeUntil;
  if (kind === 'collision' || stray || safe) return false;
  podSystems.safeUntil = world.tick + POD_SAFE_TICKS;
  podSystems.airTicks = Math.max(0, podSystems.airTicks - AIR_LOST_PER_HIT_TICKS);
  podSystems.hitsLeft--;
  reportPod(world, pod, 'hit');
  return podSystems.hitsLeft === 0;
}
