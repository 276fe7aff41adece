/** The original's bitmap fonts. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { requireWithin } from './limits.ts';
import { SIX_BIT_PALETTE_BYTES, sixBitPalette } from './spr.ts';
import type { Palette } from './tga.ts';

const HEADER_BYTES = 0x10;
/** Some tables are longer, but the original draws no code from here on. */
const CODES = 255;

export interface Glyph {
  width: number;
  /** Rows from the top. 0 is clear, and the rest are levels of ink up to 16, or indices of the font's palette. */
  pixels: Uint8Array;
}

export interface Font {
  height: number;
  /** By code, in the install's code page. */
  glyphs: Map<number, Glyph>;
  palette?: Palette;
}

export function readFont(bytes: Uint8Array, place: string): Font {
  const view = viewOf(bytes);
  requireSize(place, bytes.length, HEADER_BYTES, 'its header');
  if (!/^[12]\.$/.test(readText(view, 0, 4))) throw new DataError(place, 'not a font');
  const entries = view.getUint32(4, true);
  const height = view.getUint32(8, true);
  let end = HEADER_BYTES + 4 * entries;
  requireSize(place, bytes.length, end, 'its table');
  requireWithin(place, 'pixels along a glyph', height);
  const glyphs = new Map<number, Glyph>();
  for (let code = 0; code < Math.min(entries, CODES); code++) {
    const at = view.getUint32(HEADER_BYTES + 4 * code, true);
    if (at === 0) continue;
    requireSize(place, bytes.length, at + 4, `character ${code}`);
    const width = view.getUint32(at, true);
    requireWithin(place, 'pixels along a glyph', width);
    const glyphEnd = at + 4 + width * height;
    requireSize(place, bytes.length, glyphEnd, `character ${code}`);
    if (width * height > 0) glyphs.set(code, { width, pixels: bytes.subarray(at + 4, glyphEnd) });
    end = Math.max(end, glyphEnd);
  }
  const hasPalette = bytes.length - end >= SIX_BIT_PALETTE_BYTES;
  return {
    height,
    glyphs,
    palette: hasPalette ? sixBitPalette(bytes.subarray(-SIX_BIT_PALETTE_BYTES)) : undefined,
  };
}
