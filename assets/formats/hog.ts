/** `.hog` archives: Electronic Arts' BIGF container. Unlike the files inside it, it is big-endian. */
import { DataError } from '../../sim/data-error.ts';
import { expandBrotli, isBrotli } from './brotli.ts';
import { type ByteSource, readText, requireSize, viewOf, writeText } from './bytes.ts';
import { requireWithin } from './limits.ts';
import { compressRefPack, expandRefPack, isRefPacked } from './refpack.ts';

const MAGIC = 'BIGF';
const HEADER_BYTES = 16;
/** An entry's offset and size, ahead of its name. */
const ENTRY_BYTES = 8;
/** Uninitialised memory, which two of the original's archives count as a last entry. */
const FILLER = 0xcdcdcdcd;

export interface HogMember {
  name: string;
  /** The archive and the member, for error messages. */
  place: string;
  /** Reads and expands it. */
  read(): Uint8Array;
}

/** Reads only the directory. Members are in its order, and two may share a name. */
export function readHog(source: ByteSource): HogMember[] {
  const { place } = source;
  requireSize(place, source.size, HEADER_BYTES, 'an archive header');
  const header = viewOf(source.read(0, HEADER_BYTES));
  if (readText(header, 0, 4) !== MAGIC)
    throw new DataError(place, `not a HOG archive: it does not begin ${MAGIC}`);
  const count = header.getUint32(8);
  const directoryEnd = header.getUint32(12);
  requireSize(place, source.size, directoryEnd, 'its directory');
  requireWithin(place, 'bytes in a directory', directoryEnd);

  const directory = source.read(0, directoryEnd);
  const view = viewOf(directory);
  const members: HogMember[] = [];
  for (let at = HEADER_BYTES; members.length < count; ) {
    const nameEnd = directory.indexOf(0, at + ENTRY_BYTES);
    if (nameEnd <= at + ENTRY_BYTES || view.getUint32(at) === FILLER) break;
    const name = readText(view, at + ENTRY_BYTES, nameEnd - at - ENTRY_BYTES);
    const offset = view.getUint32(at);
    const size = view.getUint32(at + 4);
    // One bad entry spoils only its member, but a file shorter than its header says has lost them all.
    if (offset + size > source.size)
      requireSize(place, source.size, header.getUint32(4), `"${name}" and what follows`);
    members.push(memberAt(source, name, offset, size));
    at = nameEnd + 1;
  }
  if (members.length < count - 1) {
    throw new DataError(
      place,
      `the header counts ${count} members and the directory holds ${members.length}`,
    );
  }
  return members;
}

function memberAt(source: ByteSource, name: string, offset: number, size: number): HogMember {
  const place = `${source.place}: ${name}`;
  const read = (): Uint8Array => {
    if (offset + size > source.size) {
      throw new DataError(
        place,
        `its ${size} bytes at ${offset} lie past the archive's end at ${source.size}`,
      );
    }
    requireWithin(place, 'bytes in a file', size);
    const stored = source.read(offset, size);
    if (isBrotli(stored)) return expandBrotli(stored, place);
    return isRefPacked(stored) ? expandRefPack(stored, place) : stored;
  };
  return { name, place, read };
}

export interface HogInput {
  name: string;
  bytes: Uint8Array;
  compress?: boolean;
}

export function writeHog(members: readonly HogInput[]): Uint8Array {
  // A member that happens to begin like a compressed one reads back only if it is compressed.
  const stored = members.map(({ bytes, compress }) =>
    compress || isRefPacked(bytes) ? compressRefPack(bytes) : bytes,
  );
  const directoryEnd = members.reduce((sum, { name }) => sum + ENTRY_BYTES + name.length + 1, HEADER_BYTES);
  const archive = new Uint8Array(stored.reduce((sum, bytes) => sum + bytes.length, directoryEnd));
  const view = viewOf(archive);
  writeText(view, 0, 4, MAGIC);
  view.setUint32(4, archive.length);
  view.setUint32(8, members.length);
  view.setUint32(12, directoryEnd);

  let entry = HEADER_BYTES;
  let offset = directoryEnd;
  members.forEach(({ name }, index) => {
    view.setUint32(entry, offset);
    view.setUint32(entry + 4, stored[index].length);
    writeText(view, entry + ENTRY_BYTES, name.length, name);
    archive.set(stored[index], offset);
    entry += ENTRY_BYTES + name.length + 1;
    offset += stored[index].length;
  });
  return archive;
}
