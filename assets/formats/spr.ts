/** The original's sets of 2D shapes. Nothing says what a block is, so its form tells. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { LIMITS, requireWithin } from './limits.ts';
import type { Palette } from './tga.ts';

const HEADER_BYTES = 8;
const ENTRY_BYTES = 8;
const SHAPE_HEADER_BYTES = 0x18;
export const SIX_BIT_PALETTE_BYTES = 768;
const BRIGHTEST_LEVEL = 0x3f;
const [END_OF_ROW, SKIP] = [0, 1];
export const TRANSPARENT = -1;

export interface SpriteShape {
  width: number;
  height: number;
  /** Rows from the top: an index of a palette, or `TRANSPARENT`. */
  pixels: Int16Array;
}

/** A block is decoded when it is asked for. One of another kind, or past the last, is undefined. */
export interface SpriteSet {
  shape(block: number): SpriteShape | undefined;
  palette(block: number): Palette | undefined;
}

export function readSprites(bytes: Uint8Array, place: string): SpriteSet {
  const view = viewOf(bytes);
  requireSize(place, bytes.length, HEADER_BYTES, 'its header');
  if (readText(view, 0, 4) !== '1.40') throw new DataError(place, 'not a set of sprites');
  const count = view.getUint32(4, true);
  requireWithin(place, 'chunks in a file', count);
  requireSize(place, bytes.length, HEADER_BYTES + count * ENTRY_BYTES, 'its directory');
  const starts = Array.from({ length: count }, (_, block) =>
    view.getUint32(HEADER_BYTES + block * ENTRY_BYTES, true),
  );
  for (const [block, start] of starts.entries()) requireSize(place, bytes.length, start, `block ${block}`);
  const bytesOf = (block: number): Uint8Array =>
    bytes.subarray(starts[block] ?? bytes.length, starts[block + 1]);
  return {
    shape: (block) => (sixBitPalette(bytesOf(block)) ? undefined : readShape(bytesOf(block))),
    palette: (block) => sixBitPalette(bytesOf(block)),
  };
}

/** Undefined unless the bytes are 256 colours of six bits a channel. */
export function sixBitPalette(bytes: Uint8Array): Palette | undefined {
  if (bytes.length !== SIX_BIT_PALETTE_BYTES || bytes.some((level) => level > BRIGHTEST_LEVEL))
    return undefined;
  return Uint8Array.from(bytes, (level) => (level << 2) | (level >> 4));
}

function readShape(bytes: Uint8Array): SpriteShape | undefined {
  if (bytes.length < SHAPE_HEADER_BYTES) return undefined;
  const [left, top, right, bottom] = [0x08, 0x0c, 0x10, 0x14].map((at) => viewOf(bytes).getInt32(at, true));
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (Math.min(width, height) < 1 || width * height > LIMITS['pixels in a sprite']) return undefined;
  const pixels = new Int16Array(width * height).fill(TRANSPARENT);
  let at = SHAPE_HEADER_BYTES;
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    for (let x = 0, control = bytes[at++]; control !== END_OF_ROW; control = bytes[at++]) {
      if (at >= bytes.length) return undefined;
      const count = control === SKIP ? bytes[at] : control >> 1;
      const isCopied = control !== SKIP && control % 2 === 1;
      if (isCopied && x < width) row.set(bytes.subarray(at, at + Math.min(count, width - x)), x);
      else if (control % 2 === 0) row.fill(bytes[at], x, x + count);
      at += isCopied ? count : 1;
      x += count;
    }
  }
  return { width, height, pixels };
}
