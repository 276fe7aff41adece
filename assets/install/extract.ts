/** Writes what an install itself holds as ordinary files. */
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import type { AnySound } from '../formats/compressed-sound.ts';
import { listMission } from '../formats/dte-listing.ts';
import { readHog } from '../formats/hog.ts';
import { writePng } from '../formats/png.ts';
import { type CodedSound, writeWav } from '../formats/wav.ts';
import { fileSource, findInFolder, onDisk, statOf } from '../library/disk.ts';
import { Layer } from '../library/layer.ts';
import { attempt, memo } from '../library/memo.ts';
import { MissingError, SHELF_PATHS } from '../library/shelves.ts';
import { writeGlb } from '../media/gltf.ts';
import { type Item, linesOf, missionsOf, modelsOf, soundsOf, texturesOf } from './contents.ts';
import { locateInstall } from './locate.ts';

export interface Extraction {
  /** How many files went into each folder. */
  written: Record<string, number>;
  /** A broken item is left out, and does not stop the rest. */
  faults: string[];
}

type Output = Item<Uint8Array | undefined | Promise<Uint8Array>>;

/** The starter set's lines stay in Opus, which only the window can decode. */
function lineOutput([name, open]: Item<AnySound>): Output {
  const line = attempt(open);
  if (!(line instanceof DataError) && 'bytes' in line) return [`${name}.opus`, () => line.bytes];
  return [
    `${name}.wav`,
    () => {
      if (line instanceof DataError) throw line;
      return writeWav(line.decode());
    },
  ];
}

export async function extractInstall(path: string, out: string): Promise<Extraction> {
  const install = locateInstall(path);
  refuseInside(install, out);
  const layer = Layer.ofInstall(install);
  layer.shelf('resources');

  const png = memo((name: string): Uint8Array | undefined => {
    const picture = layer.picture(name);
    return picture && 'rgba' in picture ? writePng(picture) : undefined;
  });
  const soundPng = (name: string): Uint8Array | undefined => {
    const bytes = attempt(() => png(name));
    return bytes instanceof DataError ? undefined : bytes;
  };
  const wavs = (sounds: Item<CodedSound>[]): Output[] =>
    sounds.map(([name, open]) => [`${name}.wav`, () => writeWav(open().decode())]);
  const folders: Record<string, () => Output[]> = {
    files: () =>
      readHog(fileSource(findInFolder(install, SHELF_PATHS.resources) ?? install)).map(({ name, read }) => [
        name,
        read,
      ]),
    textures: () => texturesOf(layer).map(([name]) => [`${name}.png`, () => png(name)]),
    models: () =>
      modelsOf(layer).map(([name, read]) => [
        `${name}.glb`,
        () =>
          writeGlb(
            read(),
            soundPng,
            layer.read('resources', `${name}.shp`, (bytes) => bytes),
          ),
      ]),
    sounds: () => wavs(soundsOf(layer)),
    speech: () => linesOf(layer).map(lineOutput),
    missions: () =>
      missionsOf(layer).map(([name, read]) => [`${name}.txt`, () => Buffer.from(listMission(read()))]),
  };

  const written: Record<string, number> = {};
  const faults = new Set<string>();
  for (const [folder, list] of Object.entries(folders)) {
    const outputs = attempt(list);
    if (outputs instanceof DataError && !(outputs instanceof MissingError)) faults.add(outputs.message);
    written[folder] = outputs instanceof DataError ? 0 : await writeAll(join(out, folder), outputs, faults);
  }
  return { written, faults: [...faults] };
}

/** Of two items with one name only the first is written, as only the first is played. */
async function writeAll(folder: string, outputs: Output[], faults: Set<string>): Promise<number> {
  const seen = new Set<string>();
  let count = 0;
  for (const [name, make] of outputs) {
    const file = join(folder, safeName(name));
    if (seen.has(file)) continue;
    seen.add(file);
    const bytes = await attempt(make);
    if (bytes instanceof DataError) faults.add(bytes.message);
    else if (bytes) {
      onDisk(file, () => {
        mkdirSync(folder, { recursive: true });
        writeFileSync(file, bytes);
      });
      count++;
    }
  }
  return count;
}

/** One file's name on any system: no folder, no device of Windows, and not hidden. */
function safeName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\\/:*?"<>|\p{Cc}]|^\.|[. ]$/gu, '_')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/, '_$1')
    .slice(-120);
}

function refuseInside(install: string, out: string): void {
  let existing = resolve(out);
  while (!statOf(existing) && dirname(existing) !== existing) existing = dirname(existing);
  const way = relative(
    realpathSync(install),
    onDisk(out, () => realpathSync(existing)),
  );
  if (!/^\.\.([\\/]|$)/.test(way) && !isAbsolute(way))
    throw new DataError(out, 'it is inside the install, which is never written to');
}
