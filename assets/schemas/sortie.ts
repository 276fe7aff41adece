// The JSON Schema of a sortie file. Its descriptions are the manual's, so that the two cannot drift apart.

import deathmatchPage from '../../docs/deathmatch.md?raw';
import downedPage from '../../docs/downed-pilot.md?raw';
import sortiesPage from '../../docs/sorties.md?raw';
import surfacePage from '../../docs/surface.md?raw';
import { COMMANDS } from '../../sim/mission/catalogue.ts';
import { sortieFields } from '../../sim/mission/sortie.ts';
import { UNIT_KINDS } from '../../sim/surface/teams/types.ts';
import { describeFields, type JsonSchema, jsonSchemaOf, replace, schemasAt } from './json-schema.ts';
import { fieldsInManual } from './manual.ts';

const under = (...headings: string[]): Record<string, string> => fieldsInManual(sortiesPage, ...headings);
const ON_THE_MOON = fieldsInManual(downedPage, 'Work on the ground');
const PASSAGES = under('From hangar to hangar');
const FLIGHT = {
  ...PASSAGES,
  ...under('Flights'),
  type: "A ship's name, such as sabre, or the original's number for it.",
  count: 'How many ships it has.',
  squadron:
    "In a campaign's sortie, the squadron's pilots fly it: with true the chosen wingmen, and with stranded those who may be brought home.",
  facing: 'The way that its ships point.',
};
const ORIGINAL_STEPS = Object.entries(COMMANDS).map(([name, kinds]) => [
  name,
  `One of the original's commands. It takes ${kinds.length === 1 ? kinds[0] : `[${kinds.join(', ')}]`}.`,
]);
const eachHas = (done: string): string => `Holds once all that is left of this flight has ${done}.`;

/** By where they stand in the file. The words here are for what the manual's tables leave to its prose. */
const DESCRIPTIONS: Record<string, Record<string, string>> = {
  '': {
    ...under('The top level'),
    title: 'Its name in the menu.',
    space: 'The ships, objectives and triggers of a flight in space.',
    surface: "A flight on the moon. With space too, the player's pod falls here.",
  },
  space: { ...under('`space`'), ...under('Places') },
  'space.deathmatch': fieldsInManual(deathmatchPage, 'Writing one'),
  'space.player': FLIGHT,
  'space.flights.*': FLIGHT,
  'space.flights.*.order': FLIGHT,
  'space.objectives.*': { ...under('Objectives'), text: 'What the player is told to do.' },
  'space.triggers.*': {
    ...under('Triggers'),
    when: 'It fires as soon as all these conditions hold.',
    do: 'The steps that it runs, in turn.',
  },
  'space.triggers.*.when': {
    ...under('Conditions'),
    Launched: eachHas('launched'),
    JumpedOut: eachHas('jumped out'),
    JumpedIn: eachHas('jumped in'),
    Docked: eachHas('docked'),
    Landed: eachHas('landed'),
    any: 'One of these sets of conditions holds.',
    ...ON_THE_MOON,
    all: 'Each of these sets of conditions holds.',
    not: 'These conditions do not hold.',
  },
  'space.triggers.*.do.*': {
    ...Object.fromEntries(ORIGINAL_STEPS),
    ...PASSAGES,
    ...ON_THE_MOON,
    ...under('Steps'),
    Talk: 'Says these lines in turn, and waits until the last is over. Each is a name, or "speaker: words".',
    Ask: 'Offers the player up to four replies, and runs the steps of the one that is picked.',
    Checkpoint: 'Keeps the game as it stands under this label, for the player to go back to.',
  },
  'space.triggers.*.do.*.SetAI.order': FLIGHT,
  surface: {
    ...fieldsInManual(surfacePage, "In a sortie's file"),
    playable: 'The rectangle of tiles where teams may search.',
    tunnels: 'Pairs of tiles that teams can go between underground.',
    sites: 'Round places that the triggers can name, each with its tile and radius.',
    search: 'The houses, and their teams that search the surface.',
    clearToWin: 'Destroying the last enemy unit wins the sortie.',
    armoury: 'The scripted weapons that the pod carries, and the crates that it can find.',
    downed: 'How the pod arrives when the pilot ejects above the moon.',
  },
  'surface.downed': fieldsInManual(downedPage, 'In any sortie'),
};

const either = (...fields: string[]): JsonSchema => ({
  anyOf: fields.map((field) => ({ required: [field] })),
});

export function sortieJsonSchema(): JsonSchema {
  const root = jsonSchemaOf(sortieFields, 'A Mayday sortie');
  for (const [path, words] of Object.entries(DESCRIPTIONS)) describeFields(root, path, words);
  Object.assign(root, either('space', 'surface'));

  // The reader spells these short forms out before its schema sees them.
  const [flight] = schemasAt(root, 'space.flights.*');
  Object.assign(flight, { required: [], allOf: [either('type', 'squadron'), either('at', 'launch')] });
  const [member] = schemasAt(root, 'surface.search.teams.*.members.*');
  replace(member, { anyOf: [{ enum: [...UNIT_KINDS] }, { ...member }] });
  const [line] = schemasAt(root, 'surface.search.teams.*.script.*');
  replace(line, {
    description: "A mission's name or number, or [mission, argument].",
    anyOf: [
      { type: 'string' },
      { type: 'integer' },
      { type: 'array', minItems: 1, maxItems: 2 },
      { ...line },
    ],
  });
  return root;
}
