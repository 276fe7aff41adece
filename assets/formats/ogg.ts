/** The length of an Ogg file, which holds Opus, as the starter set's lines do, or Vorbis. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from './bytes.ts';

const PAGE_MARK = 'OggS';
const PAGE_HEADER_BYTES = 27;
const POSITION_AT = 6;
const SEGMENT_COUNT_AT = 26;
/** The shorter of the two kinds of head. */
const HEAD_BYTES = 19;
/** Opus counts time at one rate, whatever was recorded. Some samples at its start only prime the decoder. */
const OPUS = { mark: 'OpusHead', skippedAt: 10, rate: 48_000 };
const VORBIS = { mark: '\x01vorbis', rateAt: 12 };

export function isOgg(bytes: Uint8Array): boolean {
  return bytes.length >= PAGE_HEADER_BYTES && readText(viewOf(bytes), 0, PAGE_MARK.length) === PAGE_MARK;
}

export function oggSeconds(ogg: Uint8Array, place: string): number {
  const view = viewOf(ogg);
  let clock = { rate: 0, skipped: 0 };
  let position = 0;
  for (let page = 0; page < ogg.length; ) {
    const table = page + PAGE_HEADER_BYTES;
    if (!isOgg(ogg.subarray(page))) throw new DataError(place, `no Ogg page begins at byte ${page}`);
    const body = table + ogg[page + SEGMENT_COUNT_AT];
    const end = ogg.subarray(table, body).reduce((sum, size) => sum + size, body);
    requireSize(place, ogg.length, end, 'the Ogg page that its header promises');
    if (page === 0) clock = clockOf(viewOf(ogg.subarray(body, end)), place);
    // A page on which no packet ends has -1 here.
    position = Math.max(position, Number(view.getBigInt64(page + POSITION_AT, true)));
    page = end;
  }
  return (position - clock.skipped) / clock.rate;
}

function clockOf(head: DataView, place: string): { rate: number; skipped: number } {
  const begins = (mark: string): boolean =>
    head.byteLength >= HEAD_BYTES && readText(head, 0, mark.length) === mark;
  if (begins(OPUS.mark)) return { rate: OPUS.rate, skipped: head.getUint16(OPUS.skippedAt, true) };
  if (begins(VORBIS.mark)) return { rate: head.getUint32(VORBIS.rateAt, true), skipped: 0 };
  throw new DataError(place, 'an Ogg file must hold Opus or Vorbis');
}
