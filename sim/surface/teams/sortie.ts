import { z } from 'zod';
import { itemId } from '../armoury/sortie.ts';
import { tileSchema } from '../tile-schema.ts';
import { TEAM_SIDES, UNIT_KINDS } from './types.ts';

const MAX_SCRIPT_LINES = 50;
const MAX_HOUSES = 16;
const MAX_TEAMS = 256;
const MAX_MEMBERS = 8;
const MAX_GUARD_SECONDS = 3600;

/** The original's numbers for the missions that a script's lines can give. */
const MISSION_NUMBERS = {
  attack: 0,
  move: 3,
  guard: 5,
  jump: 6,
  'follow-friendlies': 10,
  patrol: 16,
  'goto-nearby-shroud': 22,
} as const;

const MISSION_ALIASES = new Map<string, string>([
  ...Object.entries(MISSION_NUMBERS).map(([name, number]) => [String(number), name] as const),
  ['tmission_goto_shroud', 'goto-nearby-shroud'],
]);

/** A line is written as a mission's name or number, or as `[mission, argument]`. */
function spellOut(line: unknown): unknown {
  const [written, argument, ...rest]: unknown[] = Array.isArray(line) ? line : [line];
  if (rest.length > 0 || (typeof written !== 'string' && typeof written !== 'number')) return line;
  const name = String(written).toLowerCase().replaceAll(' ', '-');
  return { mission: MISSION_ALIASES.get(name) ?? name, argument };
}

const noArgument = z.never({ error: 'this mission takes no argument' }).optional();
const knownMissions = Object.entries(MISSION_NUMBERS).map(([name, number]) => `${name} (${number})`);

const lineSchema = z.preprocess(
  spellOut,
  z.discriminatedUnion(
    'mission',
    [
      z.strictObject({
        mission: z.literal('attack'),
        argument: z.enum(['anything', 'pod', ...UNIT_KINDS]).default('anything'),
      }),
      z.strictObject({ mission: z.literal('move'), argument: tileSchema }),
      z.strictObject({ mission: z.literal('guard'), argument: z.number().min(0).max(MAX_GUARD_SECONDS) }),
      z.strictObject({ mission: z.literal('jump'), argument: z.int().min(1) }),
      z.strictObject({ mission: z.literal('follow-friendlies'), argument: noArgument }),
      z.strictObject({ mission: z.literal('patrol'), argument: tileSchema }),
      z.strictObject({ mission: z.literal('goto-nearby-shroud'), argument: noArgument }),
    ],
    { error: `expected one of the missions ${knownMissions.join(', ')}` },
  ),
);

const name = z.string().min(1).max(40);

/** What is left out comes from the unit's kind. */
const memberSchema = z.strictObject({
  kind: z.enum(UNIT_KINDS),
  /** Beside the team's own `at`, unless given. */
  at: tileSchema.optional(),
  /** In tiles a second. */
  speed: z.number().min(0.05).max(10).optional(),
  sight: z.int().min(1).max(16).optional(),
  health: z.int().min(1).max(10_000).optional(),
  /** An item's ID, and how many tiles from its target the unit stops to use it. */
  weapon: itemId.optional(),
  standOff: z.int().min(1).max(16).default(4),
});

const teamSchema = z.strictObject({
  name,
  house: name,
  at: tileSchema,
  /** In the order they joined. A kind alone stands for `{ kind }`. */
  members: z
    .array(z.preprocess((member) => (typeof member === 'string' ? { kind: member } : member), memberSchema))
    .min(1)
    .max(MAX_MEMBERS),
  /** Whether it breaks off its script for the pod or its beacon, and picks the pilot up. */
  seeksPod: z.boolean().default(true),
  /** It waits for CreateTeam. */
  late: z.boolean().default(false),
  script: z.array(lineSchema).min(1).max(MAX_SCRIPT_LINES),
});

export const searchSchema = z
  .strictObject({
    /** Houses on the same side are allies. */
    houses: z
      .record(name, z.enum(TEAM_SIDES))
      .refine((houses) => Object.keys(houses).length <= MAX_HOUSES, `at most ${MAX_HOUSES} houses`),
    teams: z.array(teamSchema).max(MAX_TEAMS),
  })
  .superRefine(({ houses, teams }, context) => {
    teams.forEach((team, index) => {
      const refuse = (message: string, ...path: (string | number)[]): void =>
        context.addIssue({ code: 'custom', message, path: ['teams', index, ...path] });
      if (!Object.hasOwn(houses, team.house))
        context.addIssue({
          code: 'custom',
          message: `"${team.house}" is not one of the houses`,
          path: ['teams', index, 'house'],
          params: { word: team.house, known: Object.keys(houses) },
        });
      if (teams.findIndex((other) => other.name === team.name) < index)
        refuse(`another team is named "${team.name}"`, 'name');
      team.script.forEach(({ mission, argument }, line) => {
        if (mission === 'jump' && argument > team.script.length)
          refuse(`there is no line ${argument}`, 'script', line);
      });
    });
  });

export type SearchPlan = z.output<typeof searchSchema>;
export type TeamPlan = z.output<typeof teamSchema>;
export type MemberPlan = z.output<typeof memberSchema>;
export type ScriptLine = z.output<typeof lineSchema>;
