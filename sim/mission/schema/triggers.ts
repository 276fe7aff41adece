import { z } from 'zod';
import { BUTTONS, STICK_AXES } from '../../actions.ts';
import { CONDITION_NAMES } from '../../world/announcements.ts';
import { COMPONENT_KINDS } from '../../world/types.ts';
import { flightOrder, PLAYER_FLIGHT } from './flights.ts';
import { PASSAGE_COMMANDS, PASSAGE_CONDITIONS } from './passages.ts';
import { POD_CONDITIONS } from './pods.ts';
import { lengthValue, name, odds, oneOf, point, text } from './values.ts';

/** A list that may be written as its only member. */
const list = <Member extends z.ZodType>(member: Member): z.ZodType<z.output<Member>[]> =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(member).min(1));

const count = z.int().min(1);
const flightOrPoint = z.union([name, point], 'expected a flight or a point');

/** Every component of a kind, or the one of that number. */
const components = z.union(
  [z.enum(COMPONENT_KINDS), z.int().min(0)],
  `expected a component's number or one of ${COMPONENT_KINDS.join(', ')}`,
);

/** Every condition that a trigger names must hold at once. */
const conditions = z
  .strictObject({
    /** Seconds since the triggers named by `after` had all fired, or since the start. */
    Time: z.number().min(0),
    /** Some ship of `flight` is `within` this far of a place or of another flight's ship. */
    Distance: z.strictObject({
      flight: name.default(PLAYER_FLIGHT),
      to: flightOrPoint,
      within: lengthValue,
    }),
    /** So many of these flights' ships, or all of them, have been destroyed or ejected from. */
    Destroyed: z.strictObject({ flight: list(name), count: count.optional() }),
    /** So many of these components of the flight's ships, or all of them, are lost. */
    ComponentsDestroyed: z.strictObject({ flight: name, component: components, count: count.optional() }),
    /** These flights' ships have taken so many pods aboard. */
    ObjectScooped: z.strictObject({ flight: list(name), count: count.default(1) }),
    /** So many times, one of the original's conditions has come about for these flights' ships. */
    Event: z.strictObject({ name: z.enum(CONDITION_NAMES), flight: list(name), count: count.default(1) }),
    /** Nothing is left of these flights: no ship and no pod. */
    Gone: list(name),
    /** Some ship of `flight` has a quadrant with less than this share of its armour. */
    Damaged: z.strictObject({ flight: name, below: z.number().gt(0).max(1) }),
    /** Some torpedo is in flight at this flight, or with `inbound: false` none is. */
    Torpedoes: z.strictObject({ at: name, inbound: z.boolean().default(true) }),
    /** Torpedoes have struck these flights' ships so many times. */
    Torpedoed: z.strictObject({ flight: list(name), count: count.default(1) }),
    /** The player has used one of these controls since the triggers named by `after` fired. */
    Pressed: list(z.enum([...BUTTONS, ...STICK_AXES, 'throttle'])),
    ...PASSAGE_CONDITIONS,
    ...POD_CONDITIONS,
    Fate: z.enum(['rescued', 'captured', 'killed']),
  })
  .partial();
export type Conditions = z.output<typeof conditions>;

const command = oneOf({
  CreateFlightGroup: name,
  /** Its ships' armour runs out, so their pilots may eject. */
  DestroyFlightGroup: name,
  DestroyComponent: z.strictObject({ flight: name, component: components }),
  /** Its ships leave without a trace. */
  RemoveFlightGroup: name,
  SetAI: z.strictObject({ flight: name, order: flightOrder }),
  SetInvulnerability: z.strictObject({ flight: name, on: z.boolean() }),
  SetTargetable: z.strictObject({ flight: name, on: z.boolean() }),
  SetRescueProbabilities: odds,
  SetBackupAvailable: z.boolean(),
  DisableEject: z.boolean(),
  SetObjective: z.record(name, z.enum(['open', 'done', 'failed'])),
  SetWaypoint: z
    .strictObject({ label: text, at: flightOrPoint, component: components.optional() })
    .nullable(),
  Say: name,
  Hint: text.nullable(),
  ...PASSAGE_COMMANDS,
  EndMission: z.enum(['won', 'lost']),
});
export type Command = z.output<typeof command>;

/** Fires once. */
export const trigger = z.strictObject({
  name: name.optional(),
  /** It waits for all of these triggers. */
  after: list(name).default([]),
  /** It never fires once one of these triggers has. */
  unless: list(name).default([]),
  when: conditions.default({}),
  do: z.array(command),
});
export type TriggerPlan = z.output<typeof trigger>;
