import { z } from 'zod';
import { ENDINGS } from '../../sim/types.ts';
import { CALL_SIGN_MAX_LENGTH, hasCallSign } from '../types.ts';
import type { StoredFormat } from './stored-file.ts';

const logEntry = z.object({
  flownAt: z.iso.datetime(),
  sortie: z.string(),
  title: z.string(),
  ending: z.enum(ENDINGS),
  ticks: z.int(),
  kills: z.int(),
  score: z.int(),
  ejected: z.boolean(),
  /** It leaves the pilot's tour as it is: a drill, a lesson, or a campaign, which has its own rules. */
  practice: z.boolean(),
  recording: z.string().nullable(),
});

const pilot = z.object({
  callSign: z.string(),
  /** An earlier Mayday ended a career at its third rescue. */
  grounded: z.boolean(),
  /** Oldest first. Totals and best scores are worked out from it. */
  log: z.array(logEntry),
});

const roster = z
  .object({ current: z.int().min(0), pilots: z.array(pilot) })
  .refine(({ current, pilots }) => current < pilots.length, 'the current pilot is not in the list');

export type LogEntry = z.infer<typeof logEntry>;
export type Pilot = z.infer<typeof pilot>;
export type Roster = z.infer<typeof roster>;

const FIRST_CALL_SIGN = 'Rookie';

export const ROSTER_FORMAT: StoredFormat<Roster> = {
  migrations: [],
  schema: roster,
  // One entry of a log: pilots[0].log[3].
  partAround: (path) => (path[2] === 'log' && path.length > 3 ? path.slice(0, 4) : undefined),
  fresh: () => withNewPilot({ current: 0, pilots: [] }, FIRST_CALL_SIGN),
};

export function currentPilot({ pilots, current }: Roster): Pilot {
  return pilots[current];
}

export function withNewPilot({ pilots }: Roster, callSign: string): Roster {
  refuseTaken(pilots, callSign);
  return { current: pilots.length, pilots: [...pilots, { callSign, grounded: false, log: [] }] };
}

export function withPilotChosen(before: Roster, index: number): Roster {
  refuseMissing(before, index);
  return { ...before, current: index };
}

export function withPilotRenamed(before: Roster, callSign: string): Roster {
  refuseTaken(before.pilots.toSpliced(before.current, 1), callSign);
  return withPilotChanged(before, { callSign });
}

/** Somebody must fly, so the last pilot gives way to a new one. */
export function withoutPilot(before: Roster, index: number): Roster {
  refuseMissing(before, index);
  const pilots = before.pilots.toSpliced(index, 1);
  if (pilots.length === 0) return ROSTER_FORMAT.fresh();
  return { current: Math.max(0, before.current - Number(index <= before.current)), pilots };
}

/** A grounded pilot's log is closed, so a player who flies on starts a new career. */
export function withEntry(before: Roster, entry: LogEntry): Roster {
  const { grounded, log } = currentPilot(before);
  if (grounded) return withEntry(withNewPilot(before, nextCallSign(before)), entry);
  return withPilotChanged(before, { log: [...log, entry] });
}

function withPilotChanged(before: Roster, change: Partial<Pilot>): Roster {
  return { ...before, pilots: before.pilots.with(before.current, { ...currentPilot(before), ...change }) };
}

/** After Rookie comes Rookie 2, and then Rookie 3. */
function nextCallSign(before: Roster): string {
  const stem = currentPilot(before).callSign.replace(/ \d+$/, '');
  for (let career = 2; ; career++) {
    const suffix = ` ${career}`;
    const callSign = stem.slice(0, CALL_SIGN_MAX_LENGTH - suffix.length) + suffix;
    if (!hasCallSign(before.pilots, callSign)) return callSign;
  }
}

function refuseTaken(others: readonly Pilot[], callSign: string): void {
  if (hasCallSign(others, callSign)) throw new Error(`There is already a pilot called ${callSign}.`);
}

function refuseMissing({ pilots }: Roster, index: number): void {
  if (index >= pilots.length) throw new Error('There is no such pilot.');
}
