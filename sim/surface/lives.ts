import { set } from '../math/vector.ts';
import { throwExplosion } from './particles.ts';
import { placePod, podTile, restingY } from './pod.ts';
import { type Moon, type PodPilot, soundOnMoon } from './state.ts';
import { type LossCause, PAD_CENTRE } from './types.ts';

const POD_EXPLOSION_CLUSTERS = 82;
/** How long the wreckage flies before the next life, or the sortie's end. */
const LOSS_TICKS = 300;
/** Where each seat's pod stands, in tiles from the pad's centre and clear of the rockets. */
const PAD_PLACES = [
  [0, 0],
  [-2, 0],
  [0, -2],
  [-2, -2],
  [0, 2],
  [-2, 2],
  [1.75, -1],
  [1.75, 1],
] as const;

export function placeOnPad({ pod, seat }: PodPilot): void {
  const [x, z] = PAD_PLACES[seat];
  placePod(pod, PAD_CENTRE + x, PAD_CENTRE + z, 0);
}

/** Takes `strength` from the pod's hull. At none, a life is lost to a `shot`. */
export function hurtPod(moon: Moon, pilot: PodPilot, strength: number): void {
  pilot.pod.hull = Math.max(0, pilot.pod.hull - strength);
  if (pilot.pod.hull === 0) loseLife(moon, pilot, 'shot');
}

export function loseLife(moon: Moon, pilot: PodPilot, cause: LossCause): void {
  const { pod, seat } = pilot;
  if (!pod.alive || pilot.outcome) return;
  pod.alive = pod.grounded = false;
  pod.position.y = Math.min(pod.position.y, restingY(pod));
  set(pod.velocity, 0, 0, 0);
  set(pod.step, 0, 0, 0);
  pilot.lives--;
  pilot.lostAt = moon.state.clock;
  throwExplosion(moon.state.looks, pod.position, POD_EXPLOSION_CLUSTERS);
  soundOnMoon(moon, 'CRASH', pod.position);
  moon.host.emit({ event: 'life-lost', cause, lives: pilot.lives, tile: podTile(pod), seat });
  if (pilot.downed) pilot.outcome = 'killed';
}

export function awaitNextLife({ state }: Moon, pilot: PodPilot): void {
  if (state.clock < pilot.lostAt + LOSS_TICKS) return;
  if (pilot.lives > 0) placeOnPad(pilot);
  else pilot.outcome ??= 'lost';
}
