import { z } from 'zod';
import { BUTTONS, STICK_AXES } from '../../actions.ts';
import { CONDITION_NAMES } from '../../world/announcements.ts';
import { PILOT_STATES } from '../../world/pilot-types.ts';
import { GROUND_CONDITIONS } from './ground.ts';
import { NAME_OF, PLAYER_FLIGHT, placeOrPoint } from './names.ts';
import { PASSAGE_CONDITIONS } from './passages.ts';
import { POD_CONDITIONS } from './pods.ts';
import { components, count, lengthValue, list, objectiveState, seconds } from './values.ts';
import { bounds, comparisons } from './variables.ts';

const { ships } = NAME_OF;

/** The script machine measures these itself, and a sortie has `Distance` for them. */
const announced = z.enum(CONDITION_NAMES).exclude(['CloseProximity', 'Proximity']);

export const variableTests = {
  /** Each variable has this value, or lies in this range. */
  Is: comparisons,
};

const tests = z
  .strictObject({
    /** Seconds since the trigger or the WaitFor began to wait. Elsewhere, since the start. */
    Time: seconds,
    /** The player has used one of these controls since then. */
    Pressed: list(z.enum([...BUTTONS, ...STICK_AXES, 'throttle'])),
    ...variableTests,
    /** All of these triggers have fired. */
    Fired: list(NAME_OF.trigger),
    Objective: z.record(NAME_OF.objective, objectiveState),
    /** Every primary objective is done, or one has failed. */
    Primaries: z.enum(['done', 'failed']),
    /** Some ship of `flight` is `within` this far of a place or of another flight's ship. */
    Distance: z.strictObject({ flight: ships.default(PLAYER_FLIGHT), to: placeOrPoint, within: lengthValue }),
    /** Some ship of `flight` is in the area, or with `all` every one that still flies. */
    Inside: z.strictObject({
      flight: ships.default(PLAYER_FLIGHT),
      area: NAME_OF.area,
      all: z.boolean().default(false),
    }),
    /** So many of these flights' ships are in the fight. Without bounds, any is. */
    Flying: z.strictObject({ flight: list(ships), ...bounds }),
    /** So many of these flights' pilots are in one of these states. Without bounds, any is. */
    Pilots: z.strictObject({ flight: list(ships), are: list(z.enum(PILOT_STATES)), ...bounds }),
    /** The flight's wave of this number has appeared. */
    Wave: z.strictObject({ flight: NAME_OF.flight, number: count }),
    /** So many of these flights' ships, or all of them, have been destroyed or ejected from. */
    Destroyed: z.strictObject({ flight: list(ships), count: count.optional(), by: ships.optional() }),
    /** So many of these components of the flight's ships, or all of them, are lost. */
    ComponentsDestroyed: z.strictObject({ flight: ships, component: components, count: count.optional() }),
    /** So many of these flights' pilots have left in their pods. */
    Ejected: z.strictObject({ flight: list(ships), count: count.default(1) }),
    /** These flights' ships have taken so many pods aboard: those of the flight `pod`, if it is given. */
    ObjectScooped: z.strictObject({
      flight: list(ships),
      count: count.default(1),
      pod: list(ships).optional(),
    }),
    /** So many times, one of the original's conditions has come about for these flights' ships. */
    Event: z.strictObject({
      name: announced,
      flight: list(ships),
      count: count.default(1),
      /** The attacker, the pod or whatever else took part. */
      by: NAME_OF.place.optional(),
      component: components.optional(),
    }),
    /** Nothing is left of these flights: no ship and no pod. */
    Gone: list(ships),
    /** Some ship of `flight` has a quadrant with less than this share of its armour. */
    Damaged: z.strictObject({ flight: ships, below: z.number().gt(0).max(1) }),
    /** Some ship of this flight has faded wholly from sight. */
    Cloaked: ships,
    /** Some torpedo is in flight at this flight, or with `inbound: false` none is. */
    Torpedoes: z.strictObject({ at: ships, inbound: z.boolean().default(true) }),
    /** Torpedoes have struck these flights' ships so many times. */
    Torpedoed: z.strictObject({ flight: list(ships), count: count.default(1) }),
    ...PASSAGE_CONDITIONS,
    ...POD_CONDITIONS,
    ...GROUND_CONDITIONS,
    Fate: z.enum(['rescued', 'captured', 'killed']),
    /** How the sortie will end is settled, as one of these. */
    Outcome: list(z.enum(['won', 'lost', 'rescued', 'captured', 'killed', 'destroyed'])),
  })
  .partial();
export type Tests = z.output<typeof tests>;

/** Tests that must all hold, with the three ways to join others. */
export type Joined<Own> = Own & { any?: Joined<Own>[]; all?: Joined<Own>[]; not?: Joined<Own> };

function joined<Shape extends z.ZodRawShape>(
  own: z.ZodObject<Shape>,
): z.ZodType<Joined<z.output<z.ZodObject<Shape>>>> {
  const inner = z.lazy((): z.ZodType => whole);
  const several = z.array(inner).min(1).optional();
  const whole = z.strictObject({ ...own.shape, any: several, all: several, not: inner.optional() });
  return whole as z.ZodType as z.ZodType<Joined<z.output<z.ZodObject<Shape>>>>;
}

export const conditions = joined(tests);
export type Conditions = Joined<Tests>;

/** Before the flight there is nothing to ask about but the variables. */
export const briefingConditions = joined(z.strictObject(variableTests).partial());
export type BriefingConditions = z.output<typeof briefingConditions>;
