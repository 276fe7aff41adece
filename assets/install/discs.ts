/** Recognises the forms that a player's disc comes in. */
import { statSync } from 'node:fs';
import { dirname, extname, win32 } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { type ByteSource, readText, requireSize, viewOf } from '../formats/bytes.ts';
import { fileSource, listFolder, onDisk, statOf } from '../library/disk.ts';

export const CABINET = 'lancer.cab';
const DISC_EXTENSIONS = ['.iso', '.cue', '.cab', '.img'];
const BLOCK_BYTES = 2048;
const RAW_SECTOR_BYTES = 2352;
const SYNC = Uint8Array.of(0, ...new Array<number>(10).fill(0xff), 0);
/** By the sector's mode: where its block begins. */
const BLOCK_STARTS: Record<number, number | undefined> = { 1: 16, 2: 24 };
const VOLUME_MARK_AT = 16 * BLOCK_BYTES + 1;
const MOST_CUE_BYTES = 64 * 1024;

export interface Disc {
  format: 'cab' | 'iso';
  source: ByteSource;
}

/** Whether `path` is meant as a disc. An install has `.bin` files too, so those go by their contents. */
export function looksLikeDisc(path: string): boolean {
  const stats = statOf(path);
  if (stats?.isDirectory()) return listFolder(path).has(CABINET);
  if (!stats?.isFile()) return false;
  return DISC_EXTENSIONS.includes(extname(path).toLowerCase()) || sniff(fileSource(path)) !== undefined;
}

/** Undefined for a folder without the cabinet, such as the second disc. */
export function openDisc(path: string): Disc | undefined {
  const isFolder = onDisk(path, () => statSync(path)).isDirectory();
  const file = isFolder ? listFolder(path).get(CABINET) : /\.cue$/i.test(path) ? imageOfCueSheet(path) : path;
  if (file === undefined) return undefined;
  const source = fileSource(file);
  requireSize(file, source.size, 1, 'a disc');
  const disc = sniff(source);
  if (!disc) throw new DataError(file, 'not a disc image or a cabinet, or only the very start of one');
  return disc;
}

function sniff(file: ByteSource): Disc | undefined {
  if (textAt(file, 0, 4) === 'MSCF') return { format: 'cab', source: file };
  const source = withoutSectorFrames(file) ?? file;
  return textAt(source, VOLUME_MARK_AT, 5) === 'CD001' ? { format: 'iso', source } : undefined;
}

function textAt(source: ByteSource, offset: number, length: number): string {
  return offset + length <= source.size ? readText(viewOf(source.read(offset, length)), 0, length) : '';
}

/** A raw image, as a `.bin` is, seen as the plain blocks of an `.iso`. Its error codes are not checked. */
function withoutSectorFrames(raw: ByteSource): ByteSource | undefined {
  if (raw.size < RAW_SECTOR_BYTES) return undefined;
  const header = raw.read(0, 16);
  const blockStart = BLOCK_STARTS[header[15]];
  if (blockStart === undefined || Buffer.compare(header.subarray(0, SYNC.length), SYNC) !== 0)
    return undefined;
  const read = (offset: number, length: number): Uint8Array => {
    const first = Math.floor(offset / BLOCK_BYTES);
    const count = Math.ceil((offset + length) / BLOCK_BYTES) - first;
    const sectors = raw.read(first * RAW_SECTOR_BYTES, count * RAW_SECTOR_BYTES);
    for (let sector = 0; sector < count; sector++) {
      const from = sector * RAW_SECTOR_BYTES + blockStart;
      sectors.copyWithin(sector * BLOCK_BYTES, from, from + BLOCK_BYTES);
    }
    return sectors.subarray(offset % BLOCK_BYTES, (offset % BLOCK_BYTES) + length);
  };
  return { place: raw.place, size: Math.floor(raw.size / RAW_SECTOR_BYTES) * BLOCK_BYTES, read };
}

/** The first track's file. It is looked for beside the sheet, which may name a folder on another computer. */
function imageOfCueSheet(path: string): string {
  const sheet = fileSource(path);
  const text = new TextDecoder().decode(sheet.read(0, Math.min(sheet.size, MOST_CUE_BYTES)));
  const [, quoted, bare] = /^[ \t]*FILE[ \t]+(?:"([^"\r\n]+)"|(\S+))/im.exec(text) ?? [];
  const name = quoted ?? bare;
  if (name === undefined) throw new DataError(path, 'not a cue sheet: it has no FILE line');
  const neighbours = listFolder(dirname(path));
  // A pair that was renamed together, or whose name the sheet holds in an old code page, still shares its stem.
  const twin = win32.basename(path).replace(/cue$/i, 'bin');
  const image = neighbours.get(win32.basename(name).toLowerCase()) ?? neighbours.get(twin.toLowerCase());
  if (!image) throw new DataError(path, `its image, ${name}, is not beside it`);
  return image;
}
