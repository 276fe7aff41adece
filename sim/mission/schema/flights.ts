import { z } from 'zod';
import type { PilotGrade } from '../../world/skills.ts';
import { PILOT_GRADES } from '../../world/skills.ts';
import type { Member } from './lineup.ts';
import { NAME_OF } from './names.ts';
import { ORIGINAL_ORDERS } from './original.ts';
import { launch } from './passages.ts';
import {
  defined,
  direction,
  lengthValue,
  name,
  oneOf,
  point,
  seconds,
  shipCount,
  shipType,
  text,
} from './values.ts';

/** The most pilots that a campaign may have. */
export const LARGEST_ROSTER = 24;
const MOST_TORPEDOES = 99;
const USUAL_PATROL_RANGE = 50_000;
const USUAL_WAVE_GAP_SECONDS = 5;

const throttle = z.number().gt(0).max(1).default(1);

const ORDERS = {
  /** Fights the ships of this flight, and then whoever is left. */
  attack: NAME_OF.quarry,
  /** Flies beside this flight, and fights whoever comes near. */
  escort: NAME_OF.ships,
  /** Flies to a place or along a route, and stops. */
  fly: z.strictObject({ to: z.union([NAME_OF.fixedPlace, point], 'expected a name or a point'), throttle }),
  /** Flies round a route for ever, and fights any enemy that comes within `range`. */
  patrol: z.strictObject({ route: NAME_OF.route, throttle, range: lengthValue.default(USUAL_PATROL_RANGE) }),
  /** Find Scoop Up: takes this flight's pods aboard, nearest first. */
  scoop: NAME_OF.quarry,
  /** Stays where it is. */
  hold: z.literal(true),
};

export const flightOrder = oneOf(
  { ...ORDERS, ...ORIGINAL_ORDERS },
  `${Object.keys(ORDERS).join(', ')}, or one of the original's orders`,
);
export type FlightOrder = z.output<typeof flightOrder>;

const row = z.int().min(0);

/** A grade by name, or by its number from 0 to 2. A higher number, or `{ row: N }`, is a row of the pilot table. */
export const pilotChoice = z.union(
  [
    z.enum(PILOT_GRADES),
    row.transform((number): PilotGrade | number => PILOT_GRADES.at(number) ?? number),
    z.strictObject({ row }).transform((choice) => choice.row),
    defined,
  ],
  `expected ${PILOT_GRADES.join(', ')}, or a row of the pilot table such as { row: 10 }`,
);

const flightFields = z.strictObject({
  type: shipType,
  count: shipCount.optional(),
  /** In place of `count`: how many ships each wave has. The next comes once the last is out of the fight. */
  waves: z.array(shipCount).min(1).optional(),
  waveGap: seconds.default(USUAL_WAVE_GAP_SECONDS),
  /** What the sortie calls its first ships, one by one. */
  names: z.array(name).default([]),
  /** Without it, the type's own side. */
  side: z.enum(['friendly', 'hostile', 'neutral']).optional(),
  callsigns: z.array(text).default([]),
  /** What the display calls its ships' type, where they stand in for something else. */
  typeName: text.optional(),
  pilot: pilotChoice.default('regular'),
  at: point,
  /** Measures `at` from this flight's first ship, as it stands when this flight appears. */
  from: NAME_OF.place.optional(),
  facing: direction.default([0, 0, 1]),
  /** Strews the ships through a ball of this radius, in place of the usual arrowhead. */
  scatter: lengthValue.optional(),
  /** In the player's wing: it takes the wing's commands, and its pilots eject by the roll. */
  wing: z.boolean().default(false),
  /** In a campaign: its ships are the chosen wingmen's, or those of the pilots who may be brought home. */
  squadron: z.literal([true, 'stranded']).optional(),
  /** Its pilots always eject. */
  ejects: z.boolean().default(false),
  /** Where fates are played: its fighters all hunt pods, or none of its ships goes after one. */
  pods: z.enum(['hunt', 'ignore']).optional(),
  /** The share of its armour that it arrives with. */
  armour: z.number().gt(0).max(1).default(1),
  /** How many each bomber, or warship with tubes, carries in place of its usual load. */
  torpedoes: z.int().min(0).max(MOST_TORPEDOES).optional(),
  /** It is left off a campaign's briefing map. */
  secret: z.boolean().default(false),
  /** It waits for CreateFlightGroup. */
  late: z.boolean().default(false),
  order: flightOrder.optional(),
  launch: launch.optional(),
  /** It arrives at its place by a jump. */
  jumpIn: z.boolean().default(false),
});

const flightInWaves = flightFields
  .refine(({ count, waves }) => !(count && waves), {
    path: ['waves'],
    error: 'give count or waves, not both',
  })
  .transform(({ count = 1, waves = [count], ...rest }) => ({ ...rest, waves }))
  .refine((plan) => plan.names.length <= sizeOfFlight(plan), {
    path: ['names'],
    error: 'there are more names than ships',
  });

/** A flight that launches need not say where it is, and one of the squadron's need not say what. */
export const flight = z.preprocess((value) => {
  const { launch, squadron } = (value ?? {}) as { launch?: { from?: unknown }; squadron?: unknown };
  const implied = {
    ...(typeof launch?.from === 'string' && { at: [0, 0, 0] }),
    ...(Boolean(squadron) && {
      type: 0,
      count: LARGEST_ROSTER,
      [squadron === true ? 'wing' : 'ejects']: true,
    }),
  };
  return Object.keys(implied).length > 0 ? { ...implied, ...(value as object) } : value;
}, flightInWaves);
export type FlightPlan = z.output<typeof flight> & {
  /** Who flies each of its ships, once a campaign has filled it. */
  members?: readonly Member[];
};

export function sizeOfFlight({ waves }: { waves: readonly number[] }): number {
  return waves.reduce((ships, wave) => ships + wave, 0);
}
