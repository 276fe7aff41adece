// Recordings of format 1 hold only inputs. They run on the rules and ship data that made them,
// which `build/freeze.ts` bundled into `assets/frozen`.
import { renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { onDisk, readLimited } from '../../assets/library/disk.ts';
import { packagePath } from '../../assets/package-files.ts';
import { DataError } from '../../sim/data-error.ts';
import type { GameEvent } from '../../sim/events.ts';
import { ENDINGS } from '../../sim/types.ts';
import { firstIssue } from './explain.ts';
import type { LoadedGame } from './launch.ts';
import { headerOf, Recorder } from './recorder.ts';
import {
  DamagedRecording,
  expandPiece,
  fromNewerMayday,
  PIECE_LIMIT_BYTES,
  reloads,
  tick,
} from './recording.ts';
import { RecordingWriter } from './recording-file.ts';
import type { Warn } from './stored-file.ts';

const FROZEN_RULES_VERSION = 1;

const textFile = z.object({ file: z.string(), text: z.string() });
const format1 = z.object({
  format: z.literal('mayday-recording'),
  version: z.int().min(1),
  rules: z.int(),
  data: z.string(),
  title: z.string(),
  plan: z.object({
    sortie: textFile,
    weapons: z.array(textFile),
    seed: z.int(),
    difficulty: z.enum(['easy', 'medium', 'hard']),
    ship: z.int().min(0).optional(),
    odds: z.tuple([z.int(), z.int(), z.int()]).optional(),
    ships: z.int().min(1).optional(),
  }),
  inputs: z
    .object({ waits: z.array(tick), actions: z.array(z.string()), values: z.array(z.number()) })
    .refine(
      ({ waits, actions, values }) => waits.length === actions.length && waits.length === values.length,
    ),
  reloads,
  checkpoints: z.array(z.string()),
  ticks: tick,
  ending: z.enum(ENDINGS).nullable(),
  ejectedAt: tick.nullable(),
  hash: z.string(),
});
type Format1 = z.infer<typeof format1>;

/** Where a recording's data may have come from, besides the starter set. */
export interface DataSources {
  gameDir?: string;
  modDirs?: readonly string[];
}

/** It checks the game's hash as it goes. Its game has only what `Game` had in the first release. */
interface FrozenPlayback {
  launch: LoadedGame;
  finished: boolean;
  step(): readonly GameEvent[];
}

interface FrozenBundle {
  openLibrary(options: DataSources & { starterDir: string; warn: Warn }): unknown;
  Playback: new (library: unknown, file: string, recording: Format1) => FrozenPlayback;
}

export function readFormat1(path: string): Format1 {
  const text = expandPiece(path, readLimited(path, PIECE_LIMIT_BYTES)).toString();
  let json: Partial<Format1> | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw new DamagedRecording(path, 'it is some other kind of file');
  }
  if (Number(json?.version) > 1 || Number(json?.rules) > FROZEN_RULES_VERSION) throw fromNewerMayday(path);
  const parsed = format1.safeParse(json);
  if (!parsed.success) throw new DamagedRecording(path, firstIssue(parsed.error));
  return parsed.data;
}

/** Runs on the first of the candidates that is the data it was made with. */
function openFrozen(path: string, candidates: readonly DataSources[]): [FrozenPlayback, DataSources] {
  const recording = readFormat1(path);
  const bundle: FrozenBundle = createRequire(import.meta.url)(packagePath('assets/frozen/rules.cjs'));
  const starterDir = packagePath('assets/frozen/starter');
  const refusals: unknown[] = [];
  for (const sources of candidates) {
    try {
      // Today's library has already warned of what is wrong with these files.
      const library = bundle.openLibrary({ ...sources, starterDir, warn: () => {} });
      return [new bundle.Playback(library, path, recording), sources];
    } catch (error) {
      refusals.push(error);
    }
  }
  throw ownError(refusals[0]);
}

function* stepsOf(playback: FrozenPlayback): Generator<readonly GameEvent[]> {
  try {
    while (!playback.finished) yield playback.step();
  } catch (error) {
    throw ownError(error);
  }
}

/** The bundle has a `DataError` class of its own, which would be taken for a bug. */
function ownError(error: unknown): unknown {
  const { name, place, reason } = error as DataError;
  return name === 'DataError' ? new DataError(place, reason) : error;
}

/** Simulates the recording, and gives each tick's events. It throws once the game has drifted. */
export function* verifyFormat1(
  path: string,
  candidates: readonly DataSources[],
): Generator<readonly GameEvent[]> {
  const [playback] = openFrozen(path, candidates);
  yield* stepsOf(playback);
  const { game } = playback.launch;
  if (game.ending === null) yield [game.stop()];
}

/** Writes a copy in format 2, whole or not at all. The inputs stay in the original. */
export function convertFormat1(
  path: string,
  copy: string,
  candidates: readonly DataSources[],
  warn: Warn,
): void {
  const [playback, { gameDir }] = openFrozen(path, candidates);
  const { launch } = playback;
  const unfinished = `${copy}.${process.pid}.part`;
  const header = { ...headerOf(launch, gameDir), rules: FROZEN_RULES_VERSION };
  const recorder = new Recorder(launch.game, new RecordingWriter(unfinished, header, warn));
  try {
    for (const events of stepsOf(playback)) recorder.afterStep(events);
    recorder.close();
    onDisk(copy, () => renameSync(unfinished, copy));
  } finally {
    rmSync(unfinished, { force: true });
  }
}
