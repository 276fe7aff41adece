/** A zip, checked as a whole before any of it is expanded. */
import AdmZip from 'adm-zip';
import { DataError } from '../../sim/data-error.ts';
import { requireWithin } from './limits.ts';

export interface ZipMember {
  /** Its folders and then its name. None of them leads out of the zip. */
  path: string[];
  read(): Uint8Array;
}

const Method = { stored: 0, deflate: 8 } as const;
/** The upper half of a member's attributes is its Unix mode. */
const UNIX_KIND_SHIFT = 28;
const UNIX_LINK = 0xa;
/** Silence and flat colour pack to almost nothing, so a zip may expand this far whatever its size. */
const FREE_EXPANSION_BYTES = 64 * 1024 * 1024;
/** Windows' own tools have written backslashes. */
const SEPARATOR = /[\\/]/;
const ABSOLUTE = /^([\\/]|[a-z]:)/i;

/** The files of a zip, without its folders' own entries. */
export function readZip(bytes: Uint8Array, place: string): ZipMember[] {
  const entries = entriesOf(bytes, place);
  const members = entries.flatMap((entry) => memberOf(entry, place) ?? []);
  const expanded = entries.reduce((sum, { header }) => sum + Math.max(header.size, header.compressedSize), 0);
  requireWithin(place, 'bytes in an unpacked zip', expanded);
  if (expanded > FREE_EXPANSION_BYTES)
    requireWithin(place, "times a zip's own size", expanded / bytes.length);
  return members;
}

function entriesOf(bytes: Uint8Array, place: string): AdmZip.IZipEntry[] {
  // The library makes a record for each folder of each name, so names are bounded as it reads them.
  const decode = (name: Uint8Array): string => {
    requireWithin(place, 'bytes in a zipped name', name.length);
    const text = Buffer.from(name).toString();
    requireWithin(place, 'folders around a zipped file', text.split(SEPARATOR).length - 1);
    return text;
  };
  try {
    const zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
      noSort: true,
      decoder: { decode, encode: (text) => Buffer.from(text) },
    });
    requireWithin(place, 'files in a zip', zip.getEntryCount());
    return zip.getEntries();
  } catch (error) {
    if (error instanceof DataError) throw error;
    throw new DataError(place, 'it is not a zip, or is damaged or cut short');
  }
}

function memberOf(entry: AdmZip.IZipEntry, zip: string): ZipMember | undefined {
  const { entryName: name, header } = entry;
  const path = name.split(SEPARATOR).filter((step) => step !== '' && step !== '.');
  if (ABSOLUTE.test(name) || path.includes('..') || name.includes('\0'))
    throw new DataError(zip, `it holds ${JSON.stringify(name)}, which points outside the mod`);
  if (header.attr >>> UNIX_KIND_SHIFT === UNIX_LINK)
    throw new DataError(zip, `it holds the link ${JSON.stringify(name)}, which could point outside the mod`);
  if (entry.isDirectory || path.length === 0) return undefined;

  const place = [zip, ...path].join('/');
  if (header.encrypted) throw new DataError(zip, 'it is locked with a password');
  if (header.method !== Method.stored && header.method !== Method.deflate)
    throw new DataError(zip, 'it is compressed in an unusual way: zip it again with Deflate');
  requireWithin(place, 'bytes in a file', header.size);
  const read = (): Uint8Array => {
    const bytes = expand(entry);
    if (bytes?.length !== header.size) throw new DataError(place, 'it is damaged');
    return bytes;
  };
  return { path, read };
}

/** The library stops at the size that the zip declares, and compares the checksum. */
function expand(entry: AdmZip.IZipEntry): Uint8Array | undefined {
  try {
    return entry.getData();
  } catch {
    return undefined;
  }
}
