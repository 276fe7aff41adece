import { add, toTriple } from '../math/vector.ts';
import { bulletFrom } from './hazards.ts';
import { groundAltitude } from './landscape.ts';
import type { Gunsight } from './snapshot.ts';
import type { Lander, Moon } from './state.ts';
import { isIntact, NO_OBJECT, SAFE_HEIGHT } from './types.ts';

/** A bullet's last frame ends it before it moves. */
const BULLET_MOVES = 19;

/** Follows the bullet that the pod would fire now, for the display and the autopilot. */
export function gunsight({ map }: Pick<Moon, 'map'>, { pod, scoring }: Lander): Gunsight {
  const { position, velocity } = bulletFrom(pod);
  for (let move = 0; move < BULLET_MOVES; move++) {
    add(position, position, velocity);
    velocity.y += scoring.gravity;
    const height = groundAltitude(position.x, position.z) - position.y;
    const type = map.objectAt(Math.floor(position.x), Math.floor(position.z));
    if (height < SAFE_HEIGHT && type !== NO_OBJECT)
      return { end: toTriple(position), scores: isIntact(type) };
    if (height < 0) break;
  }
  return { end: toTriple(position), scores: false };
}
