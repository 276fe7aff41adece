/**
 * Electronic Arts' MicroTalk, a linear-predictive speech codec. Coded pulses and an echo at the
 * voice's pitch make an excitation, which a filter of twelve poles shapes into speech.
 */
import { BitReader } from './bytes.ts';
import { readPlainPulses, readVariablePulses } from './microtalk-pulses.ts';

const { fround } = Math;

const POLES = 12;
const SUBFRAME_SAMPLES = 108;
const SUBFRAMES = 4;
const FRAME_SAMPLES = SUBFRAMES * SUBFRAME_SAMPLES;
const ECHO_SAMPLES = 3 * SUBFRAME_SAMPLES;
const GAINS = 64;
/** The filter moves to a frame's shape in this many steps, twelve samples apart. */
const GLIDE_STEPS = 4;
/** The coefficients and four subframes' parameters, without a single pulse. */
const LEAST_FRAME_BITS = 64 + SUBFRAMES * 18;

/** A reflection coefficient's levels mirror about the middle one, and the first is zero. */
const POSITIVE_LEVELS = [
  ...[0.051587, 0.103175, 0.154762, 0.206349, 0.257937, 0.309524, 0.361111, 0.412698, 0.464286, 0.515873],
  ...[0.56746, 0.619048, 0.670635, 0.698611, 0.724405, 0.750198, 0.775992, 0.801786, 0.827579, 0.853373],
  ...[0.879167, 0.90496, 0.930754, 0.951637, 0.958085, 0.964534, 0.970982, 0.977431, 0.983879, 0.990327],
  0.996776,
];
const LEVELS = Float32Array.of(0, ...POSITIVE_LEVELS.map((level) => -level).reverse(), 0, ...POSITIVE_LEVELS);

/** Fills in the samples between pulses, from the neighbours one, three and five places away. */
const BETWEEN_TAPS = [0.5973859429359436, -0.1145915612578392, 0.018032679334282875];
const MARGIN = 5;

/** The original's streams run out a few bytes early, so this allows one frame over. */
export function mostMicroTalkSamples(streamBytes: number): number {
  return (Math.ceil((8 * streamBytes) / LEAST_FRAME_BITS) + 1) * FRAME_SAMPLES;
}

export function decodeMicroTalk(stream: Uint8Array, sampleCount: number): Int16Array {
  const decoder = new Decoder(new BitReader(stream));
  const samples = new Int16Array(sampleCount);
  for (let start = 0; start < sampleCount; start += FRAME_SAMPLES) {
    const frame = decoder.nextFrame();
    const length = Math.min(FRAME_SAMPLES, sampleCount - start);
    for (let at = 0; at < length; at++)
      samples[start + at] = Math.max(-32768, Math.min(32767, Math.round(frame[at])));
  }
  return samples;
}

/** The longest pitch lags reach back past the echo into the state before it, so it lies as the original's does. */
const FRAME_START = GAINS + 2 * POLES + ECHO_SAMPLES;

class Decoder {
  private readonly state = new Float32Array(FRAME_START + FRAME_SAMPLES);
  private readonly gains = this.state.subarray(0, GAINS);
  private readonly reflections = this.state.subarray(GAINS, GAINS + POLES);
  /** The filter's last outputs, the newest first. */
  private readonly recent = this.state.subarray(GAINS + POLES, GAINS + 2 * POLES);
  private readonly excitation = this.state.subarray(FRAME_START);

  private readonly glide = new Float32Array(POLES);
  private readonly pulses = new Float32Array(MARGIN + SUBFRAME_SAMPLES + MARGIN);
  private readonly lattice = new Float32Array(POLES + 1);
  private readonly response = new Float32Array(POLES);
  private readonly weights = new Float32Array(POLES);
  /** The last twelve samples of the frame before, then this frame's. */
  private readonly output = new Float64Array(POLES + FRAME_SAMPLES);
  private readonly halfRate: boolean;
  private readonly variableBelowLevel: number;

  constructor(private readonly bits: BitReader) {
    this.halfRate = bits.read(1) === 1;
    this.variableBelowLevel = 32 - bits.read(4);
    this.gains[0] = 8 * (bits.read(4) + 1);
    const ratio = fround(1.04 + bits.read(6) / 1000);
    for (let gain = 1; gain < GAINS; gain++) this.gains[gain] = this.gains[gain - 1] * ratio;
  }

  nextFrame(): Float64Array {
    const { bits, reflections, glide, output } = this;
    const isVariable = bits.peek(6) < this.variableBelowLevel;
    for (let pole = 0; pole < POLES; pole++) {
      const level = pole < 4 ? bits.read(6) : 16 + bits.read(5);
      glide[pole] = (LEVELS[level] - reflections[pole]) / GLIDE_STEPS;
    }
    for (let subframe = 0; subframe < SUBFRAMES; subframe++)
      this.excite(subframe * SUBFRAME_SAMPLES, isVariable);

    output.copyWithin(0, FRAME_SAMPLES);
    for (let step = 0; step < GLIDE_STEPS; step++) {
      for (let pole = 0; pole < POLES; pole++) reflections[pole] += glide[pole];
      this.filter(step * POLES, step < GLIDE_STEPS - 1 ? (step + 1) * POLES : FRAME_SAMPLES);
    }
    for (let pole = 0; pole < POLES; pole++) this.recent[pole] = output[output.length - 1 - pole];
    this.state.copyWithin(FRAME_START - ECHO_SAMPLES, this.state.length - ECHO_SAMPLES);
    return output.subarray(POLES);
  }

  private excite(start: number, isVariable: boolean): void {
    const { bits, pulses, state } = this;
    const echoStart = FRAME_START + start - SUBFRAME_SAMPLES - bits.read(8);
    const echoGain = bits.read(4) / 15;
    let gain = this.gains[bits.read(6)];

    const phase = this.halfRate ? bits.read(1) : 0;
    const fillBetween = this.halfRate && bits.read(1) === 0;
    const readPulses = isVariable ? readVariablePulses : readPlainPulses;
    readPulses(bits, pulses.fill(0), MARGIN + phase, MARGIN + SUBFRAME_SAMPLES, this.halfRate ? 2 : 1);
    if (fillBetween) {
      const [near, middle, far] = BETWEEN_TAPS;
      for (let at = MARGIN + 1 - phase; at < MARGIN + SUBFRAME_SAMPLES; at += 2) {
        pulses[at] =
          near * (pulses[at - 1] + pulses[at + 1]) +
          middle * (pulses[at - 3] + pulses[at + 3]) +
          far * (pulses[at - 5] + pulses[at + 5]);
      }
      gain /= 2;
    }
    for (let at = 0; at < SUBFRAME_SAMPLES; at++) {
      this.excitation[start + at] = gain * pulses[MARGIN + at] + echoGain * state[echoStart + at];
    }
  }

  private filter(start: number, end: number): void {
    const { weights, output, excitation } = this;
    this.findWeights();
    for (let at = start; at < end; at++) {
      let sample = excitation[at];
      for (let pole = 0; pole < POLES; pole++) sample += weights[pole] * output[POLES - 1 + at - pole];
      output[POLES + at] = sample;
    }
  }

  /**
   * The weights of past samples that give the same impulse response as the reflections' lattice.
   * The filter rings so strongly that their rounding shows in the samples, so each step is
   * rounded to 32 bits as the codec defines it. Levinson's shorter way drifts by up to 41 levels.
   */
  private findWeights(): void {
    const { reflections, lattice, response, weights } = this;
    lattice[0] = 1;
    lattice.set(reflections, 1);
    for (let time = 0; time < POLES; time++) {
      let wave = 0;
      for (let stage = POLES - 1; stage >= 0; stage--) {
        wave = fround(wave - fround(lattice[stage] * reflections[stage]));
        lattice[stage + 1] = lattice[stage] + fround(wave * reflections[stage]);
      }
      lattice[0] = wave;
      response[time] = wave;
      for (let pole = 0; pole < time; pole++)
        wave = fround(wave - fround(weights[pole] * response[time - 1 - pole]));
      weights[time] = wave;
    }
  }
}
