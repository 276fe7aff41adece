// A sortie's words for launches, jumps, docking and landing.

import { z } from 'zod';
import { NAME_OF } from './names.ts';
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
  from: NAME_OF.place.optional(),
  facing: direction.default([0, 0, 1]),
});
export type DestinationPlan = z.output<typeof destination>;

/** Each holds once every ship that is left of the flight has done so. */
export const PASSAGE_CONDITIONS = {
  Launched: NAME_OF.ships,
  JumpedOut: NAME_OF.ships,
  JumpedIn: NAME_OF.ships,
  Docked: NAME_OF.ships,
  Landed: NAME_OF.ships,
};

export const PASSAGE_COMMANDS = {
  StartLaunch: NAME_OF.ships,
  /** Without `to`, the flight leaves the sortie. */
  JumpOut: z.strictObject({ flight: NAME_OF.ships, to: destination.optional() }),
  ReadyJump: destination.nullable(),
  Dock: z.strictObject({ flight: NAME_OF.ships, at: NAME_OF.ships, port: gateNumber.optional() }),
  Land: z.strictObject({ flight: NAME_OF.ships, on: NAME_OF.ships }),
  ClearToLand: z
    .strictObject({ on: NAME_OF.ships, outcome: z.enum(['won', 'lost']).default('won') })
    .nullable(),
};
