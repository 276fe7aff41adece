/** JPEG and WebP. Only their size is read here: the window decodes them. */
import { imageMeta } from 'image-meta';
import { DataError } from '../../sim/data-error.ts';
import type { CompressedPicture } from '../media/types.ts';
import { readText, requireSize, viewOf } from './bytes.ts';
import { requirePictureSize } from './limits.ts';

const JPEG_MARK = 0xffd8;
const JPEG_SCAN = Buffer.of(0xff, 0xda);
const JPEG_END = Buffer.of(0xff, 0xd9);
const RIFF_HEADER_BYTES = 12;
/** A RIFF file's length leaves out its mark and the length itself. */
const RIFF_UNCOUNTED_BYTES = 8;

export function openCompressedPicture(bytes: Uint8Array, place: string): CompressedPicture {
  requireSize(place, bytes.length, RIFF_HEADER_BYTES, "a picture's header");
  const view = viewOf(bytes);
  if (readText(view, 8, 4) === 'WEBP') {
    const promised = RIFF_UNCOUNTED_BYTES + view.getUint32(4, true);
    requireSize(place, bytes.length, promised, 'the picture that its header promises');
  } else if (view.getUint16(0) === JPEG_MARK) {
    const jpeg = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (!jpeg.includes(JPEG_END, jpeg.indexOf(JPEG_SCAN)))
      throw new DataError(place, 'the file is cut short');
  } else {
    throw new DataError(place, 'not a JPEG or WebP picture');
  }
  const { width, height } = sizeOf(bytes, place);
  requirePictureSize(place, width, height);
  return { width, height, bytes };
}

function sizeOf(bytes: Uint8Array, place: string): { width: number; height: number } {
  try {
    return imageMeta(bytes);
  } catch {
    throw new DataError(place, "the picture's header is damaged");
  }
}
