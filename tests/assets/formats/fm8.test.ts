import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFilm } from '../../../assets/formats/fm8.ts';
import { deltaFrame, film, keyFrame } from '../films.ts';
import { SEEDED, survivesDamage } from '../fixtures.ts';

const word = (value) => new Uint8Array(Uint32Array.of(value).buffer);
const indicesOf = (bytes) =>
  readFilm(bytes, 'a.fm8').frames.map(({ rgba }) => [...rgba].filter((_, at) => at % 4 === 0));

/** Three blocks side by side, each pixel its own number. */
const COUNTING = Array.from({ length: 48 }, (_, index) => index);
const KEY = keyFrame([4, 12, 256, 0], COUNTING);
/** A whole block of 99, then one of two patterns, then the block four pixels to the left. */
const DELTA_DATA = [
  word(-4 & 0x3ff),
  new Array(16).fill(99),
  new Array(8).fill(0),
  [70, 71, 72, 73],
  word(0x1b00_00ff),
  word(0b000_011_001),
];
const DELTA = deltaFrame([3, 1, 1, 2], ...DELTA_DATA);
const AFTER = [
  ...[99, 99, 99, 99, 70, 71, 72, 73, 4, 5, 6, 7],
  ...[99, 99, 99, 99, 70, 70, 70, 70, 16, 17, 18, 19],
  ...[99, 99, 99, 99, 70, 70, 70, 70, 28, 29, 30, 31],
  ...[99, 99, 99, 99, 73, 73, 73, 73, 40, 41, 42, 43],
];

describe('a face film', () => {
  it('gives each key frame in its palette, the height first', () => {
    const property = fc.property(fc.array(fc.nat(255), { minLength: 32, maxLength: 32 }), (indices) => {
      const { frames, framesPerSecond } = readFilm(film(keyFrame([4, 8, 256, 0], indices)), 'a.fm8');
      expect(framesPerSecond).toBe(15);
      expect(frames).toEqual([
        { width: 8, height: 4, rgba: Uint8Array.from(indices.flatMap((red) => [red, 0, 0, 255])) },
      ]);
    });
    fc.assert(property, SEEDED);
  });

  it('builds a frame of whole, patterned and moved blocks', () => {
    expect(indicesOf(film(KEY, DELTA))).toEqual([COUNTING, AFTER]);
  });

  it("reads the early tools' orders of the counts", () => {
    const earlyKey = keyFrame([12, 4, 0, 256], COUNTING);
    expect(indicesOf(film(earlyKey, deltaFrame([1, 1, 2, 3], ...DELTA_DATA)))[1]).toEqual(AFTER);
    expect(indicesOf(film(earlyKey, deltaFrame([2, 1, 3, 1], ...DELTA_DATA)))[1]).toEqual(AFTER);
  });

  it.each([
    ['a.fm8: frame 0: not a frame', film(DELTA)],
    ['a.fm8: the file is cut short', KEY],
    ['a.fm8: frame 0: 48 pixels do not make', film(keyFrame([8, 12, 256, 0], COUNTING))],
    ['a.fm8: frame 1: its counts do not fit', film(KEY, deltaFrame([3, 900, 1, 2], ...DELTA_DATA))],
    [
      'a.fm8: frame 1: block 0 is drawn from entry 7',
      film(KEY, deltaFrame([3, 1, 1, 2], ...DELTA_DATA.with(-1, word(7)))),
    ],
  ])('says "%s"', (cause, bytes) => {
    expect(() => indicesOf(bytes)).toThrow(cause);
  });

  it('reads a damaged file or says what is wrong', () => {
    survivesDamage(film(KEY, DELTA), readFilm);
    survivesDamage(Buffer.concat([DELTA, film()]), (tail, place) =>
      readFilm(Buffer.concat([KEY, tail]), place),
    );
  });
});
