import type { Catalogue } from '../../assets/media/types.ts';
import type { SpokenLine } from '../../sim/mission/snapshot.ts';

export type VoiceCatalogue = Pick<Catalogue, 'lines' | 'ownLines' | 'otherLines' | 'actedSpeakers'>;

/** A key of the speakers' table, or whatever name a player's own sortie gave. */
export function speakerOf({ line, speaker }: SpokenLine, { lines }: VoiceCatalogue): string | undefined {
  return speaker ?? (Object.hasOwn(lines, line) ? lines[line].speaker : undefined);
}

/** A campaign's speakers are its own, even where they share a key with one of the original's. */
export function isActed(spoken: SpokenLine, cast: VoiceCatalogue): boolean {
  return spoken.name === undefined && cast.actedSpeakers.includes(speakerOf(spoken, cast) ?? '');
}

/** A speaker has one voice: where the install has their actor, the starter set's voice never fills in. */
export function isVoiced(spoken: SpokenLine, cast: VoiceCatalogue): boolean {
  const line = spoken.line.toLowerCase();
  if (cast.otherLines.includes(line)) return true;
  return cast.ownLines.includes(line) && !isActed(spoken, cast) && spoken.like === undefined;
}
