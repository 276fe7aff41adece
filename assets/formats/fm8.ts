/** `.fm8` films of a speaker's face: scrambled chunks, a key frame and then frames made of 4 by 4 blocks. */
import { DataError } from '../../sim/data-error.ts';
import type { Film, Picture } from '../media/types.ts';
import { BitReader, readText, requireSize, unscramble, viewOf } from './bytes.ts';
import { requirePictureSize, requireWithin } from './limits.ts';
import { expandRefPack } from './refpack.ts';

const FRAMES_PER_SECOND = 15;
const KEY = [0xa3, 0x27, 0xb7, 0xdd];
const Tag = { key: 'fYEK', delta: 'fLED', end: 'fDNE' } as const;
const CHUNK_HEADER_BYTES = 8;
/** Four counts and an unused word. */
const FRAME_HEADER_BYTES = 12;
const PALETTE_COLOURS = 256;
const BLOCK_SIDE = 4;
const BLOCK_PIXELS = BLOCK_SIDE * BLOCK_SIDE;
const PATTERN_BYTES = 8;
const OFFSET_BITS = 10;
const MOST_MAP_BITS = 16;
/** Where a delta frame has its map's bits and its counts of whole blocks, vectors and patterns. Ten early films use the later two. */
const COUNT_ORDERS = [
  [0, 1, 2, 3],
  [3, 1, 0, 2],
  [2, 1, 3, 0],
];

interface Frame {
  width: number;
  height: number;
  palette: Uint8Array;
  indices: Uint8Array;
}

export function readFilm(bytes: Uint8Array, place: string): Film {
  const view = viewOf(bytes);
  const frames: Frame[] = [];
  let pixels = 0;
  for (let at = 0; ; ) {
    requireSize(place, bytes.length, at + CHUNK_HEADER_BYTES, 'its next chunk');
    const tag = readText(view, at, 4);
    const previous = frames.at(-1);
    if (tag === Tag.end && previous)
      return { framesPerSecond: FRAMES_PER_SECOND, frames: frames.map(toPicture) };
    const framePlace = `${place}: frame ${frames.length}`;
    if (tag !== Tag.key && !(tag === Tag.delta && previous))
      throw new DataError(framePlace, 'not a frame of a face film');

    const end = at + view.getUint32(at + 4, true);
    requireSize(place, bytes.length, end, `frame ${frames.length}`);
    const body = unscramble(bytes.subarray(at + CHUNK_HEADER_BYTES, end), KEY);
    if (body.length < FRAME_HEADER_BYTES) throw new DataError(framePlace, 'it is too short for its header');
    const counts = [0, 2, 4, 6].map((offset) => viewOf(body).getUint16(offset, true));
    const data = body.subarray(FRAME_HEADER_BYTES);
    const frame =
      tag === Tag.delta && previous
        ? readDelta(counts, data, previous, framePlace)
        : readKey(counts, data, framePlace);
    pixels += frame.indices.length;
    requireWithin(place, 'pixels in a film', pixels);
    requireWithin(place, 'chunks in a file', frames.push(frame));
    at = end;
  }
}

function readKey([a, b, c, d]: number[], data: Uint8Array, place: string): Frame {
  // The early films swap both pairs, which shows as fewer colours than the first one's index.
  const [height, width, colours, first] = c < d ? [b, a, d, c] : [a, b, c, d];
  requirePictureSize(place, width, height);
  if (first + colours > PALETTE_COLOURS)
    throw new DataError(place, `its palette has ${first + colours} colours`);
  const palette = new Uint8Array(3 * PALETTE_COLOURS);
  palette.set(data.subarray(3 * first, 3 * (first + colours)), 3 * first);
  const indices = expandRefPack(data.subarray(3 * colours), place);
  if (indices.length !== width * height || width % BLOCK_SIDE !== 0 || height % BLOCK_SIDE !== 0) {
    throw new DataError(
      place,
      `${indices.length} pixels do not make whole blocks of a frame of ${width} by ${height}`,
    );
  }
  return { width, height, palette, indices };
}

function wordPadded(bits: number): number {
  return 4 * Math.ceil(bits / 32);
}

function readDelta(counts: number[], data: Uint8Array, previous: Frame, place: string): Frame {
  const { width } = previous;
  const blockCount = previous.indices.length / BLOCK_PIXELS;
  const layouts = COUNT_ORDERS.map((order) => {
    const [mapBits, wholes, vectors, patterns] = order.map((index) => counts[index]);
    const wholesAt = wordPadded(2 * OFFSET_BITS * vectors);
    const patternsAt = wholesAt + BLOCK_PIXELS * wholes;
    const mapAt = patternsAt + PATTERN_BYTES * patterns;
    return {
      mapBits,
      wholes,
      vectors,
      patterns,
      wholesAt,
      patternsAt,
      mapAt,
      end: mapAt + wordPadded(mapBits * blockCount),
    };
  }).filter(({ mapBits, end }) => mapBits <= MOST_MAP_BITS && end <= data.length);
  const layout = layouts.find(({ end }) => end === data.length) ?? layouts.at(0);
  if (!layout) throw new DataError(place, 'its counts do not fit its size');

  const vectorBits = new BitReader(data);
  const offset = (): number => (vectorBits.read(OFFSET_BITS) << (32 - OFFSET_BITS)) >> (32 - OFFSET_BITS);
  const moves = Array.from({ length: layout.vectors }, () => offset() + offset() * width);
  const map = new BitReader(data.subarray(layout.mapAt));
  const view = viewOf(data);
  const indices = new Uint8Array(previous.indices.length);
  const blocksAcross = width / BLOCK_SIDE;
  for (let block = 0; block < blockCount; block++) {
    const entry = map.read(layout.mapBits);
    const whole = entry - layout.vectors;
    const pattern = whole - layout.wholes;
    if (pattern >= layout.patterns)
      throw new DataError(place, `block ${block} is drawn from entry ${entry}, which it lacks`);
    const corner = BLOCK_SIDE * (Math.floor(block / blocksAcross) * width + (block % blocksAcross));
    for (let pixel = 0; pixel < BLOCK_PIXELS; pixel++) {
      const to = corner + Math.floor(pixel / BLOCK_SIDE) * width + (pixel % BLOCK_SIDE);
      if (whole < 0) indices[to] = previous.indices[to + moves[entry]] ?? 0;
      else if (pattern < 0) indices[to] = data[layout.wholesAt + BLOCK_PIXELS * whole + pixel];
      else {
        // Four colours, then two bits a pixel with the first pixel's at the top.
        const start = layout.patternsAt + PATTERN_BYTES * pattern;
        indices[to] = data[start + ((view.getUint32(start + 4, true) >>> (30 - 2 * pixel)) & 3)];
      }
    }
  }
  return { ...previous, indices };
}

/** Opaque throughout: the original's radio window draws its see-through colour like any other. */
function toPicture({ width, height, palette, indices }: Frame): Picture {
  const rgba = new Uint8Array(4 * indices.length).fill(255);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    for (let channel = 0; channel < 3; channel++)
      rgba[4 * pixel + channel] = palette[3 * indices[pixel] + channel];
  }
  return { width, height, rgba };
}
