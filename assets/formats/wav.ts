/** RIFF WAVE: the original's IMA ADPCM, and the kinds of PCM that sound editors save for mods. */
import { DataError } from '../../sim/data-error.ts';
import { adpcmBlockFrames, decodeAdpcm, encodeAdpcm } from './adpcm.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { requireWithin } from './limits.ts';
import { RecordReader, type RecordWriter, writeRecords } from './record.ts';

export interface Sound {
  /** Samples a second. */
  rate: number;
  channels: number;
  /** The channels interleaved. */
  samples: Int16Array;
}

/** A sound whose header has been read and checked, and whose samples cost time only when asked for. */
export interface CodedSound {
  seconds: number;
  decode(): Sound;
  /** The same samples in pieces that each take a few milliseconds, for a caller that must not stall. */
  pieces(): Iterable<Sound>;
}

export interface WavSound extends CodedSound {
  /** When the block that holds this byte of the samples begins. */
  secondsAt(byte: number): number;
}

const Encoding = { pcm: 0x01, float: 0x03, adpcm: 0x11, extensible: 0xfffe } as const;
const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
/** Programs that write to a pipe cannot go back for the size, and leave one of about this or more. */
const UNKNOWN_SIZE = 0x7fff0000;
const MOST_CHANNELS = 8;
const RATES = { least: 3000, most: 384_000 };
const PIECE_FRAMES = 65_536;
const ADPCM_BLOCK_BYTES_A_CHANNEL = 512;

export function isWav(bytes: Uint8Array): boolean {
  return (
    bytes.length >= RIFF_HEADER_BYTES &&
    readText(viewOf(bytes), 0, 4) === 'RIFF' &&
    readText(viewOf(bytes), 8, 4) === 'WAVE'
  );
}

export function readWav(bytes: Uint8Array, place: string): Sound {
  return openWav(bytes, place).decode();
}

export function openWav(bytes: Uint8Array, place: string): WavSound {
  requireSize(place, bytes.length, RIFF_HEADER_BYTES, 'a WAV header');
  if (!isWav(bytes)) throw new DataError(place, 'not a WAV file');
  const { format, fact, data } = findChunks(bytes, place);
  const [tag, channels, blockBytes, bits] = [0, 2, 12, 14].map((field) => format.i16(field) & 0xffff);
  const encoding = tag === Encoding.extensible ? format.i16(24) : tag;
  const rate = format.u32(4);
  if (channels < 1 || channels > MOST_CHANNELS) format.fail(`a sound cannot have ${channels} channels`);
  if (rate < RATES.least || rate > RATES.most) format.fail(`a sound cannot have ${rate} samples a second`);

  if (encoding === Encoding.adpcm && bits === 4) {
    const blockFrames = adpcmBlockFrames(blockBytes, channels);
    if (blockFrames === 0) format.fail(`an ADPCM block cannot be ${blockBytes} bytes`);
    const held =
      Math.floor(data.length / blockBytes) * blockFrames +
      adpcmBlockFrames(data.length % blockBytes, channels);
    // The last block is filled out, and the fact chunk says where the sound really ends.
    const frames = Math.min(held, fact?.u32(0) || held);
    const sound = codedSound(rate, channels, frames, blockFrames, (first, count) =>
      decodeAdpcm(data.subarray((first / blockFrames) * blockBytes), channels, blockBytes, count),
    );
    return { ...sound, secondsAt: (byte) => (Math.floor(byte / blockBytes) * blockFrames) / rate };
  }

  const sampleAt =
    sampleReader(viewOf(data), encoding, bits) ??
    format.fail(`WAV encoding ${encoding} at ${bits} bits cannot be read: save it as PCM or IMA ADPCM`);
  const framesIn = (size: number): number => Math.floor(size / (bits / 8) / channels);
  const sound = codedSound(rate, channels, framesIn(data.length), 1, (first, count) => {
    const samples = new Int16Array(count * channels);
    for (let index = 0; index < samples.length; index++)
      samples[index] = sampleAt((first * channels + index) * (bits / 8));
    return samples;
  });
  return { ...sound, secondsAt: (byte) => framesIn(byte) / rate };
}

/** `decodeFrames` can start at any multiple of `blockFrames`. */
export function codedSound(
  rate: number,
  channels: number,
  frames: number,
  blockFrames: number,
  decodeFrames: (first: number, count: number) => Int16Array,
): CodedSound {
  return {
    seconds: frames / rate,
    decode: () => ({ rate, channels, samples: decodeFrames(0, frames) }),
    *pieces() {
      const step = blockFrames * Math.ceil(PIECE_FRAMES / blockFrames);
      for (let first = 0; first === 0 || first < frames; first += step) {
        yield { rate, channels, samples: decodeFrames(first, Math.min(step, frames - first)) };
      }
    },
  };
}

function findChunks(
  bytes: Uint8Array,
  place: string,
): { format: RecordReader; fact?: RecordReader; data: Uint8Array } {
  const view = viewOf(bytes);
  let format: RecordReader | undefined;
  let fact: RecordReader | undefined;
  for (let at = RIFF_HEADER_BYTES, count = 1; at + CHUNK_HEADER_BYTES <= bytes.length; count++) {
    requireWithin(place, 'chunks in a file', count);
    const id = readText(view, at, 4);
    const start = at + CHUNK_HEADER_BYTES;
    const stated = view.getUint32(at + 4, true);
    const size = id === 'data' && stated >= UNKNOWN_SIZE ? bytes.length - start : stated;
    if (id === '') break;
    requireSize(place, bytes.length, start + size, id === 'data' ? 'its samples' : 'its headers');
    if (id === 'fmt ') format = new RecordReader(view, start, size, () => place);
    if (id === 'fact') fact = new RecordReader(view, start, size, () => place);
    if (id === 'data' && format) return { format, fact, data: bytes.subarray(start, start + size) };
    at = start + size + (size % 2);
  }
  throw new DataError(place, `the WAV file has no ${format ? 'samples' : 'format chunk'}`);
}

/** A function from a byte offset to a 16-bit sample. */
function sampleReader(
  view: DataView,
  encoding: number,
  bits: number,
): ((offset: number) => number) | undefined {
  if (encoding === Encoding.float && bits === 32) {
    return (offset) => Math.max(-32768, Math.min(32767, Math.round(view.getFloat32(offset, true) * 32768)));
  }
  if (encoding !== Encoding.pcm) return undefined;
  if (bits === 8) return (offset) => (view.getUint8(offset) - 128) << 8;
  return [16, 24, 32].includes(bits) ? (offset) => view.getInt16(offset + bits / 8 - 2, true) : undefined;
}

/** 16-bit PCM, of a sound or of its pieces. */
export function writeWav(...pieces: Sound[]): Uint8Array {
  const [{ rate, channels }] = pieces;
  const format = chunkBody(16, (record) => {
    record.shorts(0, Encoding.pcm, channels);
    record.ints(4, rate, rate * channels * 2);
    record.shorts(12, channels * 2, 16);
  });
  const data = pieces.map(
    ({ samples }) => new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength),
  );
  return riff({ 'fmt ': [format], data });
}

/** IMA ADPCM, a quarter of the size. */
export function writeAdpcmWav({ rate, channels, samples }: Sound): Uint8Array {
  const blockBytes = ADPCM_BLOCK_BYTES_A_CHANNEL * channels;
  const blockFrames = adpcmBlockFrames(blockBytes, channels);
  const format = chunkBody(20, (record) => {
    record.shorts(0, Encoding.adpcm, channels);
    record.ints(4, rate, (rate * blockBytes) / blockFrames);
    record.shorts(12, blockBytes, 4, 2, blockFrames);
  });
  const fact = chunkBody(4, (record) => record.ints(0, samples.length / channels));
  return riff({ 'fmt ': [format], fact: [fact], data: [encodeAdpcm(samples, channels, blockBytes)] });
}

function chunkBody(size: number, write: (record: RecordWriter) => void): Uint8Array {
  return writeRecords([size], size, write);
}

function riff(chunks: Record<string, Uint8Array[]>): Uint8Array {
  const chunk = (id: string, body: Uint8Array[]): Uint8Array[] => [
    chunkBody(CHUNK_HEADER_BYTES, (record) => {
      record.text(0, 4, id);
      record.ints(
        4,
        body.reduce((sum, { length }) => sum + length, 0),
      );
    }),
    ...body,
  ];
  return Buffer.concat(
    chunk('RIFF', [Buffer.from('WAVE'), ...Object.entries(chunks).flatMap(([id, body]) => chunk(id, body))]),
  );
}
