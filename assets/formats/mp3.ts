/** The length of an MP3 file. It has no header that says so, so its frames are counted. */
import { readText, viewOf } from './bytes.ts';

const HEADER_BYTES = 4;
const ID3_HEADER_BYTES = 10;
/** Past this much that is no frame, the sound is over, or the file is no MP3. */
const MOST_STRAY_BYTES = 65_536;
const MPEG_1 = {
  samples: 1152,
  kilobits: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  sideBytes: { mono: 17, stereo: 32 },
};
const MPEG_2 = {
  samples: 576,
  kilobits: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
  sideBytes: { mono: 9, stereo: 17 },
};
/** By the header's two bits for it. */
const VERSIONS = [
  { ...MPEG_2, rates: [11_025, 12_000, 8000] },
  undefined,
  { ...MPEG_2, rates: [22_050, 24_000, 16_000] },
  { ...MPEG_1, rates: [44_100, 48_000, 32_000] },
];
/** An encoder's first frame holds notes in place of sound, among them the silence that it added at each end. */
const NOTES = {
  marks: ['Xing', 'Info'],
  encoderAt: 120,
  encoders: /^(LAME|Lav)/,
  silenceAt: 141,
  bytes: 145,
};

interface Frame {
  bytes: number;
  samples: number;
  rate: number;
  /** From the frame's start. */
  notesAt: number;
}

/** What follows the ID3 tag that players keep a title and a cover in. */
export function afterId3(bytes: Uint8Array): Uint8Array {
  if (readText(viewOf(bytes), 0, 3) !== 'ID3') return bytes;
  const size = bytes.subarray(6, ID3_HEADER_BYTES).reduce((sum, byte) => sum * 128 + (byte & 0x7f), 0);
  return bytes.subarray(ID3_HEADER_BYTES + size);
}

/** Undefined if it is no MP3. */
export function mp3Seconds(bytes: Uint8Array): number | undefined {
  let seconds: number | undefined;
  let inStep = false;
  for (let at = 0, stray = 0; at < bytes.length && stray < MOST_STRAY_BYTES; ) {
    const frame = frameAt(bytes, at);
    // Any bytes may look like one header by chance, but hardly like two in a row.
    inStep = frame !== undefined && (inStep || frameAt(bytes, at + frame.bytes) !== undefined);
    if (frame && inStep) {
      const silence =
        seconds === undefined ? addedSilence(bytes.subarray(at, at + frame.bytes), frame) : undefined;
      seconds = (seconds ?? 0) + (silence === undefined ? frame.samples : -silence) / frame.rate;
      at += frame.bytes;
    } else {
      at++;
      stray++;
    }
  }
  return seconds;
}

/** A whole frame of Layer III. */
function frameAt(bytes: Uint8Array, at: number): Frame | undefined {
  if (bytes[at] !== 0xff || (bytes[at + 1] & 0xe6) !== 0xe2) return undefined;
  const version = VERSIONS[(bytes[at + 1] >> 3) & 3];
  const kilobits = version?.kilobits[bytes[at + 2] >> 4];
  const rate = version?.rates[(bytes[at + 2] >> 2) & 3];
  if (!version || !kilobits || !rate) return undefined;
  const { samples, sideBytes } = version;
  const length = Math.floor((samples * kilobits * 1000) / 8 / rate) + ((bytes[at + 2] >> 1) & 1);
  const notesAt = HEADER_BYTES + (bytes[at + 3] >> 6 === 3 ? sideBytes.mono : sideBytes.stereo);
  return at + length <= bytes.length ? { bytes: length, samples, rate, notesAt } : undefined;
}

/** In samples. Undefined for a frame of sound. */
function addedSilence(frame: Uint8Array, { notesAt }: Frame): number | undefined {
  const notes = viewOf(frame.subarray(notesAt));
  if (!NOTES.marks.includes(readText(notes, 0, 4))) return undefined;
  if (notes.byteLength < NOTES.bytes || !NOTES.encoders.test(readText(notes, NOTES.encoderAt, 4))) return 0;
  const ends = notes.getUint32(NOTES.silenceAt) >>> 8;
  return (ends >> 12) + (ends & 0xfff);
}
