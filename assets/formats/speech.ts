/** A radio line: a scrambled MicroTalk stream behind a small header, or a WAV file in its place. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, unscramble, viewOf } from './bytes.ts';
import { type AnySound, openSound } from './compressed-sound.ts';
import { requireWithin } from './limits.ts';
import { decodeMicroTalk, mostMicroTalkSamples } from './microtalk.ts';
import { isOgg } from './ogg.ts';
import { type CodedSound, codedSound, isWav, openWav } from './wav.ts';

const HEADER_BYTES = 12;
const LENGTH_BYTES = 4;
const KEY = [0xab, 0x2d, 0x9a, 0xaa];
/** The original writes this over the length of a line that it has unscrambled. */
const UNSCRAMBLED_MARK = 'man';
/** The Russian release stores its lines plainly after this: a companded byte for every two samples. */
const RUSSIAN_MARK = 'DDeM';
const SAMPLES_PER_SECOND = 22050;

/** As `openSpeech`, where the line may also be one of the starter set's. */
export function openLine(bytes: Uint8Array, place: string): AnySound {
  return isOgg(bytes) ? openSound(bytes, place) : openSpeech(bytes, place);
}

/** The tag after the length is not checked: the original plays a line whatever it is. */
export function openSpeech(bytes: Uint8Array, place: string): CodedSound {
  if (isWav(bytes)) return openWav(bytes, place);
  requireSize(place, bytes.length, HEADER_BYTES, 'a speech header');
  const view = viewOf(bytes);
  const isPlain = readText(view, 0, 3) === UNSCRAMBLED_MARK;
  const end = isPlain ? bytes.length : LENGTH_BYTES + view.getUint32(0, true);
  requireSize(place, bytes.length, end, 'the speech that its header promises');

  const stream = bytes.subarray(HEADER_BYTES, end);
  const sampleCount = view.getUint32(8, true) >>> 1;
  if (readText(view, HEADER_BYTES, RUSSIAN_MARK.length) === RUSSIAN_MARK) {
    const levels = stream.subarray(RUSSIAN_MARK.length).subarray(0, Math.ceil(sampleCount / 2));
    return line(place, SAMPLES_PER_SECOND / 2, levels.length, () => Int16Array.from(levels, uncompand));
  }
  if (sampleCount > mostMicroTalkSamples(stream.length)) {
    throw new DataError(
      place,
      `${stream.length} bytes of speech cannot hold the ${sampleCount} samples that they claim`,
    );
  }
  return line(place, SAMPLES_PER_SECOND, sampleCount, () =>
    decodeMicroTalk(isPlain ? stream : unscramble(stream, KEY), sampleCount),
  );
}

/** A line is short, and is decoded in one piece. */
function line(place: string, rate: number, sampleCount: number, decode: () => Int16Array): CodedSound {
  requireWithin(place, 'seconds of speech', sampleCount / rate);
  return codedSound(rate, 1, sampleCount, sampleCount || 1, decode);
}

/** That release wraps its eight loudest levels round to the other sign, which crackles. We clip them. */
function uncompand(byte: number): number {
  const level = (byte << 24) >> 24;
  const size = Math.abs(level);
  return Math.sign(level) * Math.min(32767, Math.max(size, Math.round(65535 ** (size / 127))));
}
