/** A radio line: a scrambled MicroTalk stream behind a small header, or a WAV file in its place. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, unscramble, viewOf } from './bytes.ts';
import { requireWithin } from './limits.ts';
import { decodeMicroTalk, mostMicroTalkSamples } from './microtalk.ts';
import { type CodedSound, isWav, openWav } from './wav.ts';

const HEADER_BYTES = 12;
const LENGTH_BYTES = 4;
const KEY = [0xab, 0x2d, 0x9a, 0xaa];
/** The original writes this over the length of a line that it has unscrambled. */
const UNSCRAMBLED_MARK = 'man';
/** The Russian release stores its lines plainly after this: a companded byte for every two samples. */
const RUSSIAN_MARK = 'DDeM';
const SAMPLES_PER_SECOND = 22050;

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
  const isRussian = readText(view, HEADER_BYTES, RUSSIAN_MARK.length) === RUSSIAN_MARK;
  // A Russian line is cut to its bytes, whatever its header says.
  if (!isRussian && sampleCount > mostMicroTalkSamples(stream.length)) {
    throw new DataError(
      place,
      `${stream.length} bytes of speech cannot hold the ${sampleCount} samples that they claim`,
    );
  }
  const companded = stream.subarray(RUSSIAN_MARK.length, RUSSIAN_MARK.length + Math.ceil(sampleCount / 2));
  const rate = isRussian ? SAMPLES_PER_SECOND / 2 : SAMPLES_PER_SECOND;
  const seconds = (isRussian ? companded.length : sampleCount) / rate;
  requireWithin(place, 'seconds of speech', seconds);
  const samples = (): Int16Array =>
    isRussian
      ? Int16Array.from(companded, uncompand)
      : decodeMicroTalk(isPlain ? stream : unscramble(stream, KEY), sampleCount);
  return { seconds, decode: () => ({ rate, channels: 1, samples: samples() }) };
}

/** That release wraps its eight loudest levels round to the other sign, which crackles. We clip them. */
function uncompand(byte: number): number {
  const level = (byte << 24) >> 24;
  const size = Math.abs(level);
  return Math.sign(level) * Math.min(32767, Math.max(size, Math.round(65535 ** (size / 127))));
}
