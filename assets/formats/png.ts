/** PNG, for mods' textures and for what `mayday extract` writes. */
import { inflateSync } from 'node:zlib';
import { type DecodedPng, decode, encode, hasPngSignature } from 'fast-png';
import { DataError } from '../../sim/data-error.ts';
import type { Picture } from '../media/types.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { requirePictureSize, requireWithin } from './limits.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
const DEPTH_AT = 24;
const INTERLACE_AT = 28;
const HEADER_END = 33;
const MOST_BYTES_A_PIXEL = 8;

export function writePng({ width, height, rgba }: Picture): Uint8Array {
  return encode({ width, height, data: rgba, channels: 4 });
}

/** From the header alone. */
export function pngSize(bytes: Uint8Array, place: string): { width: number; height: number } {
  requireSize(place, bytes.length, HEADER_END, 'a PNG header');
  if (!hasPngSignature(bytes)) throw new DataError(place, 'not a PNG picture');
  const view = viewOf(bytes);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  requirePictureSize(place, width, height);
  return { width, height };
}

export function readPng(bytes: Uint8Array, place: string): Picture {
  const { width, height } = pngSize(bytes, place);
  // The decoder would take these for damaged.
  if (bytes[INTERLACE_AT] !== 0 && bytes[DEPTH_AT] < 8) {
    throw new DataError(
      place,
      'an interlaced PNG of under 8 bits cannot be read: save it without interlacing',
    );
  }
  const pixels = compressedPixels(bytes, place);
  try {
    // The decoder would inflate without limit, so this first proves that the pixels fit the size.
    inflateSync(pixels, { maxOutputLength: (width + 1) * height * MOST_BYTES_A_PIXEL });
    return { width, height, rgba: toRgba(decode(bytes, { checkCrc: true })) };
  } catch (error) {
    throw new DataError(place, `the PNG picture is damaged: ${(error as Error).message}`);
  }
}

function compressedPixels(bytes: Uint8Array, place: string): Uint8Array {
  const view = viewOf(bytes);
  const pieces: Uint8Array[] = [];
  for (let at = SIGNATURE_BYTES, count = 1; at + CHUNK_FRAME_BYTES <= bytes.length; count++) {
    requireWithin(place, 'chunks in a file', count);
    const size = view.getUint32(at);
    if (readText(view, at + 4, 4) === 'IDAT') pieces.push(bytes.subarray(at + 8, at + 8 + size));
    at += CHUNK_FRAME_BYTES + size;
  }
  return Buffer.concat(pieces);
}

function toRgba({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Uint8Array {
  if (depth === 8 && channels === 4) return new Uint8Array(data);
  const top = 2 ** depth - 1;
  // Below eight bits, a row's samples are packed from the top of each byte.
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sample = (y: number, index: number): number =>
    depth < 8
      ? (data[y * rowLength + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & top
      : data[y * rowLength + index];

  const colours = channels < 3 ? 1 : 3;
  const rgba = new Uint8Array(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const indexed = channels === 1 ? palette?.[sample(y, x)] : undefined;
      let keyedOut = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const value = sample(y, x * channels + (channel % colours));
        keyedOut &&= value === transparency?.[channel % colours];
        rgba[to + channel] = indexed?.[channel] ?? Math.round((255 * value) / top);
      }
      if (channels > colours) rgba[to + 3] = Math.round((255 * sample(y, x * channels + colours)) / top);
      else rgba[to + 3] = indexed?.[3] ?? (keyedOut ? 0 : 255);
    }
  }
  return rgba;
}
