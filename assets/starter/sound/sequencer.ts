import type { MusicalInstrument } from './instruments.ts';
import { Signal, sampleCount } from './signal.ts';

export interface ScorePart {
  instrument: MusicalInstrument;
  level: number;
  /** How many beats each step lasts. */
  stepBeats: number;
  /** Steps parted by spaces: `D3` is a note, `D3+A3` a chord, `-` holds on and `.` rests. They repeat to the end. */
  steps: string;
}

export interface Composition {
  beatsPerMinute: number;
  beats: number;
  loops: boolean;
  parts: ScorePart[];
}

export function repeated(count: number, steps: string): string {
  return `${steps} `.repeat(count);
}

const HALL_SECONDS = 3;
const HALL_WET = 0.3;
/** Each ear hears a hall of a slightly different size, which is what makes it sound wide. */
const HALL_SIZES = [1.7, 1.83];
const RING_ON_SECONDS = 4;
/** Notes fall to the left and right by turns. */
const PAN = 0.25;
const PEAK = 0.7;

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

function hertzOf(note: string): number {
  const accidental = note[1] === '#' ? 1 : note[1] === 'b' ? -1 : 0;
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (SEMITONES_FROM_A[note[0]] + accidental) / 12);
}

function playPart(part: ScorePart, piece: Composition, ears: Float32Array[]): void {
  const steps = part.steps.trim().split(/\s+/);
  const stepSeconds = (part.stepBeats * 60) / piece.beatsPerMinute;
  const sounded = new Map<string, Float32Array>();
  let side = 1;
  for (let step = 0; step * part.stepBeats < piece.beats; step++) {
    const at = step % steps.length;
    if (steps[at] === '.' || steps[at] === '-') continue;
    let held = 1;
    while (steps[at + held] === '-') held++;
    for (const note of steps[at].split('+')) {
      const key = `${note} ${held}`;
      const samples = sounded.get(key) ?? part.instrument(hertzOf(note), held * stepSeconds).samples;
      sounded.set(key, samples);
      for (const [ear, out] of ears.entries()) {
        mixIn(out, samples, sampleCount(step * stepSeconds), part.level * (1 + PAN * (ear ? side : -side)));
      }
      side = -side;
    }
  }
}

function mixIn(out: Float32Array, samples: Float32Array, start: number, level: number): void {
  for (let i = 0; i < samples.length; i++) out[start + i] += samples[i] * level;
}

/** Left and right. What rings on past the end of a loop is heard over its beginning. */
export function perform(piece: Composition): Signal[] {
  const length = sampleCount((piece.beats * 60) / piece.beatsPerMinute);
  const ears = HALL_SIZES.map(() => new Float32Array(length + sampleCount(RING_ON_SECONDS)));
  for (const part of piece.parts) playPart(part, piece, ears);
  const heard = ears.map((dry, ear) => {
    const wet = new Signal(dry).reverb(HALL_SECONDS, HALL_WET, HALL_SIZES[ear]);
    if (!piece.loops) return wet;
    mixIn(wet.samples, wet.samples.subarray(length), 0, 1);
    return new Signal(wet.samples.subarray(0, length));
  });
  const loudest = Math.max(...heard.map((signal) => signal.peak()));
  return heard.map((signal) => signal.gain(PEAK / loudest));
}
