/** Truevision TGA: the sky's pictures, and the colour map that the texture cache indexes. */
import { DataError } from '../../sim/data-error.ts';
import type { Picture } from '../media/types.ts';
import { requireSize, viewOf } from './bytes.ts';
import { requirePictureSize } from './limits.ts';

/** 256 colours, three bytes each: red, green, blue. */
export type Palette = Uint8Array;

export interface IndexedPicture {
  width: number;
  height: number;
  palette: Palette;
  /** A byte a pixel, from the top row down. */
  indices: Uint8Array;
}

const HEADER_BYTES = 18;
const PALETTE_COLOURS = 256;
const ImageType = { indexed: 1, trueColour: 2, grey: 3 } as const;
const RUN_LENGTH_CODED = 0x08;
const LONGEST_RUN = 128;
const Descriptor = { alphaBits: 0x0f, rightToLeft: 0x10, topFirst: 0x20 } as const;

export function readPalette(bytes: Uint8Array, place: string): Palette {
  const { palette } = readColourMap(bytes, place);
  if (!palette) throw new DataError(place, 'the picture has no colour map');
  return palette;
}

function readColourMap(bytes: Uint8Array, place: string): { palette?: Palette; end: number } {
  requireSize(place, bytes.length, HEADER_BYTES, 'a TGA header');
  if (bytes[1] > 1) throw new DataError(place, 'not a TGA picture');
  const start = HEADER_BYTES + bytes[0];
  if (bytes[1] === 0) return { end: start };

  const view = viewOf(bytes);
  const first = view.getUint16(3, true);
  const count = view.getUint16(5, true);
  const entryBytes = Math.ceil(bytes[7] / 8);
  if (entryBytes < 2 || entryBytes > 4) throw new DataError(place, `a colour cannot be ${bytes[7]} bits`);
  const end = start + count * entryBytes;
  requireSize(place, bytes.length, end, 'its colour map');
  const palette = new Uint8Array(3 * PALETTE_COLOURS);
  for (let index = first; index < Math.min(first + count, PALETTE_COLOURS); index++) {
    copyColour(bytes, start + (index - first) * entryBytes, entryBytes, palette, 3 * index);
  }
  return { palette, end };
}

/** Colours are stored blue first, and in two bytes they have five bits a channel. */
function copyColour(bytes: Uint8Array, from: number, size: number, output: Uint8Array, to: number): void {
  for (let channel = 0; channel < 3; channel++) {
    if (size === 2) {
      const level = ((bytes[from] | (bytes[from + 1] << 8)) >> (10 - 5 * channel)) & 31;
      output[to + channel] = Math.round((level * 255) / 31);
    } else output[to + channel] = bytes[size === 1 ? from : from + 2 - channel];
  }
}

export function readTga(bytes: Uint8Array, place: string): Picture {
  const { palette, end } = readColourMap(bytes, place);
  const view = viewOf(bytes);
  const type = bytes[2] & ~RUN_LENGTH_CODED;
  const width = view.getUint16(12, true);
  const height = view.getUint16(14, true);
  const pixelBytes = Math.ceil(bytes[16] / 8);
  const descriptor = bytes[17];
  const colours = type === ImageType.indexed ? palette : undefined;
  const readable =
    type === ImageType.trueColour
      ? pixelBytes >= 2 && pixelBytes <= 4
      : (colours || type === ImageType.grey) && pixelBytes === 1;
  if (!readable)
    throw new DataError(place, `a TGA picture of type ${bytes[2]} at ${bytes[16]} bits cannot be read`);
  requirePictureSize(place, width, height);

  const size = width * height * pixelBytes;
  const pixels =
    bytes[2] & RUN_LENGTH_CODED ? expandRuns(bytes, end, size, pixelBytes, place) : bytes.subarray(end);
  if (pixels.length < size) requireSize(place, bytes.length, end + size, 'its pixels');
  const hasAlpha = pixelBytes === 4 && (descriptor & Descriptor.alphaBits) !== 0;
  const rgba = new Uint8Array(4 * width * height);
  const wholePixels = new Uint32Array(rgba.buffer);
  const opaqueColours = colours && asOpaquePixels(colours);
  for (let row = 0, from = 0; row < height; row++) {
    const y = descriptor & Descriptor.topFirst ? row : height - 1 - row;
    for (let column = 0; column < width; column++, from += pixelBytes) {
      const to = y * width + (descriptor & Descriptor.rightToLeft ? width - 1 - column : column);
      if (opaqueColours) wholePixels[to] = opaqueColours[pixels[from]];
      else {
        copyColour(pixels, from, pixelBytes, rgba, 4 * to);
        rgba[4 * to + 3] = hasAlpha ? pixels[from + 3] : 255;
      }
    }
  }
  return { width, height, rgba };
}

function asOpaquePixels(palette: Palette): Uint32Array {
  const rgba = new Uint8Array(4 * PALETTE_COLOURS).fill(255);
  for (let index = 0; index < PALETTE_COLOURS; index++)
    rgba.set(palette.subarray(3 * index, 3 * index + 3), 4 * index);
  return new Uint32Array(rgba.buffer);
}

export function writeIndexedTga({ width, height, palette, indices }: IndexedPicture): Uint8Array {
  const header = Buffer.alloc(HEADER_BYTES);
  header.set([1, ImageType.indexed], 1);
  header.writeUint16LE(PALETTE_COLOURS, 5);
  header.writeUint8(24, 7);
  header.writeUint16LE(width, 12);
  header.writeUint16LE(height, 14);
  header.set([8, Descriptor.topFirst], 16);
  const blueFirst = palette.map((_, at) => palette[at + 2 - 2 * (at % 3)]);
  return Buffer.concat([header, blueFirst, indices]);
}

function expandRuns(
  bytes: Uint8Array,
  start: number,
  size: number,
  pixelBytes: number,
  place: string,
): Uint8Array {
  requireSize(place, bytes.length, start + Math.ceil(size / LONGEST_RUN), 'its pixels');
  const pixels = new Uint8Array(size);
  for (let from = start, to = 0; to < size; ) {
    const repeats = bytes[from] >= LONGEST_RUN;
    const length = ((bytes[from++] % LONGEST_RUN) + 1) * pixelBytes;
    const stored = repeats ? pixelBytes : length;
    if (!(from + stored <= bytes.length))
      throw new DataError(place, 'the file is cut short among its pixels');
    for (let at = 0; at < length && to < size; at++) pixels[to++] = bytes[from + (at % stored)];
    from += stored;
  }
  return pixels;
}
