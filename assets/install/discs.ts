/** Recognises the forms that a player's disc comes in. */
import { statSync } from 'node:fs';
import { extname, parse, resolve, win32 } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { type ByteSource, readText, requireSize, viewOf } from '../formats/bytes.ts';
import { decodeText, fileSource, listFolder, onDisk, statOf } from '../library/disk.ts';
import { DISC_EXTENSIONS } from './types.ts';

export const CABINET = 'lancer.cab';
const BLOCK_BYTES = 2048;
const VOLUME_MARK_AT = 16 * BLOCK_BYTES + 1;
const MOST_CUE_BYTES = 64 * 1024;

/** How an image may store a sector, and where the block of data lies in it. */
interface SectorLayout {
  sectorBytes: number;
  blockAt: number;
}

/** Plain blocks; raw sectors of mode 2 and mode 1; and those followed by their subchannel data. */
const SECTOR_LAYOUTS: SectorLayout[] = [
  { sectorBytes: BLOCK_BYTES, blockAt: 0 },
  ...[2352, 2448].flatMap((sectorBytes) => [24, 16].map((blockAt) => ({ sectorBytes, blockAt }))),
];
/** Nero keeps the two seconds of gap that come before the first track. */
const LEADING_SECTORS = [0, 150];

/** The files that only describe an image, and the extensions that their image may have. */
const IMAGES_OF: Record<string, string[] | undefined> = {
  '.cue': ['.bin', '.img', '.iso'],
  '.ccd': ['.img'],
  '.mds': ['.mdf'],
};

export interface Disc {
  format: 'cab' | 'iso';
  source: ByteSource;
}

/** Whether `path` is meant as a disc. An install has `.bin` files too, so those go by their contents. */
export function looksLikeDisc(path: string): boolean {
  const stats = statOf(path);
  if (stats?.isDirectory()) return listFolder(path).has(CABINET);
  if (!stats?.isFile()) return false;
  const extension = extname(path).slice(1).toLowerCase();
  return (
    (extension !== 'bin' && DISC_EXTENSIONS.includes(extension)) || sniff(fileSource(path)) !== undefined
  );
}

/** Undefined for a folder without the cabinet, such as the second disc. */
export function openDisc(path: string): Disc | undefined {
  const isFolder = onDisk(path, () => statSync(path)).isDirectory();
  const file = isFolder ? listFolder(path).get(CABINET) : imageOf(path);
  if (file === undefined) return undefined;
  const source = fileSource(file);
  requireSize(file, source.size, 1, 'a disc');
  const disc = sniff(source);
  if (!disc) throw new DataError(file, 'not a disc image or a cabinet, or only the very start of one');
  return disc;
}

function sniff(file: ByteSource): Disc | undefined {
  if (textAt(file, 0, 4) === 'MSCF') return { format: 'cab', source: file };
  const source = LEADING_SECTORS.flatMap((skipped) =>
    SECTOR_LAYOUTS.map((layout) => blocksOf(file, layout, skipped)),
  ).find((blocks) => textAt(blocks, VOLUME_MARK_AT, 5) === 'CD001');
  return source && { format: 'iso', source };
}

function textAt(source: ByteSource, offset: number, length: number): string {
  return offset + length <= source.size ? readText(viewOf(source.read(offset, length)), 0, length) : '';
}

/** An image seen as the plain blocks of an `.iso`. Its error codes are not checked. */
function blocksOf(image: ByteSource, { sectorBytes, blockAt }: SectorLayout, skipped: number): ByteSource {
  const read = (offset: number, length: number): Uint8Array => {
    const first = Math.floor(offset / BLOCK_BYTES);
    const count = Math.ceil((offset + length) / BLOCK_BYTES) - first;
    const sectors = image.read((skipped + first) * sectorBytes, count * sectorBytes);
    for (let sector = 0; sector < count; sector++) {
      const from = sector * sectorBytes + blockAt;
      sectors.copyWithin(sector * BLOCK_BYTES, from, from + BLOCK_BYTES);
    }
    return sectors.subarray(offset % BLOCK_BYTES, (offset % BLOCK_BYTES) + length);
  };
  return { place: image.place, size: (Math.floor(image.size / sectorBytes) - skipped) * BLOCK_BYTES, read };
}

/** The image that a file describes, which is looked for beside it, or else the file itself. */
function imageOf(path: string): string {
  const { dir, name, ext } = parse(resolve(path));
  const extensions = IMAGES_OF[ext.toLowerCase()];
  if (!extensions) return path;
  // A pair that was renamed together, or whose name a sheet holds in an old code page, still shares its stem.
  const names = extensions.map((extension) => name + extension);
  if (ext.toLowerCase() === '.cue') names.unshift(firstFileIn(path));
  const neighbours = listFolder(dir);
  const image = names.map((each) => neighbours.get(each.toLowerCase())).find(Boolean);
  if (!image) throw new DataError(path, `its image, ${names[0]}, is not beside it`);
  return image;
}

const CUE_FILE_LINE = /^[ \t]*FILE[ \t]+(?:"([^"\r\n]+)"|(\S.*?)(?:[ \t]+(?:BINARY|MOTOROLA))?[ \t]*$)/im;

/** The first track's file, without the folder that it had on the computer that made the sheet. */
function firstFileIn(cueSheet: string): string {
  const sheet = fileSource(cueSheet);
  const bytes = sheet.read(0, Math.min(sheet.size, MOST_CUE_BYTES));
  // Rippers write titles in the computer's code page, which is no reason to refuse the sheet.
  const [, quoted, bare] = CUE_FILE_LINE.exec(new TextDecoder().decode(bytes)) ?? [];
  const name = quoted ?? bare;
  if (name !== undefined) return win32.basename(name);
  // Where nothing can be read, the encoding is the likelier cause.
  decodeText(cueSheet, bytes);
  throw new DataError(cueSheet, 'not a cue sheet: it has no FILE line');
}
