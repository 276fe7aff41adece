/** RefPack, Electronic Arts' LZ77: each command copies some literal bytes, then repeats earlier output. */
import { DataError } from '../../sim/data-error.ts';
import { requireSize } from './bytes.ts';
import { requireWithin } from './limits.ts';

const MAGIC = 0xfb;
const PLAIN_FLAGS = 0x10;
const HAS_PACKED_SIZE = 0x01;
const HAS_WIDE_SIZES = 0x80;
/** The longest command repeats 1028 bytes for its own four. */
const GREATEST_RATIO = 257;
/** Below this, a loop beats the call to a block copy. */
const BLOCK_COPY_BYTES = 32;

/** The original expands only members that begin `10 FB`, so one that begins `11 FB` is plain data. */
export function isRefPacked(bytes: Uint8Array): boolean {
  return bytes[0] === PLAIN_FLAGS && bytes[1] === MAGIC;
}

export function expandRefPack(packed: Uint8Array, place: string): Uint8Array {
  const sizeBytes = packed[0] & HAS_WIDE_SIZES ? 4 : 3;
  const start = 2 + sizeBytes * (packed[0] & HAS_PACKED_SIZE ? 2 : 1);
  requireSize(place, packed.length, start, 'the RefPack header');
  if (packed[1] !== MAGIC) throw new DataError(place, 'not RefPack data');
  const size = packed.subarray(start - sizeBytes, start).reduce((sum, byte) => sum * 256 + byte, 0);
  if (size > packed.length * GREATEST_RATIO) {
    throw new DataError(place, `${packed.length} compressed bytes cannot hold the ${size} that they claim`);
  }
  requireWithin(place, 'bytes in a file', size);

  const output = new Uint8Array(size);
  const fault = runCommands(packed, start, output);
  if (fault) throw new DataError(place, `the compressed data ${fault}`);
  return output;
}

/** Returns what is wrong with the stream, if anything. */
function runCommands(packed: Uint8Array, start: number, output: Uint8Array): string | undefined {
  const end = packed.length;
  const size = output.length;
  let from = start;
  let to = 0;
  while (from < end) {
    const command = packed[from];
    let literals = command & 3;
    let length = 0;
    let distance = 0;
    if (command < 0x80) {
      length = ((command >> 2) & 7) + 3;
      distance = ((command & 0x60) << 3) + packed[from + 1] + 1;
      from += 2;
    } else if (command < 0xc0) {
      literals = packed[from + 1] >> 6;
      length = (command & 0x3f) + 4;
      distance = ((packed[from + 1] & 0x3f) << 8) + packed[from + 2] + 1;
      from += 3;
    } else if (command < 0xe0) {
      length = ((command & 0x0c) << 6) + packed[from + 3] + 5;
      distance = ((command & 0x10) << 12) + (packed[from + 1] << 8) + packed[from + 2] + 1;
      from += 4;
    } else {
      if (command < 0xfc) literals = ((command & 0x1f) << 2) + 4;
      from += 1;
    }
    if (from + literals > end) break;
    if (to + literals + length > size) return `holds more than the ${size} bytes that it claims`;
    if (distance > to + literals) return 'repeats bytes from before its start';

    for (const stop = to + literals; to < stop; ) output[to++] = packed[from++];
    if (length >= BLOCK_COPY_BYTES && distance >= length) {
      output.copyWithin(to, to - distance, to - distance + length);
      to += length;
    } else {
      // A match may overlap the bytes that it is writing.
      for (let source = to - distance, stop = to + length; to < stop; ) output[to++] = output[source++];
    }
    if (command >= 0xfc) return to === size ? undefined : `holds ${to} bytes, not the ${size} that it claims`;
  }
  return 'is cut short';
}

const LARGEST_INPUT = 0xffffff;
const LONGEST_RUN = 112;
const LONGEST_MATCH = 1028;
const FARTHEST_MATCH = 131071;
const HASH_BITS = 16;
/** How many earlier places that begin alike are tried. More are slower, and hardly smaller. */
const CANDIDATES = 8;
const HEADER_BYTES = 5;

/** The shortest command that holds a match, in bytes. */
function commandBytes(length: number, distance: number): number {
  if (length <= 10 && distance <= 1024) return 2;
  return length <= 67 && distance <= 16384 ? 3 : 4;
}

/** Greedy: at each place it takes the match that saves most. */
export function compressRefPack(input: Uint8Array): Uint8Array {
  const size = input.length;
  if (size > LARGEST_INPUT) throw new RangeError(`RefPack cannot hold ${size} bytes`);
  const output = new Uint8Array(HEADER_BYTES + size + Math.ceil(size / LONGEST_RUN) + 1);
  output.set([PLAIN_FLAGS, MAGIC, size >> 16, size >> 8, size]);
  const earlier = earlierPlaces(input);
  let to = HEADER_BYTES;
  let written = 0;

  /** Writes runs of literals up to `end`, then the command, which carries the last three or fewer. */
  const emit = (end: number, command: (literals: number) => number[]): void => {
    while (end - written > 3) {
      const run = Math.min(LONGEST_RUN, (end - written) & ~3);
      output[to++] = 0xe0 + (run - 4) / 4;
      for (const stop = written + run; written < stop; ) output[to++] = input[written++];
    }
    for (const byte of command(end - written)) output[to++] = byte;
    while (written < end) output[to++] = input[written++];
  };

  for (let at = 0; at + 3 <= size; ) {
    const longest = Math.min(LONGEST_MATCH, size - at);
    let saving = 0;
    let length = 0;
    let distance = 0;
    let from = earlier[at];
    for (let tried = 0; tried < CANDIDATES && from >= 0 && at - from <= FARTHEST_MATCH; tried++) {
      // A farther match must be longer to save more, so one byte rules most out.
      const mayBeLonger = input[from + length] === input[at + length];
      let same = 0;
      while (mayBeLonger && same < longest && input[from + same] === input[at + same]) same++;
      if (same - commandBytes(same, at - from) > saving) {
        length = same;
        distance = at - from;
        saving = length - commandBytes(length, distance);
      }
      from = earlier[from];
    }
    if (saving > 0) {
      emit(at, (literals) => matchCommand(literals, length, distance - 1));
      at += length;
      written = at;
    } else at++;
  }
  emit(size, (literals) => [0xfc + literals]);
  return output.slice(0, to);
}

/** For each place, the last before it whose next three bytes hash alike, or -1. */
function earlierPlaces(input: Uint8Array): Int32Array {
  const lastSeen = new Int32Array(1 << HASH_BITS).fill(-1);
  const earlier = new Int32Array(input.length);
  for (let at = 0; at + 3 <= input.length; at++) {
    const three = input[at] | (input[at + 1] << 8) | (input[at + 2] << 16);
    const hash = Math.imul(three, 0x9e3779b1) >>> (32 - HASH_BITS);
    earlier[at] = lastSeen[hash];
    lastSeen[hash] = at;
  }
  return earlier;
}

/** Storing the numbers keeps only their low bytes. */
function matchCommand(literals: number, length: number, back: number): number[] {
  const bytes = commandBytes(length, back + 1);
  if (bytes === 2) return [((back >> 8) << 5) | ((length - 3) << 2) | literals, back];
  if (bytes === 3) return [0x80 | (length - 4), (literals << 6) | (back >> 8), back];
  return [0xc0 | ((back >> 16) << 4) | (((length - 5) >> 8) << 2) | literals, back >> 8, back, length - 5];
}
