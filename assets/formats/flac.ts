/** The length of a FLAC file, which its first block gives. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from './bytes.ts';

const MARK = 'fLaC';
const BLOCK_HEADER_BYTES = 4;
const LAST_BLOCK = 0x80;
const INFO_END = 42;
/** Twenty bits of rate, eight of channels and depth, and thirty-six that count the samples. */
const COUNTS_AT = 18;

export function isFlac(bytes: Uint8Array): boolean {
  return readText(viewOf(bytes), 0, MARK.length) === MARK;
}

export function flacSeconds(bytes: Uint8Array, place: string): number {
  requireSize(place, bytes.length, INFO_END, 'a FLAC header');
  const view = viewOf(bytes);
  for (let at = MARK.length, last = false; !last; ) {
    last = (bytes[at] & LAST_BLOCK) !== 0;
    at += BLOCK_HEADER_BYTES + (view.getUint32(at) & 0xff_ffff);
    requireSize(place, bytes.length, at + BLOCK_HEADER_BYTES, 'the sound after its header');
  }
  const counts = view.getBigUint64(COUNTS_AT);
  const samples = Number(BigInt.asUintN(36, counts));
  if (samples === 0) throw new DataError(place, 'it does not say how long it is: save it again, to a file');
  return samples / Number(counts >> 44n);
}
