import type { Varying } from './curves.ts';

/** The original mixes at this rate, and its engine tables assume it. */
export const SAMPLE_RATE = 22_050;

/** Curves are worked out this many samples apart, with straight lines between. */
const CURVE_STEP = 10;

export function sampleCount(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function sampleCurve(curve: Varying, count: number): Float32Array {
  const values = new Float32Array(count);
  if (typeof curve === 'number') return values.fill(curve);
  let from = curve(0);
  for (let start = 0; start < count; start += CURVE_STEP) {
    const to = curve((start + CURVE_STEP) / SAMPLE_RATE);
    const steps = Math.min(CURVE_STEP, count - start);
    for (let i = 0; i < steps; i++) values[start + i] = from + ((to - from) * i) / CURVE_STEP;
    from = to;
  }
  return values;
}

/** How much of a filter's input, band and low outputs make up each kind of filter. */
type FilterMix = readonly [input: number, band: number, low: number];

const FLAT_RESONANCE = Math.SQRT1_2;
const HIGHEST_CUTOFF = SAMPLE_RATE * 0.45;
/** Lengths in samples with no common factor, so that their echoes never pile up. */
const REVERB_ECHOES = [653, 811, 947, 1109, 1277];
const REVERB_DIFFUSERS = [277, 113];
const REVERB_DAMPING = 0.35;

/** One channel of sound. Each method returns a new signal, so a recipe reads as a chain. */
export class Signal {
  constructor(readonly samples: Float32Array) {}

  get seconds(): number {
    return this.samples.length / SAMPLE_RATE;
  }

  gain(curve: Varying): Signal {
    const { samples } = this;
    const out = sampleCurve(curve, samples.length);
    for (let i = 0; i < out.length; i++) out[i] *= samples[i];
    return new Signal(out);
  }

  lowpass(cutoff: Varying, resonance = FLAT_RESONANCE): Signal {
    return this.filter(cutoff, resonance, [0, 0, 1]);
  }

  bandpass(centre: Varying, resonance = 1): Signal {
    return this.filter(centre, resonance, [0, 1 / resonance, 0]);
  }

  highpass(cutoff: Varying, resonance = FLAT_RESONANCE): Signal {
    return this.filter(cutoff, resonance, [1, -1 / resonance, -1]);
  }

  /** Rounds the peaks off, which thickens a sound as an overdriven amplifier does. */
  drive(amount: number): Signal {
    const out = this.samples.slice();
    for (let i = 0; i < out.length; i++) {
      const pushed = out[i] * amount;
      out[i] = pushed / Math.sqrt(1 + pushed * pushed);
    }
    return new Signal(out);
  }

  after(seconds: number): Signal {
    const out = new Float32Array(sampleCount(seconds) + this.samples.length);
    out.set(this.samples, sampleCount(seconds));
    return new Signal(out);
  }

  reversed(): Signal {
    return new Signal(this.samples.toReversed());
  }

  /** Plays it `factor` times as fast, and so that much higher. */
  speed(factor: number): Signal {
    const { samples } = this;
    const out = new Float32Array(Math.floor((samples.length - 1) / factor));
    for (let i = 0; i < out.length; i++) {
      const at = i * factor;
      const before = Math.floor(at);
      out[i] = samples[before] + (samples[before + 1] - samples[before]) * (at - before);
    }
    return new Signal(out);
  }

  /** Adds a room whose echoes die away over `seconds`. Rooms of another `size` ring differently. */
  reverb(seconds: number, wet: number, size = 1): Signal {
    const dry = new Float32Array(this.samples.length + sampleCount(seconds));
    dry.set(this.samples);
    const out = new Float32Array(dry.length);
    for (const echo of REVERB_ECHOES) addEchoes(out, dry, Math.round(echo * size), seconds);
    for (const length of REVERB_DIFFUSERS) diffuse(out, Math.round(length * size));
    const level = wet / Math.sqrt(REVERB_ECHOES.length);
    for (let i = 0; i < out.length; i++) out[i] = dry[i] + out[i] * level;
    return new Signal(out);
  }

  peak(): number {
    const { samples } = this;
    let peak = 0;
    for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
    return peak;
  }

  withPeak(peak: number): Signal {
    return this.gain(peak / this.peak());
  }

  /** A state-variable filter in its trapezoidal form, which stays stable while the cutoff moves. */
  private filter(cutoff: Varying, resonance: number, [ofInput, ofBand, ofLow]: FilterMix): Signal {
    const { samples } = this;
    const warp = (hertz: number): number =>
      Math.tan((Math.PI * Math.min(hertz, HIGHEST_CUTOFF)) / SAMPLE_RATE);
    const out = sampleCurve(
      typeof cutoff === 'number' ? warp(cutoff) : (t) => warp(cutoff(t)),
      samples.length,
    );
    const damping = 1 / resonance;
    let bandState = 0;
    let lowState = 0;
    for (let i = 0; i < out.length; i++) {
      const slope = out[i];
      const band = (bandState + slope * (samples[i] - lowState)) / (1 + slope * (slope + damping));
      const low = lowState + slope * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      out[i] = samples[i] * ofInput + band * ofBand + low * ofLow;
    }
    return new Signal(out);
  }
}

function addEchoes(out: Float32Array, dry: Float32Array, length: number, seconds: number): void {
  const feedback = 0.001 ** (length / SAMPLE_RATE / seconds);
  const line = new Float64Array(length);
  let dulled = 0;
  for (let i = 0, at = 0; i < dry.length; i++, at = at + 1 === length ? 0 : at + 1) {
    out[i] += line[at];
    dulled += (line[at] - dulled) * (1 - REVERB_DAMPING);
    line[at] = dry[i] + dulled * feedback;
  }
}

/** An all-pass filter, which smears separate echoes into a wash. */
function diffuse(samples: Float32Array, length: number): void {
  const line = new Float64Array(length);
  for (let i = 0, at = 0; i < samples.length; i++, at = at + 1 === length ? 0 : at + 1) {
    const fed = samples[i] + line[at] / 2;
    samples[i] = line[at] - fed / 2;
    line[at] = fed;
  }
}

/** Plays signals together. */
export function layer(...signals: Signal[]): Signal {
  const out = new Float32Array(Math.max(...signals.map(({ samples }) => samples.length)));
  for (const { samples } of signals) for (let i = 0; i < samples.length; i++) out[i] += samples[i];
  return new Signal(out);
}
