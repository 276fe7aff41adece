import { z } from 'zod';
import type { PilotChoice } from '../../world/skills.ts';
import { PILOT_GRADES } from '../../world/skills.ts';
import { launch } from './passages.ts';
import { direction, lengthValue, name, oneOf, point, shipCount, shipType, text } from './values.ts';

/** The flight that holds the players' ships. Every sortie has it without declaring it. */
export const PLAYER_FLIGHT = 'player';
/** In place of a flight to attack or scoop: whichever enemy or pod is nearest. */
export const ANYONE = 'anyone';

const MOST_TORPEDOES = 99;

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

const row = z.int().min(0);

/** A grade by name, or by its number from 0 to 2. A higher number, or `{ row: N }`, is a row of the pilot table. */
const pilot = z.union(
  [
    z.enum(PILOT_GRADES),
    row.transform((number): PilotChoice => PILOT_GRADES.at(number) ?? number),
    z.strictObject({ row }).transform((choice) => choice.row),
  ],
  `expected ${PILOT_GRADES.join(', ')}, or a row of the pilot table such as { row: 10 }`,
);

const flightFields = z.strictObject({
  type: shipType,
  count: shipCount.default(1),
  /** Without it, the type's own side. */
  side: z.enum(['friendly', 'hostile', 'neutral']).optional(),
  callsigns: z.array(text).default([]),
  pilot: pilot.default('regular'),
  at: point,
  /** Measures `at` from this flight's first ship, as it stands when this flight appears. */
  from: name.optional(),
  facing: direction.default([0, 0, 1]),
  /** Strews the ships through a ball of this radius, in place of the usual arrowhead. */
  scatter: lengthValue.optional(),
  /** In the player's wing: it takes the wing's commands, and its pilots eject by the roll. */
  wing: z.boolean().default(false),
  /** Its pilots always eject. */
  ejects: z.boolean().default(false),
  /** Where fates are played: its fighters all hunt pods, or none of its ships goes after one. */
  pods: z.enum(['hunt', 'ignore']).optional(),
  /** The share of its armour that it arrives with. */
  armour: z.number().gt(0).max(1).default(1),
  /** How many each bomber, or warship with tubes, carries in place of its usual load. */
  torpedoes: z.int().min(0).max(MOST_TORPEDOES).optional(),
  /** It waits for CreateFlightGroup. */
  late: z.boolean().default(false),
  order: flightOrder.optional(),
  launch: launch.optional(),
  /** It arrives at its place by a jump. */
  jumpIn: z.boolean().default(false),
});

/** A flight that launches need not say where it is: it is at its carrier. */
export const flight = z.preprocess((value) => {
  const from = (value as { launch?: { from?: unknown } } | null)?.launch?.from;
  return typeof from === 'string' && !Object.hasOwn(value as object, 'at')
    ? { at: [0, 0, 0], ...(value as object) }
    : value;
}, flightFields);
export type FlightPlan = z.output<typeof flight>;
