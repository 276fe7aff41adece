import type { Catalogue } from '../../../assets/media/types.ts';
import type { Speaker } from '../../../assets/tables/sound-types.ts';
import type { SpokenLine } from '../../../sim/mission/snapshot.ts';
import { isActed, isVoiced, speakerOf, type VoiceCatalogue } from '../../audio/voices.ts';

export interface Subtitle {
  speaker: Speaker;
  /** Whose drawn face stands in where there is no film. */
  drawnFace: string | undefined;
  text: string;
  /** A line that is not heard is shown even with subtitles off. */
  voiced: boolean;
  dying: boolean;
  /** The film plays once, and then there is static. */
  once: boolean;
  faceless: boolean;
}

type Tables = VoiceCatalogue & Pick<Catalogue, 'speakers' | 'pilots' | 'strings'>;

/** In place of a line that has neither a recording nor words. */
const UNHEARD = '[Static]';

/** Our lines show their words. An install's have other words, so they show what the line means. */
export function subtitleFor(said: SpokenLine, tables: Tables): Subtitle {
  const { line, text, like = line } = said;
  const { speakers, lines, otherLines } = tables;
  const known = Object.hasOwn(lines, like) ? lines[like] : undefined;
  const key = speakerOf(said, tables) ?? 'Radio';
  // A player's own sortie may name anyone at all.
  const speaker: Speaker = Object.hasOwn(speakers, key) ? speakers[key] : { name: key, side: 'friendly' };
  const spoken = known && (otherLines.includes(line) ? `[${known.meaning}]` : known.words);
  const voiced = isVoiced(said, tables);
  return {
    speaker: scriptedSpeaker(said, speaker, tables),
    drawnFace: said.face ?? (isActed(said, tables) ? undefined : key),
    text: text ?? spoken ?? (voiced ? '' : UNHEARD),
    voiced,
    dying: known?.dying ?? false,
    once: said.once ?? false,
    faceless: said.faceless ?? false,
  };
}

/** A script names a pilot or a film. Without the install's strings, the speaker keeps the name they had. */
function scriptedSpeaker(said: SpokenLine, unnamed: Speaker, { pilots, strings }: Tables): Speaker {
  const { pilot, expression = 0, film, nameString, hostile } = said;
  if (said.name !== undefined)
    return { name: said.name, side: hostile ? 'hostile' : 'friendly', face: said.face };
  if (pilot === undefined && film === undefined) return unnamed;
  const face = pilot === undefined ? undefined : pilots[pilot];
  const name = (said.text === undefined && strings[face?.name ?? nameString ?? -1]?.trim()) || unnamed.name;
  return { name, side: hostile ? 'hostile' : 'friendly', face: film ?? face?.films[expression] };
}
