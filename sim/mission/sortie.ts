import { z } from 'zod';
import { surfaceSchema } from '../surface/sortie.ts';
import { findFaults } from './schema/references.ts';
import { space } from './schema/space.ts';
import { direction, name, text } from './schema/values.ts';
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

/** A sortie file. `docs/sorties.md` describes each field. */
export const sortieSchema = z
  .strictObject({
    title: text,
    tagline: z.string().default(''),
    order: z.number().default(DEFAULT_MENU_ORDER),
    briefing: text,
    debriefing: z
      .partialRecord(z.enum(['won', 'lost', 'rescued', 'captured', 'killed', 'destroyed', 'sent-home']), text)
      .default({}),
    restarts: z.boolean().default(false),
    practice: z.boolean().default(false),
    sky: sky.prefault({}),
    lines: z.record(name, z.strictObject({ speaker: text, text })).default({}),
    space: space.optional(),
    /** With `space` too, the player's pod falls here, and what happens on the ground replaces the odds. */
    surface: surfaceSchema.optional(),
  })
  .superRefine(
    (sortie, context) => {
      if (!sortie.space && !sortie.surface) context.addIssue('a sortie needs "space", "surface" or both');
      for (const { path, message } of sortie.space
        ? findFaults(sortie.space, Object.keys(sortie.lines))
        : []) {
        context.addIssue({ code: 'custom', path: ['space', ...path], message });
      }
    },
    { when: ({ issues }) => issues.length === 0 },
  );

export type Sortie = z.output<typeof sortieSchema> & {
  name: string;
  /** An original mission's, from its file's name. Some rules go by it. */
  missionNumber?: number;
};

export function summarize(sortie: Sortie): SortieSummary {
  const { name, title, tagline, briefing, debriefing, order, restarts, practice, sky, space } = sortie;
  const objectives = Object.values(space?.objectives ?? {}).flatMap(({ text, late }) => (late ? [] : [text]));
  return {
    name,
    title,
    tagline,
    briefing,
    debriefing,
    objectives,
    ships: space?.ships ?? [],
    missiles: space?.missiles ?? [],
    order,
    restarts,
    practice,
    sky,
  };
}
