import { join } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import { memorySource } from '../formats/bytes.ts';
import { openCompressedPicture } from '../formats/compressed-picture.ts';
import { type AnySound, openSound, SOUND_ENDINGS, SOUND_FILE } from '../formats/compressed-sound.ts';
import { readBank } from '../formats/fat.ts';
import { LANGUAGE_FILES, readStrings } from '../formats/language.ts';
import { readPng } from '../formats/png.ts';
import { openLine } from '../formats/speech.ts';
import { type CachedTexture, readTextureCache } from '../formats/tcache.ts';
import { type Palette, readPalette, readTga } from '../formats/tga.ts';
import { type CodedSound, openWav } from '../formats/wav.ts';
import type { CompressedPicture, Picture } from '../media/types.ts';
import { FLIGHT_PALETTE, paletteOf } from '../tables/pictures.ts';
import { isFolder } from './disk.ts';
import { memo } from './memo.ts';
import {
  archiveShelf,
  type DataFile,
  folderShelf,
  installShelf,
  MissingError,
  SHELF_PATHS,
  type Shelf,
  type ShelfName,
  TEXTURE_CACHE,
} from './shelves.ts';

type Reader<Result> = (bytes: Uint8Array, place: string) => Result;

/** A line is named bare in an install, and a mod may save it with any of these. */
const LINE_ENDINGS = [...SOUND_ENDINGS, '.ut.wav', '.ut', ''];
const COMPRESSED_PICTURE_ENDINGS = ['.webp', '.jpg', '.jpeg'];
const PICTURE_ENDINGS = ['.png', ...COMPRESSED_PICTURE_ENDINGS, '.tga'];

/** As `mayday extract` writes a bank's sound, and as a mod replaces it: `smp3d_028.wav`. */
export function soundFileName(bank: string, entry: number): string {
  return `${bank}_${String(entry).padStart(3, '0')}.wav`;
}

/**
 * One source of data: a mod, an install or the starter set. Names are in lower case. What it lacks
 * is undefined, and what is broken throws a `DataError`.
 */
export class Layer {
  readonly shelf: (name: ShelfName) => Shelf;

  private constructor(
    readonly path: string,
    openShelf: (name: ShelfName) => Shelf,
  ) {
    this.shelf = memo(openShelf);
  }

  /** The starter set is laid out as an install. */
  static ofInstall(folder: string): Layer {
    return new Layer(folder, (name) => installShelf(folder, name));
  }

  /** A mod keeps every kind of file together. */
  static ofMod(path: string): Layer {
    const open = memo(isFolder(path) ? folderShelf : archiveShelf);
    return new Layer(path, () => open(path));
  }

  read<Result>(shelf: ShelfName, name: string, reader: Reader<Result>): Result | undefined {
    const file = this.shelf(shelf).get(name);
    return file && reader(file.read(), file.place);
  }

  /** The first of a name's files that a shelf has. */
  private fileOf(shelf: ShelfName, stem: string, endings: readonly string[]): string | undefined {
    const files = this.shelf(shelf);
    return endings.map((ending) => stem + ending).find((file) => files.has(file));
  }

  private soundFile(shelf: ShelfName, stem: string): AnySound | undefined {
    const file = this.fileOf(shelf, stem, SOUND_ENDINGS);
    return file === undefined ? undefined : this.read(shelf, file, openSound);
  }

  /** The names on a shelf that end in `extension`. */
  names(shelf: ShelfName, extension: string): string[] {
    return [...this.shelf(shelf).keys()].filter((name) => name.endsWith(extension));
  }

  private readonly cacheIn = memo((file: DataFile | undefined): Map<string, CachedTexture> => {
    const textures = file ? readTextureCache(file.open?.() ?? memorySource(file.read(), file.place)) : [];
    // Of two textures with one name, the first counts.
    return new Map(textures.reverse().map((texture) => [texture.name.toLowerCase(), texture]));
  });

  textureCache(): ReadonlyMap<string, CachedTexture> {
    return this.cacheIn(this.shelf('resources').get(TEXTURE_CACHE));
  }

  readonly palette = memo((name: string): Palette | undefined => this.read('resources', name, readPalette));

  hasPicture(name: string): boolean {
    return this.fileOf('resources', name, PICTURE_ENDINGS) !== undefined || this.textureCache().has(name);
  }

  /** `findPalette` lets a mod's palette colour an install's textures, and the other way round. */
  picture(name: string, findPalette = this.palette): Picture | CompressedPicture | undefined {
    const compressed = this.fileOf('resources', name, COMPRESSED_PICTURE_ENDINGS);
    const cache = this.textureCache();
    const palette = (): Palette => {
      const found = findPalette(paletteOf(name, (other) => cache.has(other))) ?? findPalette(FLIGHT_PALETTE);
      if (!found) throw this.lacksPalette();
      return found;
    };
    return (
      this.read('resources', `${name}.png`, readPng) ??
      (compressed ? this.read('resources', compressed, openCompressedPicture) : undefined) ??
      cache.get(name)?.decode(palette) ??
      this.read('resources', `${name}.tga`, readTga)
    );
  }

  /** A bank's sounds by entry, each to be opened when it is needed. An empty entry has none. */
  readonly bank = memo((name: string): ((() => CodedSound) | undefined)[] | undefined =>
    this.read('resources', `${name}.fat`, (bytes, place) =>
      readBank(bytes, place).map((wav, entry) =>
        wav.length > 0 ? () => openWav(wav, `${place}: sound ${entry}`) : undefined,
      ),
    ),
  );

  sound(bank: string, entry: number): AnySound | undefined {
    return (
      this.soundFile('resources', soundFileName(bank, entry).replace(SOUND_FILE, '')) ??
      this.bank(bank)?.[entry]?.()
    );
  }

  lineFile(line: string): string | undefined {
    return this.fileOf('speech', line, LINE_ENDINGS);
  }

  /** The names that `speech` may know. A mod's shelf also holds its other kinds of file. */
  lines(): string[] {
    const names = [...this.shelf('speech').keys()].map((file) =>
      file.replace(SOUND_FILE, '').replace(/\.ut$/, ''),
    );
    return names.filter((name) => !name.includes('.'));
  }

  /** The names that `music` knows. A mod's other sounds are among them. */
  pieces(): string[] {
    const files = [...this.shelf('music').keys()].filter((file) => SOUND_FILE.test(file));
    return files.map((file) => file.replace(SOUND_FILE, ''));
  }

  music(piece: string): AnySound | undefined {
    return this.soundFile('music', piece);
  }

  speech(line: string): AnySound | undefined {
    const file = this.lineFile(line);
    if (file === undefined) return undefined;
    // An install's own format has no mark to tell it by, and mods have saved it under `.wav` too.
    return this.read('speech', file, SOUND_FILE.test(file) && !file.endsWith('.wav') ? openSound : openLine);
  }

  /** The original's text by number, in the install's language. */
  strings(files = LANGUAGE_FILES): Map<number, string> | undefined {
    const file = files.find((name) => this.shelf('resources').has(name));
    return file === undefined ? undefined : this.read('resources', file, readStrings);
  }

  /** An install is of no use without its archive, its textures and their palette. */
  requireEssentials(): void {
    if (!this.shelf('resources').has(TEXTURE_CACHE)) throw new MissingError(this.path, TEXTURE_CACHE);
    const needsPalette = [...this.textureCache().values()].some((texture) => texture.needsPalette);
    if (needsPalette && !this.palette(FLIGHT_PALETTE)) throw this.lacksPalette();
  }

  private lacksPalette(): DataError {
    return new DataError(
      join(this.path, SHELF_PATHS.resources),
      `it has no ${FLIGHT_PALETTE}, which the textures need`,
    );
  }
}
