import { cos, sin } from '../../math/trig.ts';
import { gunsight } from '../gunsight.ts';
import type { Moon, PodPilot } from '../state.ts';
import { groundDistance, isIntact, PAD_CENTRE, unpackObject } from '../types.ts';
import { flyPodTo, HANDS_OFF, landAt, type PodHands } from './steering.ts';

/** It stays on the pad until the tank holds the first, and turns for home below the second. */
const TAKE_OFF_FUEL = 5000;
const HOMEWARD_FUEL = 4300;
/** It makes for whatever stands nearest to the place this many tiles ahead, where its bullets come down. */
const SIGHTING_DISTANCE = 8;
/** It cannot point its nose at anything nearer. */
const TOO_CLOSE = 3;

function nextTarget({ map }: Moon, { pod }: PodPilot): { x: number; z: number } {
  const { position, heading } = pod;
  const aheadX = position.x + sin(heading) * SIGHTING_DISTANCE;
  const aheadZ = position.z + cos(heading) * SIGHTING_DISTANCE;
  let best = { x: aheadX, z: aheadZ, distance: Number.POSITIVE_INFINITY };
  for (const entry of map.packedObjects()) {
    const { x, y, type } = unpackObject(entry);
    const distance = groundDistance(aheadX, aheadZ, x, y);
    if (distance >= best.distance || !isIntact(type)) continue;
    if (groundDistance(position.x, position.z, x, y) > TOO_CLOSE) best = { x: x + 0.5, z: y + 0.5, distance };
  }
  return best;
}

/** Shoots objects while the fuel lasts, and comes home for more. */
export function hunt(moon: Moon, pilot: PodPilot): PodHands {
  const { pod, scoring } = pilot;
  const { plan } = moon.host;
  if (pod.grounded && pod.fuel < TAKE_OFF_FUEL) return HANDS_OFF;
  const hasWon = !pod.grounded && scoring.score >= (plan.winningScore ?? Number.POSITIVE_INFINITY);
  if (hasWon || pod.fuel < HOMEWARD_FUEL) return landAt(pod, PAD_CENTRE, PAD_CENTRE);
  const { x, z } = nextTarget(moon, pilot);
  const hasBulletOut = moon.state.hazards.some(({ kind, seat }) => kind === 'bullet' && seat === pilot.seat);
  const fire = !hasBulletOut && gunsight(moon, pilot).scores;
  return { ...flyPodTo(pod, x, z), fire };
}
