import type { Mood } from '../../tables/sound-types.ts';
import { bell, drone, drum, horn, pluck, strings, tick } from './instruments.ts';
import { type Composition, repeated } from './sequencer.ts';

const gallop = (low: string, high: string): string =>
  repeated(2, `${low} . ${low} ${low} ${high} . ${low} . ${low} . ${low} ${high} ${low} . ${low} ${low}`);

/** All in D, and all on one call of three notes, A, D and E, so that any piece can follow any other. */
export const PIECES: Record<Mood, Composition> = {
  menu: {
    beatsPerMinute: 72,
    beats: 64,
    loops: true,
    parts: [
      {
        instrument: strings,
        level: 0.16,
        stepBeats: 8,
        steps: 'D3+A3+F4 D3+Bb3+F4 C3+A3+F4 C3+G3+E4 D3+A3+F4 D3+Bb3+G4 D3+Bb3+F4 E3+A3+E4',
      },
      { instrument: drone, level: 0.3, stepBeats: 8, steps: 'D2 Bb1 F2 C2 D2 G1 Bb1 A1' },
      {
        instrument: bell,
        level: 0.36,
        stepBeats: 1,
        steps: `A4 . D5 E5 . . . .   F5 . E5 D5 . . . .   A4 . C5 F5 . . . G5   E5 . . . . . . .
                A4 . D5 E5 . . F5 .  G5 . F5 D5 . . . .   F5 . D5 Bb4 . . D5 .  E5 . . . A4 . . .`,
      },
      { instrument: horn, level: 0.1, stepBeats: 4, steps: '. . . . . . . . F3 A3 Bb3 - F3 D3 E3 -' },
    ],
  },
  patrol: {
    beatsPerMinute: 80,
    beats: 64,
    loops: true,
    parts: [
      { instrument: strings, level: 0.15, stepBeats: 16, steps: 'D3+A3+E4 D3+Bb3+F4 D3+A3+F4 C3+G3+E4' },
      { instrument: drone, level: 0.3, stepBeats: 16, steps: 'D2 Bb1 D2 C2' },
      { instrument: pluck, level: 0.2, stepBeats: 0.5, steps: 'D3 . . D3 . . A3 . D3 . . D3 . . G3 .' },
      {
        instrument: bell,
        level: 0.2,
        stepBeats: 2,
        steps: '. . A4 D5 E5 . . . . . . . F5 . D5 . . . A4 D5 E5 . A5 . . . G5 . E5 . . .',
      },
    ],
  },
  battle: {
    beatsPerMinute: 120,
    beats: 64,
    loops: true,
    parts: [
      {
        instrument: pluck,
        level: 0.45,
        stepBeats: 0.25,
        steps: [
          gallop('D2', 'D3'),
          gallop('D2', 'A2'),
          gallop('Bb1', 'Bb2'),
          gallop('C2', 'C3'),
          gallop('D2', 'D3'),
          gallop('G1', 'G2'),
          gallop('Bb1', 'Bb2'),
          gallop('A1', 'A2'),
        ].join(''),
      },
      { instrument: drum, level: 0.5, stepBeats: 0.5, steps: 'A1 . . A1 . . D2 . A1 . . A1 . D2 F2 D2' },
      { instrument: tick, level: 0.07, stepBeats: 0.25, steps: 'A7 . D8 . A7 . D8 D8' },
      {
        instrument: strings,
        level: 0.11,
        stepBeats: 8,
        steps: 'D3+A3+F4 D3+A3+E4 D3+Bb3+F4 E3+C4+G4 F3+D4+A4 G3+D4+Bb4 F3+D4+Bb4 E3+C#4+A4',
      },
      {
        instrument: horn,
        level: 0.2,
        stepBeats: 1,
        steps: `${repeated(16, '.')} F3 - - Bb3 D4 - - - E4 - - C4 G3 - - -
                A3 - D4 E4 F4 - - - G4 - F4 E4 D4 - - - F4 - - D4 Bb3 - D4 - E4 - - - C#4 - - .`,
      },
    ],
  },
  victory: {
    beatsPerMinute: 84,
    beats: 12,
    loops: false,
    parts: [
      { instrument: strings, level: 0.16, stepBeats: 2, steps: 'D3+Bb3+F4 - E3+C4+G4 D3+A3+F#4 - -' },
      { instrument: drone, level: 0.3, stepBeats: 2, steps: 'Bb1 - C2 D2 - -' },
      { instrument: horn, level: 0.24, stepBeats: 1, steps: '. A3 D4 - E4 - F#4 - - - - .' },
      { instrument: bell, level: 0.2, stepBeats: 1, steps: '. . . . . . D5 A5 F#5 D6 . .' },
    ],
  },
  defeat: {
    beatsPerMinute: 66,
    beats: 10,
    loops: false,
    parts: [
      { instrument: strings, level: 0.16, stepBeats: 2, steps: 'D3+G3+Bb3 - D3+F3+A3 - -' },
      { instrument: drone, level: 0.3, stepBeats: 2, steps: 'G1 - D2 - -' },
      { instrument: bell, level: 0.3, stepBeats: 1, steps: '. E5 D5 . A4 . . D4 . .' },
    ],
  },
};
