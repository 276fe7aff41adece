import type { Sortie } from '../../mission/sortie.ts';
import type { MissionFile } from './types.ts';

/** One of the original's missions, dressed as a sortie whose `space` is empty: its script brings the ships. */
export interface OriginalSortie extends Sortie {
  original: {
    file: MissionFile;
    /** By ship, the type that plays it with the game's data as it is. */
    types: readonly number[];
    /** The radio lines that its script names. */
    lines: readonly string[];
    music: readonly string[];
    /** The objectives that have words in the install. They are listed until the script hides them. */
    objectives: readonly string[];
  };
}

export function isOriginal(sortie: Sortie): sortie is OriginalSortie {
  return 'original' in sortie;
}
