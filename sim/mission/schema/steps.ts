// What stands under a trigger's `do`.

import { z } from 'zod';
import { BUTTONS, REPLIES } from '../../actions.ts';
import type { CommandName } from '../catalogue.ts';
import type { Conditions } from './conditions.ts';
import { conditions } from './conditions.ts';
import { flightOrder } from './flights.ts';
import { GROUND_COMMANDS } from './ground.ts';
import { NAME_OF, placeOrPoint } from './names.ts';
import { argumentsOf, ORIGINAL_COMMANDS } from './original.ts';
import { PASSAGE_COMMANDS } from './passages.ts';
import { components, list, objectiveState, odds, seconds, text } from './values.ts';
import { additions, assignments, rolls } from './variables.ts';

const { ships } = NAME_OF;
const USUAL_ANSWER_SECONDS = 20;
const LONGEST_ANSWER_SECONDS = 120;

/** Each is done at once. */
const commands = z.strictObject({
  CreateFlightGroup: NAME_OF.flight,
  /** Brings the flight's next wave, or after its last another of that size. */
  SendWave: NAME_OF.flight,
  /** Its ships' armour runs out, so their pilots may eject. */
  DestroyFlightGroup: ships,
  DestroyComponent: z.strictObject({ flight: ships, component: components }),
  /** Its ships leave without a trace. */
  RemoveFlightGroup: ships,
  /** Its ships are mended, rearmed and refuelled. */
  Repair: ships,
  SetAI: z.strictObject({ flight: ships, order: flightOrder }),
  SetInvulnerability: z.strictObject({ flight: ships, on: z.boolean() }),
  SetTargetable: z.strictObject({ flight: ships, on: z.boolean() }),
  SetRescueProbabilities: odds,
  SetBackupAvailable: z.boolean(),
  DisableEject: z.boolean(),
  SetObjective: z.record(NAME_OF.objective, objectiveState),
  SetWaypoint: z.strictObject({ label: text, at: placeOrPoint, component: components.optional() }).nullable(),
  Say: NAME_OF.line,
  Hint: text.nullable(),
  Set: assignments,
  Add: additions,
  Roll: rolls,
  /** These triggers break off, and never fire again. */
  Stop: list(NAME_OF.trigger),
  Checkpoint: text,
  ...PASSAGE_COMMANDS,
  ...GROUND_COMMANDS,
  EndMission: z.enum(['won', 'lost']),
});
export type Commands = z.output<typeof commands>;

/** The sortie's own command of each of these names takes no list, so a list is the original's arguments. */
export const TWO_FORMS: readonly (CommandName & keyof Commands)[] = [
  'SetAI',
  'SetInvulnerability',
  'SetTargetable',
  'DisableEject',
  'Dock',
];

/** A line that is written where it is said, as `speaker: words`. */
export const inlineLine = z
  .record(text, text)
  .refine((line) => Object.keys(line).length > 0, 'expected one speaker and their words');
const talkLine = z.union([NAME_OF.line, inlineLine], 'expected the name of a line, or "speaker: words"');
export type TalkLine = z.output<typeof talkLine>;

export interface Reply {
  text: string;
  if?: Conditions;
  do: Step[];
}

export interface Question {
  replies: Reply[];
  within: number;
  /** For silence. Without it, the first reply's steps run. */
  else?: Step[];
}

/** These take time, or choose what comes next. */
export interface Flow {
  Wait: number;
  WaitFor: Conditions;
  Prompt: (typeof BUTTONS)[number];
  Talk: TalkLine[];
  Ask: Question;
  if: Conditions;
}

/** A mapping with one key, but that `if` has its `do` and `else` beside it. The original's commands are not listed. */
export type Step = Partial<Commands & Flow> & { do?: Step[]; else?: Step[] };

export const steps: z.ZodType<Step[]> = z.array(z.lazy(() => step));

export const reply = z.strictObject({ text, if: conditions.optional(), do: steps.default([]) });

const flow = {
  Wait: seconds,
  WaitFor: conditions,
  Prompt: z.enum(BUTTONS),
  Talk: list(talkLine),
  Ask: z.strictObject({
    replies: z.array(reply).min(1).max(REPLIES.length),
    within: z.number().min(1).max(LONGEST_ANSWER_SECONDS).default(USUAL_ANSWER_SECONDS),
    else: steps.optional(),
  }),
  if: conditions,
} satisfies { [Name in keyof Flow]: z.ZodType<Flow[Name]> };

const eitherForm = TWO_FORMS.map((name) => [
  name,
  z.union(
    [commands.shape[name], argumentsOf(name)],
    `expected ${name}'s fields, or the original's arguments`,
  ),
]);

export const step: z.ZodType<Step> = z
  .strictObject({
    ...ORIGINAL_COMMANDS,
    ...commands.shape,
    ...Object.fromEntries(eitherForm),
    ...flow,
    do: steps,
    else: steps,
  })
  .partial()
  .refine(isOneStep, {
    error: 'expected exactly one of the commands, or "if" with its "do" and "else"',
    when: ({ issues }) => issues.length === 0,
  });

function isOneStep(written: object): boolean {
  const keys = Object.keys(written);
  const branches = keys.filter((key) => key === 'do' || key === 'else');
  return keys.length - branches.length === 1 && keys.includes('if') === branches.length > 0;
}
