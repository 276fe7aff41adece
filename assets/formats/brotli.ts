/** An addition of ours to archives: a member in Brotli, behind a mark. The starter set's are a quarter smaller than in RefPack. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { DataError } from '../../sim/data-error.ts';
import { LIMITS } from './limits.ts';

const MARK = Buffer.from('\0Brotli\0');
/** Out of 11. More takes far longer to build, and saves little. */
const QUALITY = 5;

export function isBrotli(stored: Uint8Array): boolean {
  return MARK.equals(stored.subarray(0, MARK.length));
}

export function compressBrotli(bytes: Uint8Array): Uint8Array {
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITY };
  return Buffer.concat([MARK, brotliCompressSync(bytes, { params })]);
}

export function expandBrotli(stored: Uint8Array, place: string): Uint8Array {
  try {
    const maxOutputLength = LIMITS['bytes in a file'];
    return new Uint8Array(brotliDecompressSync(stored.subarray(MARK.length), { maxOutputLength }));
  } catch (error) {
    throw new DataError(place, `it cannot be expanded: ${(error as Error).message}`);
  }
}
