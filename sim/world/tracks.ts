import type { PlayOptions } from './parts.ts';
import { playTrack } from './parts.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';
import { designOf, ownParts } from './world.ts';

/** Plays a track on each of an object's parts that has one of that name. */
export function playOnAll(world: World, object: SpaceObject, track: string, options: PlayOptions): void {
  const { model } = designOf(world, object);
  const parts = ownParts(world, object);
  for (const index of parts.keys()) playTrack(model, parts, index, track.toLowerCase(), options);
}
