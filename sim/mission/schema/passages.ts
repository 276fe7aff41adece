// A sortie's words for launches, jumps, docking and landing.

import { z } from 'zod';
import { direction, name, point } from './values.ts';

const gateNumber = z.int().min(0).max(255);

export const launch = z.strictObject({
  /** The flight whose leading ship is the carrier. */
  from: name,
  /** The first ship's gate. Without it, the first that are free. */
  gate: gateNumber.optional(),
  /** It waits inside for StartLaunch. */
  wait: z.boolean().default(false),
});
export type LaunchPlan = z.output<typeof launch>;

/** `from` measures `at` from a flight's leading ship. */
const destination = z.strictObject({
  at: point,
  from: name.optional(),
  facing: direction.default([0, 0, 1]),
});
export type DestinationPlan = z.output<typeof destination>;

/** Each holds once every ship that is left of the flight has done so. */
export const PASSAGE_CONDITIONS = {
  Launched: name,
  JumpedOut: name,
  JumpedIn: name,
  Docked: name,
  Landed: name,
};

export const PASSAGE_COMMANDS = {
  StartLaunch: name,
  /** Without `to`, the flight leaves the sortie. */
  JumpOut: z.strictObject({ flight: name, to: destination.optional() }),
  ReadyJump: destination.nullable(),
  Dock: z.strictObject({ flight: name, at: name, port: gateNumber.optional() }),
  Land: z.strictObject({ flight: name, on: name }),
  ClearToLand: z.strictObject({ on: name, outcome: z.enum(['won', 'lost']).default('won') }).nullable(),
};
