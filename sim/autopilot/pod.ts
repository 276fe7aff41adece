import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../math/time.ts';
import type { Mission } from '../mission/mission.ts';
import { bestSignal } from '../mission/pods/forecast.ts';
import { coverOf, needsCover } from '../orders/cover-pod.ts';
import type { Pod } from '../world/space-object.ts';
import type { Hands } from './hands.ts';

const RETHINK_TICKS = 2 * TICKS_PER_SECOND;
/** In a deathmatch a pod has only to be hard to hit. */
const SWERVING: Hands = { thrust: true, pitch: 1, roll: 0.5 };

/** In a played pod it calls for cover, shows the signal that gives the best chance, and takes a spare fighter. */
export function podHands(mission: Mission, pod: Pod): Hands {
  if (mission.state.deathmatch) return SWERVING;
  const { phase, signal, since } = pod.podSystems;
  if ((mission.tick - since) % RETHINK_TICKS >= TICKS_PER_MOVE) return {};
  if (!needsCover(pod)) return { relaunch: true };
  const wanted = phase === 'adrift' ? bestSignal(mission, pod) : signal;
  // Each key turns its own signal on, or off again.
  const key = wanted === 'silent' ? signal : wanted;
  const { wing } = mission.world.state;
  return {
    beacon: wanted !== signal && key === 'beacon',
    'run-dark': wanted !== signal && key === 'dark',
    'cover-me': wing.length > 0 && coverOf(mission.world, pod).length === 0,
  };
}
