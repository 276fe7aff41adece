// Lets a sortie's names be checked though some of its fields have faults, so that an author sees all at once.

import type { SurfacePlan } from '../../surface/sortie.ts';
import { flight } from './flights.ts';
import { type SpacePlan, space as spaceSchema } from './space.ts';
import type { Variables } from './variables.ts';
import type { FieldPath } from './walk.ts';

/** The parts of a sortie that declare names. */
export interface Declaring {
  space?: SpacePlan;
  surface?: SurfacePlan;
  lines: object;
  variables: Variables;
}

const PLAIN_FLIGHT = flight.parse({ type: 0, at: [0, 0, 0] });
const { player: PLAIN_PLAYER } = spaceSchema.parse({});

export const isMapping = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * What the sortie declares, with something harmless in place of each declaration that has a fault.
 * Null if a whole list of declarations cannot be read, since every name would then seem unknown.
 * @param read The sortie as far as it could be read: whatever has a fault is as it was written.
 */
export function withStandIns(read: Declaring, faulty: readonly FieldPath[]): Declaring | null {
  if (![read.lines, read.variables].every(isMapping)) return null;
  const { space } = read;
  if (space === undefined) return read;
  if (!isMapping(space) || !Array.isArray(space.triggers)) return null;
  const { flights, points, areas, routes, objectives, triggers, player, melee } = space;
  if (![flights, points, areas, routes, objectives].every(isMapping)) return null;

  const inSpace = faulty.filter(([first]) => first === 'space');
  const faultyParts = new Set(inSpace.flatMap(([, part, name]) => [`${part}`, `${part}.${name}`]));
  const replaced = <Entry>(
    part: string,
    entries: Record<string, Entry>,
    standIn: (written: Entry) => Entry,
  ): Record<string, Entry> =>
    Object.fromEntries(
      Object.entries(entries).map(([name, entry]) => [
        name,
        faultyParts.has(`${part}.${name}`) ? standIn(entry) : entry,
      ]),
    );
  return {
    ...read,
    space: {
      ...space,
      flights: replaced('flights', flights, (written) => ({
        ...PLAIN_FLIGHT,
        names: [written?.names].flat().filter((name) => typeof name === 'string'),
      })),
      routes: replaced('routes', routes, () => []),
      triggers: triggers.map((trigger) => ({
        ...trigger,
        name: typeof trigger?.name === 'string' ? trigger.name : undefined,
      })),
      player: faultyParts.has('player') ? PLAIN_PLAYER : player,
      melee: faultyParts.has('melee') ? undefined : melee,
    },
  };
}
