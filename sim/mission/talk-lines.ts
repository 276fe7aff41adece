// The lines of a sortie's conversations.

import type { Words } from './cast.ts';
import { recordingName, recordingsOf } from './cast.ts';
import type { TalkLine } from './schema/steps.ts';
import { inlineLine, reply } from './schema/steps.ts';
import { findAll } from './schema/walk.ts';
import type { SpokenLine } from './snapshot.ts';
import type { Sortie } from './sortie.ts';
import { sortieFields } from './sortie.ts';

type Line = SpokenLine & Words;

/** There is one, but that a campaign's sortie may give several, of which the first who is there says theirs. */
export function wordingsOf({ lines }: Sortie, written: TalkLine): Line[] {
  if (typeof written === 'string') return [{ line: written, ...lines[written] }];
  return Object.entries(written).map(([speaker, text]) => ({
    line: recordingName(speaker, text),
    speaker,
    text,
  }));
}

export function replyLine(words: string): TalkLine {
  return { pilot: words };
}

/** All that the sortie itself may say, by the name of its recording. */
export function linesOf(sortie: Sortie): Record<string, Line> {
  const written = [
    ...Object.keys(sortie.lines),
    ...findAll(sortieFields, sortie, inlineLine).map(({ value }) => value),
    ...findAll(sortieFields, sortie, reply).map(({ value }) => replyLine(value.text)),
  ];
  return Object.fromEntries(
    written.flatMap((each) => wordingsOf(sortie, each)).map((line) => [line.line, line]),
  );
}

/** The names of the recordings of all that the sortie, and its campaign's cast, may say. */
export function recordingsIn(sortie: Sortie): string[] {
  const { lineup } = sortie;
  if (!lineup) return Object.keys(linesOf(sortie));
  const ofPilots = [...lineup.wing, ...lineup.stranded].flatMap(({ id, lines }) =>
    Object.values(lines)
      .flat()
      .map((text) => ({ speaker: id, text })),
  );
  const words = [...Object.values(linesOf(sortie)), ...Object.values(lineup.radio).flat(), ...ofPilots];
  return [...new Set(words.flatMap((each) => recordingsOf(lineup, each)))];
}
