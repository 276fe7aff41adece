// A recording's file: gzipped JSON. docs/saved-files.md describes it.
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { readLimited } from '../../assets/library/disk.ts';
import { ACTIONS } from '../../sim/actions.ts';
import { DataError } from '../../sim/data-error.ts';
import { DIFFICULTIES, ENDINGS, RULES_VERSION } from '../../sim/types.ts';
import { causeOf, firstIssue } from './explain.ts';

export const RECORDING_VERSION = 1;
/** Some 80 hours of flying with a stick. */
const RECORDING_LIMIT_BYTES = 64 * 1024 * 1024;

const tick = z.int().min(0);
const textFile = z.object({ file: z.string(), text: z.string() });

/** The sortie and scripts are kept whole, so that editing them later does not spoil a recording. */
const runPlan = z.object({
  sortie: textFile,
  weapons: z.array(textFile),
  seed: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  ship: z.int().min(0).optional(),
  odds: z.tuple([z.int(), z.int(), z.int()]).optional(),
  ships: z.int().min(1).optional(),
});

/** In columns, with each tick as the wait since the last, because that compresses best. */
const inputColumns = z
  .object({ waits: z.array(tick), actions: z.array(z.enum(ACTIONS)), values: z.array(z.number()) })
  .refine(({ waits, actions, values }) => waits.length === actions.length && waits.length === values.length);

const header = z.object({ format: z.literal('mayday-recording'), version: z.int().min(1), rules: z.int() });

const recording = header.extend({
  /** A digest of the models and stats that the simulation read. */
  data: z.string(),
  title: z.string(),
  plan: runPlan,
  inputs: inputColumns,
  reloads: z.array(z.object({ tick, weapons: z.array(textFile) })),
  /** The state's hash at every `CHECKPOINT_TICKS`, so that drift shows within seconds. */
  checkpoints: z.array(z.string()),
  ticks: tick,
  /** Null for a run that was left, or cut short, before it ended. */
  ending: z.enum(ENDINGS).nullable(),
  ejectedAt: tick.nullable(),
  hash: z.string(),
});

export const CHECKPOINT_TICKS = 500;

export type RunPlan = z.infer<typeof runPlan>;
export type Recording = z.infer<typeof recording>;

/** A file that is not a whole recording, as against one that is unreadable or too new. */
export class DamagedRecording extends DataError {}

export function encodeRecording(value: Recording): Uint8Array {
  return gzipSync(JSON.stringify(value), { level: 9 });
}

export function readRecording(path: string): Recording {
  const json = unpack(path, readLimited(path, RECORDING_LIMIT_BYTES));
  const { version = 0, rules = 0 } = header.partial({ rules: true }).safeParse(json).data ?? {};
  const parsed = recording.safeParse(json);
  // Newer rules may have actions and endings that these lack, which is no damage.
  if (version > RECORDING_VERSION || (rules > RULES_VERSION && !parsed.success)) {
    throw new DataError(path, 'it was recorded by a newer Mayday');
  }
  if (!parsed.success) throw new DamagedRecording(path, `not a recording: ${firstIssue(parsed.error)}`);
  return parsed.data;
}

function unpack(path: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(gunzipSync(bytes, { maxOutputLength: RECORDING_LIMIT_BYTES }).toString());
  } catch (error) {
    throw new DamagedRecording(path, `not a recording: ${causeOf(error)}`);
  }
}
