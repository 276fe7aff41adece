import type { Sound } from '../../formats/wav.ts';
import { hold } from './curves.ts';
import { SAMPLE_RATE, Signal, sampleCount } from './signal.ts';
import { LOOP_SECONDS } from './sources.ts';

const FULL_SCALE = 32_767;
/** Below this nothing is heard, but it would still use up the headroom. */
const LOWEST_HERTZ = 28;
const INAUDIBLE_SHARE = 0.003;
const FADE_IN_SECONDS = 0.001;
const FADE_OUT_SECONDS = 0.02;
/** A loop's filters run this long before the part that is kept. */
const SETTLING_SECONDS = 0.5;

/** A sound that plays once: trimmed, starting and ending in silence, and as loud as `peak`. */
export function once(peak: number, signal: Signal): Signal {
  const { samples } = signal.highpass(LOWEST_HERTZ).withPeak(peak);
  const end = samples.findLastIndex((sample) => Math.abs(sample) > peak * INAUDIBLE_SHARE);
  const trimmed = new Signal(samples.subarray(0, end + sampleCount(FADE_OUT_SECONDS)));
  return trimmed.gain(hold(FADE_IN_SECONDS, FADE_OUT_SECONDS, trimmed.seconds));
}

/** A sound that repeats. All that `make` uses must go through whole cycles in `LOOP_SECONDS`. */
export function looped(peak: number, make: (seconds: number) => Signal): Signal {
  const { samples } = make(SETTLING_SECONDS + LOOP_SECONDS).highpass(LOWEST_HERTZ);
  const cycle = samples.slice(sampleCount(SETTLING_SECONDS), sampleCount(SETTLING_SECONDS + LOOP_SECONDS));
  return new Signal(startAt(cycle, quietestMoment(cycle))).withPeak(peak);
}

const SEAM_SAMPLES = 8;

/** A player that resamples a loop pads its ends with silence, so the seam goes where that changes least. */
function quietestMoment(cycle: Float32Array): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let start = 0; start + SEAM_SAMPLES <= cycle.length; start++) {
    let energy = 0;
    for (let i = start; i < start + SEAM_SAMPLES; i++) energy += cycle[i] * cycle[i];
    if (energy < least) [best, least] = [start, energy];
  }
  return best + SEAM_SAMPLES / 2;
}

function startAt(cycle: Float32Array, start: number): Float32Array {
  const turned = new Float32Array(cycle.length);
  turned.set(cycle.subarray(start));
  turned.set(cycle.subarray(0, start), cycle.length - start);
  return turned;
}

export function toSound(channels: readonly Signal[], rate = SAMPLE_RATE): Sound {
  const samples = new Int16Array(channels[0].samples.length * channels.length);
  channels.forEach(({ samples: source }, channel) => {
    for (let i = 0; i < source.length; i++) {
      samples[i * channels.length + channel] = Math.round(source[i] * FULL_SCALE);
    }
  });
  return { rate, channels: channels.length, samples };
}

/** A mono sound of any rate, at ours. */
export function fromSound({ rate, samples }: Sound): Signal {
  return new Signal(Float32Array.from(samples, (sample) => sample / FULL_SCALE)).speed(rate / SAMPLE_RATE);
}

/** Makes a sound. Nothing is worked out until one is asked for. */
export type Recipe = () => Signal;
