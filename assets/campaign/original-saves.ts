/** Finds the original's saved games in an install, and turns one into a campaign's progress. */

import { basename } from 'node:path';
import { carriedVariables } from '../../sim/campaign/original.ts';
import type { OriginalProgress } from '../../sim/campaign/original-progress.ts';
import { DataError } from '../../sim/data-error.ts';
import {
  MISSION_ORDER,
  RIBBON_MISSIONS,
  SECOND_PART,
  STORY_END,
  tierAt,
} from '../../sim/mission/original-tables.ts';
import { ratingOfNumber } from '../../sim/mission/variables.ts';
import { readSavedGame, type SavedGame } from '../formats/saved-game.ts';
import { findInFolder, listFolder, readLimited } from '../library/disk.ts';
import type { Library } from '../library/library.ts';
import { attempt } from '../library/memo.ts';
import type { ImportableGame } from './types.ts';

/** A real one has about 600 bytes. */
const MAX_SAVE_BYTES = 64 * 1024;
/** Slot 100 is the original's own restart point. */
const SAVED_GAME = /game\d\d\.iff$/;

function savedGamePaths({ gameDir }: Library): string[] {
  const files = gameDir === undefined ? [] : [...listFolder(findInFolder(gameDir, 'saves'))];
  return files
    .filter(([name]) => SAVED_GAME.test(name))
    .map(([, path]) => path)
    .sort();
}

const readAt = (path: string): SavedGame => readSavedGame(readLimited(path, MAX_SAVE_BYTES), path);

/** A damaged one is left out with a warning. */
export function listImportable(library: Library): ImportableGame[] {
  return savedGamePaths(library).flatMap((path) => {
    const game = attempt(() => readAt(path));
    if (!(game instanceof DataError))
      return [{ file: basename(path), name: game.name, callSign: game.callSign }];
    library.warn(game.message);
    return [];
  });
}

/** `file` is one that `listImportable` gave, and never a path. */
export function importSavedGame(
  library: Library,
  file: string,
): { callSign: string; progress: OriginalProgress } {
  const path = savedGamePaths(library).find((each) => basename(each) === file);
  if (path === undefined) throw new DataError(file, 'the install has no such saved game');
  const game = readAt(path);
  return { callSign: game.callSign, progress: progressOf(game) };
}

function progressOf(game: SavedGame): OriginalProgress {
  const { nextMission, rank, kills, pickups, medals } = game;
  // A save editor may name a mission that the campaign passes over.
  const mission = MISSION_ORDER.find((each) => each >= nextMission && each !== SECOND_PART) ?? STORY_END;
  return {
    mission,
    ending: mission === STORY_END ? 'victory' : null,
    variables: carriedVariables(game.variables),
    rank,
    tier: Math.max(game.tier, tierAt(mission)),
    kills,
    rescues: pickups,
    medals,
    ribbons: game.ribbons.filter((ribbon) => ribbon <= RIBBON_MISSIONS.length),
    flown: game.missions
      .filter(({ number }) => number < mission && MISSION_ORDER.includes(number))
      .map(({ number, rating, kills, pickups, promotedTo }) => ({
        mission: number,
        rating: ratingOfNumber(rating),
        kills,
        rescue: pickups,
        promotedTo,
      })),
  };
}
