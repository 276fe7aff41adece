import { z } from 'zod';
import { ENDINGS } from '../../sim/types.ts';
import { countedRescues, RESCUES_IN_A_CAREER } from '../types.ts';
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
  /** A drill, or a lesson that asks for the ejection. Its rescues do not count against the career. */
  practice: z.boolean(),
  recording: z.string().nullable(),
});

const pilot = z.object({
  callSign: z.string(),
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
  return { current: pilots.length, pilots: [...pilots, { callSign, grounded: false, log: [] }] };
}

export function withPilotChanged(before: Roster, change: Partial<Pilot>): Roster {
  return { ...before, pilots: before.pilots.with(before.current, { ...currentPilot(before), ...change }) };
}

/** A grounded pilot's log is closed, so a player who flies on starts a new career under that call sign. */
export function withEntry(before: Roster, entry: LogEntry): Roster {
  const { grounded, callSign, log: earlier } = currentPilot(before);
  if (grounded) return withEntry(withNewPilot(before, callSign), entry);
  const log = [...earlier, entry];
  return withPilotChanged(before, { log, grounded: countedRescues(log) >= RESCUES_IN_A_CAREER });
}
