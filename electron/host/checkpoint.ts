import { step } from '../../sim/mission/schema/steps.ts';
import { findAll } from '../../sim/mission/schema/walk.ts';
import { type Sortie, sortieFields } from '../../sim/mission/sortie.ts';
import type { Game } from '../../sim/types.ts';
import type { RecordingBlock } from './recording.ts';

/** A moment that the player can fly on from, any number of times. It lasts until they leave the sortie. */
export interface Checkpoint {
  /** It is never stepped, only copied. */
  game: Game;
  /** The recording so far. The next begins with these, so it is one whole flight from the first tick. */
  blocks: readonly RecordingBlock[];
}

export function hasCheckpoints(sortie: Sortie): boolean {
  return findAll(sortieFields, sortie, step).some(({ value }) => value.Checkpoint);
}
