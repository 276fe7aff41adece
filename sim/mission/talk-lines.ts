// The lines of a sortie's conversations.

import { hashOf } from '../math/hash.ts';
import type { TalkLine } from './schema/steps.ts';
import { inlineLine, reply } from './schema/steps.ts';
import { findAll } from './schema/walk.ts';
import type { SpokenLine } from './snapshot.ts';
import type { Sortie } from './sortie.ts';
import { sortieFields } from './sortie.ts';

const NAME_DIGITS = 8;

type Line = SpokenLine & { speaker: string; text: string };

/** A line that has no name gets one from its words, so that a recording of other words is never played for it. */
export function lineOf({ lines }: Sortie, written: TalkLine): Line {
  if (typeof written === 'string') return { line: written, ...lines[written] };
  const [[speaker, text]] = Object.entries(written);
  return { line: `talk_${hashOf([speaker, text]).slice(0, NAME_DIGITS)}`, speaker, text };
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
  return Object.fromEntries(written.map((each) => lineOf(sortie, each)).map((line) => [line.line, line]));
}
