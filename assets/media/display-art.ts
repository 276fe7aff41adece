/** Takes from an install what our display can use of the original's. */
import { type Font, readFont } from '../formats/fnt.ts';
import { readSprites, type SpriteSet, type SpriteShape, TRANSPARENT } from '../formats/spr.ts';
import type { Palette } from '../formats/tga.ts';
import type { Library } from '../library/library.ts';
import type { DisplayArt, Picture, SpriteName } from './types.ts';

const DISPLAY_FILES = { sprites: 'hudhard.spr', font: 'blufont.fnt' };
/** Every shape of the display is drawn in this one, though the set has another. */
const PALETTE_BLOCK = 0x77;
const FULL_INK = 16;

const BLOCKS: Record<SpriteName, number[]> = {
  reticle: [0xd7],
  lead: [0x12f],
  'nav-point': [0x15f],
  brackets: [0x122, 0x123, 0x124, 0x125],
  'hostile-brackets': [0x126, 0x127, 0x128, 0x129],
  'radar-rings': [0x161, 0x166, 0x16b],
  scanner: [0xd1, 0xd2, 0xd3, 0xd4, 0xd5],
  jump: [0xce],
  eject: [0xc2],
  'enemy-lock': [0xc3],
  missile: [0xc4],
  'smart-targeting': [0xc5],
  ecm: [0xc6],
  countermeasures: [0xcf],
};

const windowsText = new TextDecoder('windows-1252');

export function hasDisplayArt(library: Library): boolean {
  return Object.values(DISPLAY_FILES).some((file) =>
    library.holder((layer) => layer.shelf('resources').has(file)),
  );
}

export function displayArtOf(library: Library): DisplayArt {
  const sprites = library.find((layer) => layer.read('resources', DISPLAY_FILES.sprites, readSprites))?.item;
  const font = library.find((layer) => layer.read('resources', DISPLAY_FILES.font, readFont))?.item;
  return { sprites: sprites ? spritesOf(sprites) : {}, glyphs: font ? glyphsOf(font) : {} };
}

/** A sprite that lacks any of its shapes is left to our own drawing. */
function spritesOf(set: SpriteSet): DisplayArt['sprites'] {
  const palette = set.palette(PALETTE_BLOCK);
  if (!palette) return {};
  return Object.fromEntries(
    Object.entries(BLOCKS).flatMap(([name, blocks]) => {
      const shapes = blocks.flatMap((block) => set.shape(block) ?? []);
      if (shapes.length < blocks.length) return [];
      if (name.endsWith('brackets')) shapes.sort((one, other) => cornerOf(one) - cornerOf(other));
      return [[name, shapes.map((shape) => paint(shape, palette))]];
    }),
  );
}

/** The notes give no order for the brackets, but each leans toward its corner: 0 and 1 above, 2 and 3 below. */
function cornerOf({ width, height, pixels }: SpriteShape): number {
  let [across, down] = [0, 0];
  for (const [at, index] of pixels.entries()) {
    if (index === TRANSPARENT) continue;
    across += (at % width) - (width - 1) / 2;
    down += Math.floor(at / width) - (height - 1) / 2;
  }
  return Number(across > 0) + 2 * Number(down > 0);
}

function colourIn(palette: Palette, index: number): Uint8Array {
  return palette.subarray(3 * index, 3 * index + 3);
}

function paint({ width, height, pixels }: SpriteShape, palette: Palette): Picture {
  const rgba = new Uint8Array(4 * pixels.length);
  for (const [at, index] of pixels.entries())
    if (index !== TRANSPARENT) rgba.set([...colourIn(palette, index), 255], 4 * at);
  return { width, height, rgba };
}

/** White, with the ink as alpha, since our display colours its text by what it means. */
function glyphsOf({ height, glyphs, palette }: Font): DisplayArt['glyphs'] {
  const inkOf = (index: number): number =>
    index === 0 ? 0 : palette ? Math.max(...colourIn(palette, index)) : Math.min(index, FULL_INK);
  const used = new Set([...glyphs.values()].flatMap(({ pixels }) => [...new Set(pixels)]));
  const most = Math.max(1, ...[...used].map(inkOf));
  return Object.fromEntries(
    [...glyphs].map(([code, { width, pixels }]) => {
      const rgba = new Uint8Array(4 * pixels.length).fill(255);
      for (const [at, index] of pixels.entries()) rgba[4 * at + 3] = (255 * inkOf(index)) / most;
      return [windowsText.decode(Uint8Array.of(code)), { width, height, rgba }];
    }),
  );
}
