// Who speaks in a campaign's sortie. Its speakers take the place of the game's own.

import { hashOf } from '../math/hash.ts';
import type { World } from '../world/world.ts';
import { occasionOf, RADIO_OCCASIONS } from './occasions.ts';
import type { Lineup } from './schema/lineup.ts';
import type { SpokenLine } from './snapshot.ts';

const NAME_DIGITS = 8;
/** `wing1` is the first wingman who is still flying. */
const WINGMAN_ROLE = /^wing([1-9])$/;

export interface Words {
  speaker: string;
  text: string;
}

export function isRole(speaker: string): boolean {
  return speaker === 'pilot' || speaker === 'stranded' || WINGMAN_ROLE.test(speaker);
}

/** A line that has no name gets one from its words, so that a recording of other words is never played for it. */
export function recordingName(voice: string, text: string): string {
  return `talk_${hashOf([voice, text]).slice(0, NAME_DIGITS)}`;
}

/**
 * A line as the campaign's cast says it, or null if nobody is there to. One that has no words is the game's own,
 * and stays so only if the campaign has nothing for its occasion.
 */
export function castLine(world: World, lineup: Lineup | undefined, said: SpokenLine): SpokenLine | null {
  if (!lineup || said.name !== undefined) return said;
  const { speaker, text } = said;
  if (speaker !== undefined && text !== undefined) return spoken(world, lineup, said, { speaker, text });
  const occasion = occasionOf(RADIO_OCCASIONS, said.line);
  const own = occasion && lineup.radio[occasion];
  if (!own) return said;
  const lines = own.flatMap((words) => spoken(world, lineup, said, words) ?? []);
  return lines.length > 0 ? world.looks.pick(lines) : null;
}

/** The names of all the recordings that these words may be heard as. */
export function recordingsOf(lineup: Lineup, { speaker, text }: Words): string[] {
  const ids = WINGMAN_ROLE.test(speaker) ? lineup.wing.map(({ id }) => id) : [whoIs(lineup, speaker, [])];
  return ids.flatMap((id) => (id === undefined ? [] : recordingName(speakerIn(lineup, id).voice, text)));
}

function spoken(world: World, lineup: Lineup, said: SpokenLine, { speaker, text }: Words): SpokenLine | null {
  const stateOf = (id: string): string =>
    world.state.pilots.find(({ report }) => report.member === id)?.report.state ?? 'flying';
  const flying = lineup.wing.map(({ id }) => id).filter((id) => stateOf(id) === 'flying');
  const id = whoIs(lineup, speaker, flying);
  // Last words come from a ship that is already lost.
  if (id === undefined || (said.object === undefined && stateOf(id) === 'dead')) return null;
  const { voice, hostile, name, face } = speakerIn(lineup, id);
  return {
    ...said,
    line: recordingName(voice, text),
    speaker: id,
    text,
    name,
    face,
    ...(hostile && { hostile }),
  };
}

function whoIs(lineup: Lineup, speaker: string, flying: readonly string[]): string | undefined {
  const { leader, wing, stranded, roster } = lineup;
  if (speaker === 'pilot') return leader;
  if (speaker === 'stranded') return stranded.at(0)?.id;
  const place = WINGMAN_ROLE.exec(speaker)?.[1];
  if (place) return flying.at(Number(place) - 1);
  const isThere = !roster.includes(speaker) || [...wing, ...stranded].some(({ id }) => id === speaker);
  return isThere ? speaker : undefined;
}

/** A sortie may name anyone at all. */
export function speakerIn({ speakers }: Pick<Lineup, 'speakers'>, id: string): Lineup['speakers'][string] {
  return Object.hasOwn(speakers, id) ? speakers[id] : { name: id, voice: id, face: id, hostile: false };
}
