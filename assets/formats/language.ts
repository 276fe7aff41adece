/** The original's text: the string table of a Windows module, in UTF-16 whatever its language. */
import { DataError } from '../../sim/data-error.ts';
import { requireSize, viewOf } from './bytes.ts';
import { RecordReader } from './record.ts';

/** The first that an install has is its language: the Russian release keeps the English module beside its own. */
export const LANGUAGE_FILES = ['ranguage.dll', 'language.dll'];
/** The news and the debriefings. */
export const REPORT_FILES = ['rtaclang.dll', 'itaclang.dll'];

const MAGIC_32_BIT = 0x10b;
const SECTION_BYTES = 40;
const STRING_TABLE_TYPE = 6;
const STRINGS_IN_A_BLOCK = 16;
const MOST_BLOCKS = 4096;
/** The original reads no more of a string. */
const LONGEST_STRING = 998;
const OFFSET_MASK = 0x7fff_ffff;

const utf16 = new TextDecoder('utf-16le');

/** The strings by the numbers that missions use. Of several languages in one module, the first counts. */
export function readStrings(bytes: Uint8Array, place: string): Map<number, string> {
  const view = viewOf(bytes);
  const record = (start: number, size: number, what: string): RecordReader => {
    requireSize(place, bytes.length, start + size, what);
    return new RecordReader(view, start, size, () => place);
  };
  const stub = record(0, 0x40, "a module's header");
  const headerAt = stub.u32(0x3c);
  const header = stub.text(0, 2) === 'MZ' ? record(headerAt, 0x90, "a module's header") : undefined;
  if (header?.text(0, 4) !== 'PE' || header.u16(0x18) !== MAGIC_32_BIT)
    throw new DataError(place, 'not a 32-bit Windows module');

  const sectionsAt = headerAt + 0x18 + header.u16(0x14);
  const sections = Array.from({ length: header.u16(6) }, (_, index) =>
    record(sectionsAt + index * SECTION_BYTES, SECTION_BYTES, 'its sections'),
  );
  const resourcesAddress = header.u32(0x88);
  const section = sections.find(
    (each) => resourcesAddress >= each.u32(0x0c) && resourcesAddress < each.u32(0x0c) + each.u32(0x10),
  );
  if (!section) throw new DataError(place, 'it holds no strings');
  const inFile = (address: number): number => (address - section.u32(0x0c) + section.u32(0x14)) >>> 0;
  const root = inFile(resourcesAddress);

  /** The numbered entries of a table of resources, which follow its named ones. */
  const entries = (at: number, most = MOST_BLOCKS): { id: number; at: number }[] => {
    const table = record(at, 16, 'its resources');
    return Array.from({ length: Math.min(table.u16(14), most) }, (_, index) => {
      const entry = record(at + 16 + 8 * (table.u16(12) + index), 8, 'its resources');
      return { id: entry.u32(0), at: root + (entry.u32(4) & OFFSET_MASK) };
    });
  };

  const strings = new Map<number, string>();
  const blocks = entries(root).find(({ id }) => id === STRING_TABLE_TYPE);
  for (const block of blocks ? entries(blocks.at) : []) {
    const [language] = entries(block.at, 1);
    if (!language) continue;
    let at = inFile(record(language.at, 4, 'its resources').u32(0));
    for (let index = 0; index < STRINGS_IN_A_BLOCK; index++) {
      const id = (block.id - 1) * STRINGS_IN_A_BLOCK + index;
      const length = record(at, 2, `string ${id}`).u16(0);
      at += 2;
      requireSize(place, bytes.length, at + 2 * length, `string ${id}`);
      if (length > 0)
        strings.set(id, utf16.decode(bytes.subarray(at, at + 2 * Math.min(length, LONGEST_STRING))));
      at += 2 * length;
    }
  }
  if (strings.size === 0) throw new DataError(place, 'it holds no strings');
  return strings;
}
