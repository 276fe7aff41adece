// All Present's music. Its theme is a name called and then answered, in three time and in D minor.

import { bell, drone, drum, harp, horn, pluck, strings, tick } from './instruments.ts';
import { type Composition, repeated } from './sequencer.ts';

/** Four calls of two bars, each with its answer. A step is a beat. */
const PHRASES = [
  { call: 'D4 - A4 C5 - A4', answer: 'Bb4 A4 F4 G4 - -' },
  { call: 'D4 - A4 C5 - D5', answer: 'F5 E5 D5 A4 - -' },
  { call: 'D5 - F5 C5 - A4', answer: 'Bb4 A4 G4 F4 - D4' },
  { call: 'F4 - Bb4 A4 - F4', answer: 'G4 F4 E4 D4 - -' },
];
const TWO_BARS_REST = repeated(6, '.');
const THEME = PHRASES.map(({ call, answer }) => `${call} ${answer}`).join(' ');
const THEME_BEATS = 48;
const callsOf = (phrases: typeof PHRASES): string =>
  phrases.map(({ call }) => `${call} ${TWO_BARS_REST}`).join(' ');
const ANSWERS = PHRASES.map(({ answer }) => `${TWO_BARS_REST} ${answer}`).join(' ');

/** Each is a bass note, and three above it. */
const CHORDS = {
  Dm: ['D2', 'D3', 'A3', 'F4'],
  F: ['F2', 'F3', 'A3', 'C4'],
  Bb: ['Bb1', 'F3', 'Bb3', 'D4'],
  C: ['C2', 'G3', 'C4', 'E4'],
  Am: ['A1', 'E3', 'A3', 'C4'],
  Gm: ['G1', 'G3', 'Bb3', 'D4'],
};
const BARS = 'Dm F Bb C  Dm F Bb Am  Bb F Gm Dm  Bb F C Dm'.split(/ +/) as (keyof typeof CHORDS)[];

const eachBar = (steps: (chord: string[]) => string): string =>
  BARS.map((bar) => steps(CHORDS[bar])).join(' ');
const shifted = (steps: string, octaves: number): string =>
  steps.replace(/\d/g, (octave) => `${Number(octave) + octaves}`);

const HARMONY = eachBar(([, ...above]) => above.join('+'));
const BASS = eachBar(([bass]) => bass);

export const CAMPAIGN_PIECES: Record<string, Composition> = {
  // The horn calls, and a bell answers with it.
  'all-present-calm': {
    beatsPerMinute: 70,
    beats: THEME_BEATS,
    loops: true,
    parts: [
      { instrument: strings, level: 0.08, stepBeats: 3, steps: HARMONY },
      { instrument: drone, level: 0.22, stepBeats: 3, steps: BASS },
      {
        instrument: harp,
        level: 0.15,
        stepBeats: 0.5,
        steps: eachBar(([, low, middle, high]) => `${low} ${middle} ${high} ${middle} ${high} ${middle}`),
      },
      { instrument: horn, level: 0.23, stepBeats: 1, steps: THEME },
      { instrument: bell, level: 0.13, stepBeats: 1, steps: shifted(ANSWERS, 1) },
    ],
  },
  // Twice through: the calls alone and low, and then the whole theme in octaves.
  'all-present-combat': {
    beatsPerMinute: 168,
    beats: 2 * THEME_BEATS,
    loops: true,
    parts: [
      {
        instrument: pluck,
        level: 0.5,
        stepBeats: 0.5,
        steps: eachBar(([bass]) => `${bass} ${bass} ${shifted(bass, 1)} ${bass} ${shifted(bass, 1)} ${bass}`),
      },
      { instrument: drum, level: 0.5, stepBeats: 0.5, steps: 'A1 . . D2 . . A1 . D2 . F2 D2' },
      { instrument: tick, level: 0.07, stepBeats: 0.5, steps: 'A7 . D8 A7 D8 D8' },
      { instrument: strings, level: 0.13, stepBeats: 3, steps: HARMONY },
      { instrument: horn, level: 0.24, stepBeats: 1, steps: shifted(`${callsOf(PHRASES)} ${THEME}`, -1) },
      { instrument: horn, level: 0.24, stepBeats: 1, steps: `${repeated(THEME_BEATS, '.')} ${THEME}` },
      { instrument: bell, level: 0.16, stepBeats: 1, steps: `${ANSWERS} ${repeated(THEME_BEATS, '.')}` },
    ],
  },
  // The calls over a heartbeat, and nobody answers.
  'all-present-pod': {
    beatsPerMinute: 64,
    beats: 36,
    loops: true,
    parts: [
      { instrument: strings, level: 0.09, stepBeats: 12, steps: 'D3+A3 F3+A3 F3+D4' },
      { instrument: drone, level: 0.16, stepBeats: 12, steps: 'D2 D2 Bb1' },
      { instrument: drum, level: 0.14, stepBeats: 0.25, steps: 'A1 D2 . . . .' },
      { instrument: bell, level: 0.34, stepBeats: 1, steps: callsOf(PHRASES.slice(0, 3)) },
    ],
  },
};
