import type { Catalogue } from '../../../assets/media/types.ts';
import type { Speaker } from '../../../assets/tables/sound-types.ts';
import type { SpokenLine } from '../../../sim/mission/snapshot.ts';
import { type Cast, isVoiced, speakerOf } from '../../audio/voices.ts';

export interface Subtitle {
  speaker: Speaker;
  text: string;
  /** A line that is not heard is shown even with subtitles off. */
  voiced: boolean;
  dying: boolean;
}

type Tables = Cast & Pick<Catalogue, 'speakers'>;

/** Our lines show their words. An install's have other words, so they show what the line means. */
export function subtitleFor(said: SpokenLine, tables: Tables): Subtitle {
  const { line, text } = said;
  const { speakers, lines, otherLines } = tables;
  const known = Object.hasOwn(lines, line) ? lines[line] : undefined;
  const key = speakerOf(said, tables) ?? 'Radio';
  // A player's own sortie may name anyone at all.
  const speaker: Speaker = Object.hasOwn(speakers, key) ? speakers[key] : { name: key, side: 'friendly' };
  const spoken = known && (otherLines.includes(line) ? `[${known.meaning}]` : known.words);
  return {
    speaker,
    text: text ?? spoken ?? '',
    voiced: isVoiced(said, tables),
    dying: known?.dying ?? false,
  };
}
