/** `.fat` sound banks: a table of entries, then a whole WAV file for each. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { requireWithin } from './limits.ts';
import { writeRecords } from './record.ts';

const MAGIC = '2.00';
const HEADER_BYTES = 8;
const ENTRY_BYTES = 12;
const PRIORITY = 1;

/** The WAV files by entry. An entry without a sound is empty. */
export function readBank(bytes: Uint8Array, place: string): Uint8Array[] {
  requireSize(place, bytes.length, HEADER_BYTES, 'a sound bank header');
  const view = viewOf(bytes);
  if (readText(view, 0, 4) !== MAGIC)
    throw new DataError(place, `not a sound bank: it does not begin ${MAGIC}`);
  const count = view.getUint32(4, true);
  requireSize(place, bytes.length, HEADER_BYTES + count * ENTRY_BYTES, `${count} entries`);
  requireWithin(place, 'sounds in a bank', count);
  return Array.from({ length: count }, (_, index) => {
    const offset = view.getUint32(HEADER_BYTES + index * ENTRY_BYTES, true);
    const end = offset + view.getUint32(HEADER_BYTES + index * ENTRY_BYTES + 4, true);
    requireSize(place, bytes.length, end, `sound ${index}`);
    return bytes.subarray(offset, end);
  });
}

/** A hole in `wavs` makes an empty entry. */
export function writeBank(wavs: readonly (Uint8Array | undefined)[]): Uint8Array {
  const sounds = Array.from(wavs, (wav) => wav ?? new Uint8Array());
  const header = writeRecords([sounds], HEADER_BYTES, (record) => {
    record.text(0, 4, MAGIC);
    record.ints(4, sounds.length);
  });
  let offset = HEADER_BYTES + sounds.length * ENTRY_BYTES;
  const entries = writeRecords(sounds, ENTRY_BYTES, (record, { length }) => {
    record.ints(0, offset, length, PRIORITY);
    offset += length;
  });
  return Buffer.concat([header, entries, ...sounds]);
}
