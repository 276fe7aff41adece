/** `tcachehw.dat`: a directory of fixed size, then every texture's pixels, the finest level first. */
import { DataError } from '../../sim/data-error.ts';
import type { Picture } from '../media/types.ts';
import { type ByteSource, requireSize, viewOf } from './bytes.ts';
import { requirePictureSize } from './limits.ts';
import { RecordReader, type RecordWriter, writeRecords } from './record.ts';
import type { Palette } from './tga.ts';

const VERSION = 102;
const HEADER_BYTES = 12;
const ENTRY_BYTES = 240;
const DIRECTORY_ENTRIES = 1000;
const PIXELS_START = HEADER_BYTES + DIRECTORY_ENTRIES * ENTRY_BYTES;
/** Made at run time: the file holds no pixels for it. */
const TRANSIENT = 0x08;
/** Within a pixel format, where the palette index's mask is, and those of red, green, blue and alpha. */
const INDEX_MASK = 0x04;
const CHANNEL_MASKS = [0x10, 0x1c, 0x28, 0x34];
const ALPHA = 3;

export interface CachedTexture {
  name: string;
  needsPalette: boolean;
  /** Reads the finest level. */
  decode(palette: () => Palette): Picture;
}

/** Reads only the directory. */
export function readTextureCache(source: ByteSource): CachedTexture[] {
  const { place } = source;
  requireSize(place, source.size, HEADER_BYTES, 'a texture cache header');
  const header = viewOf(source.read(0, HEADER_BYTES));
  const [version, count, end] = [0, 4, 8].map((offset) => header.getUint32(offset, true));
  if (version !== VERSION)
    throw new DataError(place, `not a texture cache: its version is ${version}, not ${VERSION}`);
  if (count > DIRECTORY_ENTRIES) {
    throw new DataError(place, `it counts ${count} textures, and its directory holds ${DIRECTORY_ENTRIES}`);
  }
  requireSize(place, source.size, Math.max(PIXELS_START, end), 'its textures');

  const directory = viewOf(source.read(HEADER_BYTES, count * ENTRY_BYTES));
  const textures: CachedTexture[] = [];
  for (let index = 0; index < count; index++) {
    const entry = new RecordReader(
      directory,
      index * ENTRY_BYTES,
      ENTRY_BYTES,
      (): string => `${place}: ${name}`,
    );
    const name: string = entry.text(0x48, 32);
    if (!(entry.u32(0x70) & TRANSIENT))
      textures.push({
        name,
        needsPalette: entry.u32(INDEX_MASK) !== 0,
        decode: (palette) => decode(source, entry, name, palette),
      });
  }
  return textures;
}

/** The level count is not read: it is false in some entries, and the renderer makes its own levels. */
function decode(source: ByteSource, entry: RecordReader, name: string, palette: () => Palette): Picture {
  const [pixelBytes, width, height, offset] = [0x00, 0x40, 0x44, 0xe0].map((field) => entry.u32(field));
  if (![1, 2, 4].includes(pixelBytes)) entry.fail(`a pixel cannot be ${pixelBytes} bytes`);
  requirePictureSize(`${source.place}: ${name}`, width, height);
  const size = width * height * pixelBytes;
  if (offset < PIXELS_START || offset + size > source.size) {
    entry.fail(`its ${size} bytes of pixels at ${offset} lie outside the file's`);
  }

  const stored = source.read(offset, size);
  const masks = CHANNEL_MASKS.map((field) => entry.u32(field));
  const isPlainRgba = pixelBytes === 4 && masks.every((mask, channel) => mask === byteMask(channel));
  const rgba = isPlainRgba
    ? new Uint8Array(stored)
    : convert(widen(stored, pixelBytes), entry.u32(INDEX_MASK), masks, palette);
  adjust(rgba, entry.looseFloat(0xe4), entry.looseFloat(0xe8));
  return { width, height, rgba };
}

function byteMask(channel: number): number {
  return (0xff << (8 * channel)) >>> 0;
}

function widen(stored: Uint8Array, pixelBytes: number): ArrayLike<number> {
  if (pixelBytes === 1) return stored;
  const aligned = new Uint8Array(stored).buffer;
  return pixelBytes === 2 ? new Uint16Array(aligned) : new Uint32Array(aligned);
}

function convert(
  pixels: ArrayLike<number>,
  indexMask: number,
  masks: number[],
  palette: () => Palette,
): Uint8Array {
  const rgba = new Uint8Array(4 * pixels.length);
  const colours = indexMask ? palette() : undefined;
  masks.forEach((ownMask, channel) => {
    const lookUp = channel === ALPHA ? undefined : colours;
    const mask = lookUp ? indexMask : ownMask;
    const shift = 31 - Math.clz32(mask & -mask);
    // The original leaves the low bits at zero, which dims white; we scale to the full range.
    const scale = 255 / (mask >>> shift);
    const absent = channel === ALPHA ? 255 : 0;
    for (let pixel = 0; pixel < pixels.length; pixel++) {
      const value = (pixels[pixel] & mask) >>> shift;
      rgba[4 * pixel + channel] = lookUp
        ? lookUp[3 * (value & 0xff) + channel]
        : mask
          ? Math.round(value * scale)
          : absent;
    }
  });
  return rgba;
}

function adjust(rgba: Uint8Array, brightness: number, contrast: number): void {
  if (brightness === 0 && contrast === 0) return;
  const clamped = new Uint8ClampedArray(rgba.buffer);
  for (let at = 0; at < clamped.length; at++) {
    if (at % 4 !== ALPHA) clamped[at] = clamped[at] * (1 + contrast) + 255 * brightness;
  }
}

/** Stores each picture in true colour, with one level. */
export function writeTextureCache(textures: readonly { name: string; picture: Picture }[]): Uint8Array {
  if (textures.length > DIRECTORY_ENTRIES)
    throw new RangeError(`A cache cannot hold ${textures.length} textures`);
  let end = PIXELS_START;
  const slots = Array.from({ length: DIRECTORY_ENTRIES }, (_, index) => textures.at(index));
  const directory = writeRecords(slots, ENTRY_BYTES, (entry, { name, picture }, index) => {
    writeRgbaFormat(entry, 0x00);
    entry.ints(0x40, picture.width, picture.height);
    entry.text(0x48, 31, name);
    entry.ints(0x68, index);
    entry.ints(0x74, 1, picture.width, picture.height);
    writeRgbaFormat(entry, 0x80);
    entry.ints(0xe0, end);
    end += picture.rgba.length;
  });
  const header = writeRecords([end], HEADER_BYTES, (record) => record.ints(0, VERSION, textures.length, end));
  return Buffer.concat([header, directory, ...textures.map(({ picture }) => picture.rgba)]);
}

/** Each component is a mask, a shift, and how many of eight bits it lacks. */
function writeRgbaFormat(entry: RecordWriter, offset: number): void {
  entry.ints(offset, 4);
  entry.ints(offset + INDEX_MASK, 0, 0, 8);
  for (const [channel, field] of CHANNEL_MASKS.entries())
    entry.ints(offset + field, byteMask(channel), 8 * channel, 0);
}
