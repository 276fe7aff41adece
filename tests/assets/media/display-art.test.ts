import { expect, it } from 'vitest';
import { readFont } from '../../../assets/formats/fnt.ts';
import { readSprites } from '../../../assets/formats/spr.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { displayArtOf } from '../../../assets/media/display-art.ts';
import { DataError } from '../../../sim/data-error.ts';
import { STARTER_DIR } from '../../support/shared.ts';
import { writeStrings } from '../campaign-files.ts';
import { drawnShape, fontFile, PALETTE, shapeBlock, spriteSet } from '../display-files.ts';
import { folderOf } from '../fixtures.ts';

const RUNS = shapeBlock(5, 2, [4, 9, 1, 1, 5, 0, 7], [2, 3]);
const FONT = fontFile(2, { 65: [0, 252, 128, 0], 233: [252, 252] }, PALETTE);

function libraryWith(files) {
  const folder = folderOf(files);
  const warnings = [];
  return {
    warnings,
    library: openLibrary({ starterDir: STARTER_DIR, modDirs: [folder], warn: (text) => warnings.push(text) }),
  };
}

it("reads a shape's runs, copies and gaps, and tells it from the other kinds of block", () => {
  const set = readSprites(spriteSet({ 1: PALETTE, 2: RUNS, 3: RUNS.subarray(0, -2) }), 'a.spr');
  expect([...set.shape(2).pixels]).toEqual([9, 9, -1, 0, 7, 3, -1, -1, -1, -1]);
  expect([0, 1, 3, 4].map(set.shape)).toEqual([undefined, undefined, undefined, undefined]);
  expect([set.palette(0), [...set.palette(1).subarray(-3)]]).toEqual([undefined, [255, 125, 0]]);
});

it('refuses by name, or reads, a file that is cut short anywhere', () => {
  const readers = [
    [spriteSet({ 0: RUNS }), (bytes) => readSprites(bytes, 'cut').shape(0)],
    [FONT, (bytes) => readFont(bytes, 'cut').palette],
  ];
  for (const [whole, read] of readers) {
    for (let length = 0; length < whole.length; length++) {
      let result = null;
      try {
        result = read(whole.subarray(0, length));
      } catch (error) {
        result = error instanceof DataError && error.message.startsWith('cut') ? undefined : error;
      }
      expect(result).toBeUndefined();
    }
  }
});

it("gives the display its sprites in colour, its brackets by corner, and its font's ink", () => {
  const bracket = (right, low, ink) =>
    drawnShape(3, 3, (x, y) => (x === 2 * right || y === 2 * low ? ink : 0));
  const { library } = libraryWith({
    'HUDHARD.SPR': spriteSet({
      119: PALETTE,
      215: shapeBlock(2, 1, [2, 252]),
      290: bracket(1, 1, 16),
      291: bracket(0, 0, 4),
      292: bracket(0, 1, 12),
      293: bracket(1, 0, 8),
    }),
    'blufont.fnt': FONT,
  });
  const { sprites, glyphs } = displayArtOf(library);
  expect(Object.keys(sprites)).toEqual(['reticle', 'brackets']);
  expect([...sprites.reticle[0].rgba]).toEqual([255, 125, 0, 255, 0, 0, 0, 0]);
  expect(sprites.brackets.map(({ rgba }) => Math.max(...rgba.filter((_, at) => at % 4 === 0)))).toEqual([
    4, 8, 12, 16,
  ]);
  expect(Object.keys(glyphs)).toEqual(['A', 'é']);
  expect([...glyphs.A.rgba.filter((_, at) => at % 4 === 3)]).toEqual([0, 255, 130, 0]);
});

it('goes on without damaged sprites or strings, with one warning each', () => {
  const { library, warnings } = libraryWith({
    'hudhard.spr': 'not sprites',
    'language.dll': writeStrings({ 1: 'One' }).subarray(0, 99),
  });
  expect([displayArtOf(library), displayArtOf(library).sprites, library.strings.size]).toEqual([
    { sprites: {}, glyphs: {} },
    {},
    0,
  ]);
  expect(warnings).toEqual([expect.stringContaining('hudhard.spr'), expect.stringContaining('language.dll')]);
});
