import type { Catalogue } from '../../../assets/media/types.ts';
import type { Speaker } from '../../../assets/tables/sound-types.ts';
import type { SpokenLine } from '../../../sim/mission/snapshot.ts';

export interface Subtitle {
  speaker: Speaker;
  text: string;
}

type Tables = Pick<Catalogue, 'speakers' | 'lines' | 'ownLines'>;

/** Our lines show their words. An install's have other words, so they show what the line means. */
export function subtitleFor(
  { line, speaker: named, text }: SpokenLine,
  { speakers, lines, ownLines }: Tables,
): Subtitle {
  const known = Object.hasOwn(lines, line) ? lines[line] : undefined;
  const key = named ?? known?.speaker ?? 'Radio';
  // A player's own sortie may name anyone at all.
  const speaker: Speaker = Object.hasOwn(speakers, key) ? speakers[key] : { name: key, side: 'friendly' };
  const spoken = known && (ownLines.includes(line) ? known.words : `[${known.meaning}]`);
  return { speaker, text: text ?? spoken ?? '' };
}
