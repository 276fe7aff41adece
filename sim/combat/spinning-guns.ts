// A spinning gun is a fixed gun whose barrels run up while it fires. That is only for show.

import { clamp } from '../math/scalar.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import type { Slots } from '../world/armament.ts';
import { NO_PART } from '../world/layout.ts';
import { TrackMode } from '../world/model-types.ts';
import type { PlayOptions } from '../world/parts.ts';
import { playTrack } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, ownParts, partsOf } from '../world/world.ts';

/** Track speeds: the top, and what a move adds to it or takes away. */
const FULL_SPIN = 4;
const SPIN_UP = 0.1 * TICKS_PER_MOVE;
const SPIN_DOWN = 0.02 * TICKS_PER_MOVE;
const FLAP_SPEED = 4;

export function spinGun(
  world: World,
  ship: SpaceObject,
  [barrels, gun, ...flaps]: Slots,
  held: boolean,
): void {
  const spin = partsOf(world, ship)[barrels].playback?.speed ?? 0;
  if (!held && spin === 0) return;
  const { model } = designOf(world, ship);
  const play = (part: number, options: PlayOptions): void => {
    if (part !== NO_PART) playTrack(model, ownParts(world, ship), part, 'fire', options);
  };
  const speed = clamp(spin + (held ? SPIN_UP : -SPIN_DOWN), 0, FULL_SPIN);
  play(barrels, { speed, mode: TrackMode.loop });
  play(gun, held ? { speed, mode: TrackMode.loop } : { speed: -FULL_SPIN, mode: TrackMode.once });
  for (const flap of flaps) play(flap, { speed: held ? FLAP_SPEED : -FLAP_SPEED, mode: TrackMode.once });
}
