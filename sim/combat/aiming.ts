import { TICKS_PER_MOVE } from '../math/time.ts';
import { addScaled, dot, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { GunStats } from '../world/types.ts';

const offset = vec3();

export function rangeOf(gun: GunStats): number {
  return (gun.speed * gun.lifeTicks) / TICKS_PER_MOVE;
}

/**
 * Where something leaving `from` at `speed` meets a target that flies straight on. For a target
 * too fast to catch, it is the target's place.
 */
export function leadPoint(out: Vec3, from: Vec3, speed: number, position: Vec3, velocity: Vec3): Vec3 {
  subtract(offset, position, from);
  const advantage = speed * speed - dot(velocity, velocity);
  const receding = dot(offset, velocity);
  const moves =
    advantage > 0
      ? (receding + Math.sqrt(receding * receding + advantage * dot(offset, offset))) / advantage
      : 0;
  return addScaled(out, position, velocity, moves);
}
