// campaign.yaml. docs/writing-campaigns.md describes its fields.

import { z } from 'zod';
import { PILOT_OCCASION_NAMES, RADIO_OCCASION_NAMES } from '../../mission/occasions.ts';
import { briefingConditions } from '../../mission/schema/conditions.ts';
import { LARGEST_ROSTER, pilotChoice } from '../../mission/schema/flights.ts';
import { BEST_SKILL } from '../../mission/schema/lineup.ts';
import { chosenMusic } from '../../mission/schema/music.ts';
import { prose } from '../../mission/schema/prose.ts';
import { list, name, shipType, text } from '../../mission/schema/values.ts';
import { additions, assignments, variables } from '../../mission/schema/variables.ts';

/** The player's own pilot, whom every roster has without listing. */
export const YOU = 'you';
export const MOST_WINGMEN = 5;
const USUAL_WINGMEN = 3;
const MOST_AIRFRAMES = 99;
const MOST_MISSIONS = 200;

/** Each of these opens a rescue: aboard the enemy's ship, in a pod that was left behind, or on a moon. */
export const PLIGHTS = ['captured', 'adrift', 'down'] as const;
export type Plight = (typeof PLIGHTS)[number];
/** No rescue reaches one who is `held` or `missing`, but the story may. */
export const STATUSES = ['aboard', ...PLIGHTS, 'held', 'missing', 'dead'] as const;
export type PilotStatus = (typeof STATUSES)[number];

/** What a pilot says in the ready room goes by the first of these that is true of them. */
export const MOODS = ['grieving', 'waiting', 'wounded', 'tired', 'ready'] as const;
export type PilotMood = (typeof MOODS)[number];

const rate = z.number().min(0).max(10).default(1);
const awayStatuses = list(z.enum(STATUSES).exclude(['aboard', 'dead']));
const rollCall = z.partialRecord(z.enum(STATUSES), text);

const looksAndSound = { voice: name.optional(), face: name.optional() };

const pilot = z.strictObject({
  callSign: text,
  name: text.optional(),
  about: z.string().default(''),
  ...looksAndSound,
  skill: z
    .int()
    .min(0)
    .max(BEST_SKILL)
    .default(BEST_SKILL / 2),
  /** How they fly as a wingman, in place of the way that their skill gives. */
  fliesAs: pilotChoice.optional(),
  /** Where they are as the campaign begins. */
  status: z.enum(STATUSES).default('aboard'),
  /** How fast, where 1 is usual. */
  learns: rate,
  tires: rate,
  /** The chance that they get out of a ship that is lost. */
  ejects: z.number().min(0).max(1).default(0.9),
  lines: z.partialRecord(z.enum(PILOT_OCCASION_NAMES), list(text)).default({}),
  remarks: z.partialRecord(z.enum(MOODS), list(text)).default({}),
  /** What they say when their name is called. */
  answer: text.default('Here.'),
  rollCall: rollCall.default({}),
});
export type PilotPlan = z.output<typeof pilot>;

const effect = z.strictObject({
  if: briefingConditions.default({}),
  Set: assignments.default({}),
  Add: additions.default({}),
  /** Gained, or with a negative count lost. */
  Airframes: z
    .strictObject({ type: shipType, count: z.int().min(-MOST_AIRFRAMES).max(MOST_AIRFRAMES) })
    .optional(),
  /** Brings home pilots who were gone before the mission, the longest gone first. */
  Free: z.strictObject({ from: awayStatuses, count: z.int().min(1).default(LARGEST_ROSTER) }).optional(),
  /** Everybody's fatigue is gone. */
  Rest: z.boolean().default(false),
  /** For the debriefing. */
  text: text.optional(),
});
export type Effect = z.output<typeof effect>;

const effects = z.array(effect).default([]);

const flown = {
  wingmen: z.int().min(0).max(MOST_WINGMEN).default(USUAL_WINGMEN),
  /** Pilots who are picked first, until the player picks others. */
  with: z.array(name).default([]),
  /** Everybody flies this type, and it is none of the squadron's airframes. */
  lent: shipType.optional(),
  /** What becomes of a pod that is still adrift at the end. */
  pods: z.enum(['adrift', 'down', 'captured', 'aboard']).default('adrift'),
  won: effects,
  lost: effects,
  always: effects,
};

const mission = z.strictObject({
  sortie: name,
  place: text.optional(),
  if: briefingConditions.default({}),
  /** The pilots who have these statuses fill the sortie's stranded flights. */
  stranded: awayStatuses.optional(),
  /** How many of them it has room for, the longest gone first. */
  mostStranded: z.int().min(1).default(LARGEST_ROSTER),
  ...flown,
});
export type MissionPlan = z.output<typeof mission>;

const rescue = z.strictObject({
  /** Without one, nobody can go back for them. */
  sortie: name.optional(),
  /** How many missions they can wait, the rescue included. */
  within: z.int().min(1).max(MOST_MISSIONS),
  otherwise: z.enum(['captured', 'held', 'missing', 'dead']),
  ...flown,
});
export type RescuePlan = z.output<typeof rescue>;

const ending = z.strictObject({
  name,
  if: briefingConditions.optional(),
  title: text,
  tone: z.enum(['good', 'grim', 'bad']).default('good'),
  text: prose(briefingConditions),
});
export type EndingPlan = z.output<typeof ending>;

export const campaignFields = z.strictObject({
  title: text,
  tagline: z.string().default(''),
  /** The stops on its way, in order. */
  places: z.array(text).default([]),
  music: chosenMusic.optional(),
  speakers: z
    .record(name, z.strictObject({ name: text, ...looksAndSound, hostile: z.boolean().default(false) }))
    .default({}),
  /** In place of the game's own lines: by occasion, and then by speaker. */
  radio: z.partialRecord(z.enum(RADIO_OCCASION_NAMES), z.record(name, list(text))).default({}),
  /** For each flight of this name that has none of its own. */
  callsigns: z.record(name, list(text)).default({}),
  shipNames: z.array(z.strictObject({ type: shipType, name: text })).default([]),
  roster: z.record(name, pilot),
  second: name,
  /** The first type is the leader's usual one. */
  airframes: z.array(z.strictObject({ type: shipType, count: z.int().min(0).max(MOST_AIRFRAMES) })).min(1),
  variables: variables.default({}),
  /** The variables that the menus show. Each is kept between 0 and `most`. */
  gauges: z
    .record(name, z.strictObject({ label: text, most: z.number().gt(0), bad: z.boolean().default(false) }))
    .default({}),
  missions: z.array(mission).min(1).max(MOST_MISSIONS),
  rescues: z
    .strictObject({
      captured: rescue.prefault({ within: 3, otherwise: 'held' }),
      adrift: rescue.prefault({ within: 1, otherwise: 'missing' }),
      down: rescue.prefault({ within: 2, otherwise: 'captured' }),
    })
    .prefault({}),
  /** The first whose condition holds is the one. */
  endings: z.array(ending).min(1),
  /** For a pilot who has no line of their own. `{pilot}` stands for the call sign. */
  rollCall: rollCall.default({}),
});

export type CampaignPlan = z.output<typeof campaignFields> & {
  /** Its folder's. */
  name: string;
};

export function isPlight(status: PilotStatus): status is Plight {
  return PLIGHTS.some((plight) => plight === status);
}

/** The story's in order, and then the rescues. */
export function sortiesOf({ missions, rescues }: Pick<CampaignPlan, 'missions' | 'rescues'>): string[] {
  return [...new Set([...missions, ...Object.values(rescues)].flatMap(({ sortie }) => sortie ?? []))];
}
