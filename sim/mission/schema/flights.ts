import { z } from 'zod';
import { direction, distance, name, oneOf, point, shipCount, shipType, text } from './values.ts';

/** The flight that holds the player's ship alone. Every sortie has it without declaring it. */
export const PLAYER_FLIGHT = 'player';
/** In place of a flight to attack or scoop: whichever enemy or pod is nearest. */
export const ANYONE = 'anyone';

export const flightOrder = oneOf({
  /** Fights the ships of this flight, and then whoever is left. */
  attack: name,
  /** Flies beside this flight, and fights whoever comes near. */
  escort: name,
  /** Flies to a place, and stops there. */
  fly: z.strictObject({ to: point, throttle: z.number().gt(0).max(1).default(1) }),
  /** Find Scoop Up: takes this flight's pods aboard, nearest first. */
  scoop: name,
  /** Stays where it is. */
  hold: z.literal(true),
});
export type FlightOrder = z.output<typeof flightOrder>;

export const flight = z.strictObject({
  type: shipType,
  count: shipCount.default(1),
  /** Without it, the type's own side. */
  side: z.enum(['friendly', 'hostile', 'neutral']).optional(),
  callsigns: z.array(text).default([]),
  /** A row of the pilot table. */
  pilot: z.int().min(0).default(0),
  at: point,
  /** Measures `at` from this flight's first ship, as it stands when this flight appears. */
  from: name.optional(),
  facing: direction.default([0, 0, 1]),
  /** Strews the ships through a ball of this radius, in place of the usual arrowhead. */
  scatter: distance.optional(),
  /** In the player's wing: it takes the wing's commands, and its pilots eject by the roll. */
  wing: z.boolean().default(false),
  /** Its pilots always eject. */
  ejects: z.boolean().default(false),
  /** The share of its armour that it arrives with. */
  armour: z.number().gt(0).max(1).default(1),
  /** It waits for CreateFlightGroup. */
  late: z.boolean().default(false),
  order: flightOrder.optional(),
});
export type FlightPlan = z.output<typeof flight>;
