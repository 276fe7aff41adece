import { cos, sin } from '../../math/trig.ts';
import { add } from '../../math/vector.ts';
import { bulletFrom } from '../hazards.ts';
import { groundAltitude } from '../landscape.ts';
import type { Surface } from '../surface.ts';
import { groundDistance, isIntact, NO_OBJECT, PAD_CENTRE, SAFE_HEIGHT, unpackObject } from '../types.ts';
import { flyTo, HANDS_OFF, type Hands, landAt } from './steering.ts';

/** It stays on the pad until the tank holds the first, and turns for home below the second. */
const TAKE_OFF_FUEL = 5000;
const HOMEWARD_FUEL = 4300;
const BULLET_FRAMES = 19;
/** It makes for whatever stands nearest to the place this many tiles ahead, where its bullets come down. */
const SIGHTING_DISTANCE = 8;
/** It cannot point its nose at anything nearer. */
const TOO_CLOSE = 3;

function nextTarget({ map, pod }: Surface): { x: number; z: number } {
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

/** Whether a bullet fired now would score. */
function hasShot({ map, pod, scoring }: Surface): boolean {
  const { position, velocity } = bulletFrom(pod);
  for (let frame = 0; frame < BULLET_FRAMES; frame++) {
    add(position, position, velocity);
    velocity.y += scoring.gravity;
    const height = groundAltitude(position.x, position.z) - position.y;
    const type = map.objectAt(Math.floor(position.x), Math.floor(position.z));
    if (height < SAFE_HEIGHT && type !== NO_OBJECT) return isIntact(type);
    if (height < 0) return false;
  }
  return false;
}

/** Shoots objects while the fuel lasts, and comes home for more. */
export function hunt(surface: Surface): Hands {
  const { pod, scoring, plan, particles } = surface;
  if (pod.grounded && pod.fuel < TAKE_OFF_FUEL) return HANDS_OFF;
  const hasWon = !pod.grounded && scoring.score >= (plan.winningScore ?? Number.POSITIVE_INFINITY);
  if (hasWon || pod.fuel < HOMEWARD_FUEL) return landAt(pod, PAD_CENTRE, PAD_CENTRE);
  const { x, z } = nextTarget(surface);
  const fire = !particles.all.some(({ kind }) => kind === 'bullet') && hasShot(surface);
  return { ...flyTo(pod, x, z), fire };
}
