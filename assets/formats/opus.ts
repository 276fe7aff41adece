/** Ogg Opus, which the starter set's lines are in. Only their length is read here: the window decodes them. */
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { requireWithin } from './limits.ts';

export interface OpusSound {
  seconds: number;
  ogg: Uint8Array;
}

const PAGE_MARK = 'OggS';
const PAGE_HEADER_BYTES = 27;
const POSITION_AT = 6;
const SEGMENT_COUNT_AT = 26;
const HEAD_MARK = 'OpusHead';
const HEAD_BYTES = 19;
/** Within the head: how many samples at the start only prime the decoder. */
const SKIPPED_AT = 10;
/** Opus counts time at this rate, whatever was recorded. */
const SAMPLES_PER_SECOND = 48_000;

export function isOgg(bytes: Uint8Array): boolean {
  return bytes.length >= PAGE_HEADER_BYTES && readText(viewOf(bytes), 0, PAGE_MARK.length) === PAGE_MARK;
}

export function openOpus(ogg: Uint8Array, place: string): OpusSound {
  const view = viewOf(ogg);
  let skipped = 0;
  let position = 0;
  for (let page = 0; page < ogg.length; ) {
    const table = page + PAGE_HEADER_BYTES;
    if (!isOgg(ogg.subarray(page))) throw new DataError(place, `no Ogg page begins at byte ${page}`);
    const body = table + ogg[page + SEGMENT_COUNT_AT];
    const end = ogg.subarray(table, body).reduce((sum, size) => sum + size, body);
    requireSize(place, ogg.length, end, 'the Ogg page that its header promises');
    if (page === 0) {
      if (end - body < HEAD_BYTES || readText(view, body, HEAD_MARK.length) !== HEAD_MARK)
        throw new DataError(place, 'an Ogg file must hold Opus');
      skipped = view.getUint16(body + SKIPPED_AT, true);
    }
    position = Number(view.getBigInt64(page + POSITION_AT, true));
    page = end;
  }
  if (position <= skipped) throw new DataError(place, 'it holds no sound');
  const seconds = (position - skipped) / SAMPLES_PER_SECOND;
  requireWithin(place, 'seconds of speech', seconds);
  return { seconds, ogg };
}
