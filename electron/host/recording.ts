// What a recording holds. docs/saved-files.md describes it, and `recording-file.ts` lays it out.

import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { findInFolder, listFolder, readLimited, statOf } from '../../assets/library/disk.ts';
import { SHELF_PATHS, STAT_FILES } from '../../assets/library/shelves.ts';
import { DataError } from '../../sim/data-error.ts';
import type { GameEvent } from '../../sim/events.ts';
import { lineup } from '../../sim/mission/schema/lineup.ts';
import { chosenMusic } from '../../sim/mission/schema/music.ts';
import { variables } from '../../sim/mission/schema/variables.ts';
import { changedVariables } from '../../sim/mission/variables.ts';
import { DIFFICULTIES, ENDINGS, FATE_RULES } from '../../sim/types.ts';
import { MAX_SEATS } from '../../sim/world/types.ts';
import { fitting } from '../settings.ts';

export const RECORDING_VERSION = 2;
export const MEGABYTE = 1_000_000;
/** What one compressed piece of a recording may hold. In format 1 the whole file is one piece. */
export const PIECE_LIMIT_BYTES = 64 * 1024 * 1024;

export const tick = z.int().min(0);
const textFile = z.object({ file: z.string(), text: z.string() });
export const reloads = z.array(z.object({ tick, weapons: z.array(textFile) }));

/** The sortie and scripts are kept whole, so that editing them later does not spoil a recording. */
export const runPlan = z.object({
  sortie: z.union([
    textFile.extend({ lineup: lineup.optional() }),
    z.object({ file: z.string(), bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array) }),
  ]),
  weapons: z.array(textFile),
  seed: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  ship: z.int().min(0).optional(),
  odds: z.tuple([z.int(), z.int(), z.int()]).optional(),
  fate: z.enum(FATE_RULES).optional(),
  ships: z.int().min(1).optional(),
  sortieVariables: variables.optional(),
  seats: z.int().min(1).max(MAX_SEATS).optional(),
  network: z.boolean().optional(),
  loadouts: z
    .array(fitting.extend({ ship: z.int().min(0).optional() }))
    .max(MAX_SEATS)
    .optional(),
  variables: changedVariables.optional(),
});
export type RunPlan = z.infer<typeof runPlan>;

/** What a window must know of the sortie. A field that is added here must be optional. */
export const sortieInfo = z.looseObject({
  sortie: z.string(),
  title: z.string(),
  restarts: z.boolean(),
  playerShip: z.int(),
  shipTypes: z.array(z.int()).readonly(),
  radioLines: z.array(z.string()).readonly(),
  music: chosenMusic.optional(),
  hasSpace: z.boolean(),
  hasSurface: z.boolean(),
  shipNames: lineup.shape.shipNames.optional(),
});

export const header = z.object({
  stream: z.int(),
  info: sortieInfo,
  rules: z.int(),
  /** A digest of the models and stats that the simulation read. */
  data: z.string(),
  /** See `installDigest`. */
  install: z.string().nullable(),
  /** The mods that the flight needed, the winner first. */
  mods: z.array(z.object({ name: z.string(), title: z.string(), version: z.string().optional() })).optional(),
  /** A `RunPlan` of the rules that made it, so only those read it. */
  plan: z.unknown(),
});
export type Header = z.infer<typeof header>;

/** A few seconds of the run, and how it stood after them. */
export const block = z.object({
  /** The first is a key frame. */
  packets: z.array(z.custom<Uint8Array>((value) => value instanceof Uint8Array)),
  /** Events that no packet holds yet. They count only in the last block. */
  laterEvents: z.array(z.custom<GameEvent>((value) => value instanceof Object)),
  inputs: z.array(z.looseObject({ tick, action: z.string(), value: z.number() })),
  reloads,
  ticks: tick,
  hash: z.string(),
  /** Null for a run that has not ended, or was left. */
  ending: z.enum(ENDINGS).nullable(),
  ejectedAt: tick.nullable(),
  /** True in the last block, unless the recording was cut short. */
  closed: z.boolean(),
});
export type RecordingBlock = z.infer<typeof block>;

/** A file that is not a whole recording, as against one that is unreadable, too large or too new. */
export class DamagedRecording extends DataError {
  constructor(path: string, cause: string) {
    super(path, `not a recording: ${cause}`);
  }
}

export const fromNewerMayday = (path: string): DataError =>
  new DataError(path, 'it was recorded by a newer Mayday');

/** Expands a piece. Its checksum makes sure that no byte has changed. */
export function expandPiece(path: string, piece: Uint8Array): Buffer {
  try {
    return gunzipSync(piece, { maxOutputLength: PIECE_LIMIT_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') {
      throw new DataError(path, `it is too large: it may expand to at most ${PIECE_LIMIT_BYTES} bytes`);
    }
    throw new DamagedRecording(path, 'it is damaged, or is some other kind of file');
  }
}

/**
 * Tells one install from another, and from none, whatever the rules read of it.
 * Recordings of every age are compared by it, so it must never change.
 */
export function installDigest(gameDir: string | undefined): string | null {
  if (gameDir === undefined) return null;
  const sizes = [SHELF_PATHS.resources, 'mods'].flatMap((name) => sizesUnder(findInFolder(gameDir, name)));
  const hash = createHash('sha256').update(sizes.join());
  for (const name of Object.values(STAT_FILES)) {
    const path = findInFolder(gameDir, name);
    if (path) hash.update(readLimited(path, PIECE_LIMIT_BYTES));
  }
  return hash.digest('hex');
}

function sizesUnder(path: string | undefined): number[] {
  const stats = path === undefined ? undefined : statOf(path);
  return stats?.isFile() ? [stats.size] : [...listFolder(path).values()].flatMap(sizesUnder);
}
