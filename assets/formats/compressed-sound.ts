/** Ogg, MP3 and FLAC. Only their length is read here: the window decodes them. */
import { DataError } from '../../sim/data-error.ts';
import { flacSeconds, isFlac } from './flac.ts';
import { requireWithin } from './limits.ts';
import { afterId3, mp3Seconds } from './mp3.ts';
import { isOgg, oggSeconds } from './ogg.ts';
import { type CodedSound, isWav, openWav, type WavSound } from './wav.ts';

export interface CompressedSound {
  seconds: number;
  mediaType: 'audio/ogg' | 'audio/mpeg' | 'audio/flac';
  bytes: Uint8Array;
}

export type AnySound = CodedSound | WavSound | CompressedSound;

/** Of two files that differ only in this, the first plays. */
export const SOUND_ENDINGS = ['.wav', '.flac', '.ogg', '.opus', '.mp3'];
export const SOUND_FILE = new RegExp(`(${SOUND_ENDINGS.map((ending) => `\\${ending}`).join('|')})$`);

/** It goes by what the file holds, since a renamed file is a common slip. */
export function openSound(bytes: Uint8Array, place: string): AnySound {
  if (isWav(bytes)) return openWav(bytes, place);
  const sound = compressed(afterId3(bytes), place);
  if (!sound && /\.wav$/i.test(place)) return openWav(bytes, place);
  if (!sound) throw new DataError(place, 'not an Ogg, MP3, FLAC or WAV file');
  if (!(sound.seconds > 0)) throw new DataError(place, 'it holds no sound');
  requireWithin(place, 'seconds of compressed sound', sound.seconds);
  return sound;
}

function compressed(bytes: Uint8Array, place: string): CompressedSound | undefined {
  if (isOgg(bytes)) return { bytes, mediaType: 'audio/ogg', seconds: oggSeconds(bytes, place) };
  if (isFlac(bytes)) return { bytes, mediaType: 'audio/flac', seconds: flacSeconds(bytes, place) };
  const seconds = mp3Seconds(bytes);
  return seconds === undefined ? undefined : { bytes, mediaType: 'audio/mpeg', seconds };
}
