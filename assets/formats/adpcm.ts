/**
 * IMA ADPCM as WAV files hold it. A block starts with each channel's first sample and step, then
 * the channels take turns with four bytes each, eight samples, the low half of a byte first.
 */
import { viewOf } from './bytes.ts';

const STEPS = Int32Array.of(
  ...[7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73],
  ...[80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494],
  ...[544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499],
  ...[2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487],
  ...[12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767],
);
const STEP_CHANGES = Int32Array.of(-1, -1, -1, -1, 2, 4, 6, 8);
const NEGATIVE = 8;
const GROUP_BYTES = 4;
const GROUP_SAMPLES = 8;

/** What both ends know of a channel. */
class Predictor {
  sample = 0;
  stepIndex = 0;

  apply(code: number): number {
    const step = STEPS[this.stepIndex];
    const change =
      (step >> 3) + (code & 4 ? step : 0) + (code & 2 ? step >> 1 : 0) + (code & 1 ? step >> 2 : 0);
    this.sample = Math.max(
      -32768,
      Math.min(32767, code & NEGATIVE ? this.sample - change : this.sample + change),
    );
    this.stepIndex = Math.max(0, Math.min(STEPS.length - 1, this.stepIndex + STEP_CHANGES[code & 7]));
    return this.sample;
  }

  codeFor(sample: number): number {
    const quarters = Math.floor((4 * Math.abs(sample - this.sample)) / STEPS[this.stepIndex]);
    return Math.min(7, quarters) | (sample < this.sample ? NEGATIVE : 0);
  }
}

/** How many samples of each channel a block of `blockBytes` holds. */
export function adpcmBlockFrames(blockBytes: number, channels: number): number {
  const groups = Math.floor(blockBytes / (GROUP_BYTES * channels));
  return groups === 0 ? 0 : 1 + (groups - 1) * GROUP_SAMPLES;
}

/** Where in its block a channel's coded sample lies, in half bytes. Sample 0 follows the block's first. */
function nibbleOf(sample: number, channel: number, channels: number): number {
  return ((1 + (sample >> 3)) * channels + channel) * GROUP_SAMPLES + (sample & 7);
}

/** Decodes `frames` samples of each channel, which `data` must hold. */
export function decodeAdpcm(
  data: Uint8Array,
  channels: number,
  blockBytes: number,
  frames: number,
): Int16Array {
  const samples = new Int16Array(frames * channels);
  const blockFrames = adpcmBlockFrames(blockBytes, channels);
  const view = viewOf(data);
  const predictor = new Predictor();
  for (let first = 0, block = 0; first < frames; first += blockFrames, block += blockBytes) {
    const coded = Math.min(blockFrames, frames - first) - 1;
    for (let channel = 0; channel < channels; channel++) {
      predictor.sample = view.getInt16(block + GROUP_BYTES * channel, true);
      predictor.stepIndex = Math.min(STEPS.length - 1, data[block + GROUP_BYTES * channel + 2]);
      samples[first * channels + channel] = predictor.sample;
      for (let sample = 0; sample < coded; sample++) {
        const nibble = nibbleOf(sample, channel, channels);
        const code = (data[block + (nibble >> 1)] >> (4 * (nibble & 1))) & 0x0f;
        samples[(first + 1 + sample) * channels + channel] = predictor.apply(code);
      }
    }
  }
  return samples;
}

/** Fills the last block with silence. */
export function encodeAdpcm(samples: Int16Array, channels: number, blockBytes: number): Uint8Array {
  const blockFrames = adpcmBlockFrames(blockBytes, channels);
  const data = new Uint8Array(Math.ceil(samples.length / channels / blockFrames) * blockBytes);
  const view = viewOf(data);
  for (let channel = 0; channel < channels; channel++) {
    const predictor = new Predictor();
    // From the smallest step, a sound that starts steeply would take a dozen samples to catch up with.
    const firstChange = Math.abs(samples[channels + channel] - samples[channel]);
    predictor.stepIndex = Math.max(
      0,
      STEPS.findLastIndex((step) => step <= firstChange),
    );
    for (let first = 0, block = 0; block < data.length; first += blockFrames, block += blockBytes) {
      predictor.sample = samples[first * channels + channel];
      view.setInt16(block + GROUP_BYTES * channel, predictor.sample, true);
      data[block + GROUP_BYTES * channel + 2] = predictor.stepIndex;
      for (let sample = 0; sample < blockFrames - 1; sample++) {
        const code = predictor.codeFor(samples.at((first + 1 + sample) * channels + channel) ?? 0);
        const nibble = nibbleOf(sample, channel, channels);
        data[block + (nibble >> 1)] |= code << (4 * (nibble & 1));
        predictor.apply(code);
      }
    }
  }
  return data;
}
