import { z } from 'zod';
import { surfaceSchema } from '../surface/sortie.ts';
import { bindSpace } from './binding.ts';
import { allHold } from './joined-conditions.ts';
import { type BriefingConditions, briefingConditions, conditions } from './schema/conditions.ts';
import type { Lineup, Member } from './schema/lineup.ts';
import { chosenMusic } from './schema/music.ts';
import { prose } from './schema/prose.ts';
import { findFaults } from './schema/references.ts';
import { type SpacePlan, space } from './schema/space.ts';
import { isMapping } from './schema/stand-ins.ts';
import { inlineLine } from './schema/steps.ts';
import { direction, name, text } from './schema/values.ts';
import { type Variables, variables } from './schema/variables.ts';
import { type Fault, type FieldPath, findAll } from './schema/walk.ts';
import { fillIn, startingVariables, variablesMatch, writeOut } from './sortie-variables.ts';
import { DEFAULT_SUN, LAST_NEBULA, PLANET_KINDS, type SortieSummary } from './types.ts';

/** After the sorties that come with the game. */
const DEFAULT_MENU_ORDER = 100;

const sky = z.strictObject({
  nebula: z.int().min(0).max(LAST_NEBULA).default(0),
  sun: direction.default(DEFAULT_SUN),
  planet: z
    .strictObject({ kind: z.enum(PLANET_KINDS), toward: direction, degrees: z.number().min(1).max(150) })
    .optional(),
});

const DEBRIEFINGS = ['won', 'lost', 'rescued', 'captured', 'killed', 'destroyed', 'sent-home'] as const;

/** Each field by itself. `docs/sorties.md` describes them. */
export const sortieFields = z.strictObject({
  title: text,
  tagline: z.string().default(''),
  order: z.number().default(DEFAULT_MENU_ORDER),
  briefing: prose(briefingConditions),
  /** The words for the ending come first, and those under `always` follow. */
  debriefing: z.partialRecord(z.enum([...DEBRIEFINGS, 'always']), prose(conditions)).default({}),
  restarts: z.boolean().default(false),
  practice: z.boolean().default(false),
  sky: sky.prefault({}),
  music: chosenMusic.optional(),
  variables: variables.default({}),
  lines: z.record(name, z.strictObject({ speaker: text, text })).default({}),
  space: space.optional(),
  /** With `space` too, the player's pod falls here, and what happens on the ground replaces the odds. */
  surface: surfaceSchema.optional(),
});

type SortieFields = z.output<typeof sortieFields>;

/** A sortie file, whose fields must also agree with one another. A campaign's may use its variables undeclared. */
export function sortieSchemaFor(lineup?: Lineup): typeof sortieFields {
  return sortieFields.superRefine(
    (sortie, context) => {
      const faulty = context.issues.map(({ path = [] }) => path as FieldPath);
      if (sortie.space === undefined && sortie.surface === undefined)
        context.addIssue('a sortie needs "space", "surface" or both');
      const faults = [
        ...findFaults(
          sortieFields,
          { ...sortie, variables: { ...lineup?.variables, ...sortie.variables } },
          faulty,
        ),
        ...(lineup || faulty.length > 0 ? [] : campaignOnly(sortie)),
      ];
      for (const { unknown, ...fault } of faults)
        context.addIssue({ code: 'custom', ...fault, params: unknown });
    },
    { when: ({ value }) => isMapping(value) },
  );
}

export const sortieSchema = sortieSchemaFor();

function campaignOnly(sortie: SortieFields): Fault[] {
  const flights = Object.entries(sortie.space?.flights ?? {}).filter(([, { squadron }]) => squadron);
  return [
    ...flights.map(([name]) => ({
      path: ['space', 'flights', name, 'squadron'],
      message: 'only a sortie that lies beside a campaign.yaml has a squadron',
    })),
    ...findAll(sortieFields, sortie, inlineLine)
      .filter(({ value }) => Object.keys(value).length > 1)
      .map(({ path }) => ({ path, message: 'expected one speaker and their words' })),
  ];
}

/** A variable that the sortie declares keeps its value, until a game's setup gives it the campaign's. */
export function withLineup(sortie: Sortie, lineup: Lineup): Sortie {
  const variables = { ...lineup.variables, ...sortie.variables };
  return { ...sortie, lineup, variables, space: sortie.space && bindSpace(sortie.space, lineup) };
}

export type Sortie = Omit<SortieFields, 'space'> & {
  name: string;
  space?: SpacePlan;
  /** Only in a campaign's sortie. */
  lineup?: Lineup;
  /** The wing's pilots whose places the seats after the first have taken. */
  seated?: readonly Member[];
  /** An original mission's, from its file's name. Some rules go by it. */
  missionNumber?: number;
};

/** @param given The variables that it will start with, where they are not its own. */
export function summarize(sortie: Sortie, given?: Variables): SortieSummary {
  const { name, title, tagline, briefing, debriefing, order, restarts, practice, sky, space } = sortie;
  const values = startingVariables(sortie, given);
  const holds = (condition: BriefingConditions): boolean =>
    allHold(condition, ({ Is }) => !Is || variablesMatch(values, Is));
  return {
    name,
    title,
    tagline,
    briefing: writeOut(briefing, values, holds),
    winnable: debriefing.won !== undefined,
    objectives: Object.values(space?.objectives ?? {})
      .filter(({ late, kind }) => !late && kind !== 'hidden')
      .map(({ text, kind }) => ({ text: fillIn(text, values), kind })),
    ships: space?.ships ?? [],
    missiles: space?.missiles ?? [],
    order,
    restarts,
    practice,
    sky,
  };
}
