/** Everything that one layer holds, item by item, for the commands that go through all of it. */

import type { MissionFile } from '../../sim/script/original/types.ts';
import { openCompressedPicture } from '../formats/compressed-picture.ts';
import { type AnySound, openSound, SOUND_FILE } from '../formats/compressed-sound.ts';
import { readMission } from '../formats/dte.ts';
import { readFilm } from '../formats/fm8.ts';
import { readShp } from '../formats/shp.ts';
import type { ShpModel } from '../formats/shp-types.ts';
import { openLine, openSpeech } from '../formats/speech.ts';
import type { CodedSound } from '../formats/wav.ts';
import { type Layer, soundFileName } from '../library/layer.ts';
import { OWN_TEXTURE } from '../library/library.ts';
import type { ShelfName } from '../library/shelves.ts';
import type { CompressedPicture, Film, Picture } from '../media/types.ts';

/** A name without its extension, and the work of reading it, which may throw a `DataError`. */
export type Item<Value> = [name: string, read: () => Value];

function itemsOn<Value>(
  layer: Layer,
  shelf: ShelfName,
  ending: RegExp,
  reader: (bytes: Uint8Array, place: string) => Value,
): Item<Value>[] {
  return [...layer.shelf(shelf)]
    .filter(([name]) => ending.test(name))
    .map(([name, file]) => [name.replace(ending, ''), () => reader(file.read(), file.place)]);
}

export function modelsOf(layer: Layer): Item<ShpModel>[] {
  return itemsOn(layer, 'resources', /\.shp$/, readShp);
}

export function missionsOf(layer: Layer): Item<MissionFile>[] {
  return itemsOn(layer, 'resources', /\.dte$/, readMission);
}

export function texturesOf(layer: Layer): Item<Picture | CompressedPicture | undefined>[] {
  const names = [
    ...layer.textureCache().keys(),
    ...layer.names('resources', '.png').map((file) => file.replace(/\.png$/, '')),
    ...layer
      .names('resources', '.tga')
      .filter((file) => OWN_TEXTURE.test(file))
      .map((file) => file.replace(/\.tga$/, '')),
  ];
  return names.sort().map((name) => [name, () => layer.picture(name)]);
}

export function compressedPicturesOf(layer: Layer): Item<CompressedPicture>[] {
  return itemsOn(layer, 'resources', /\.(jpe?g|webp)$/, openCompressedPicture);
}

/** A bank that cannot be read is one item, under its own name. */
export function soundsOf(layer: Layer): Item<CodedSound>[] {
  return layer.names('resources', '.fat').flatMap((file): Item<CodedSound>[] => {
    const bank = file.replace(/\.fat$/, '');
    try {
      return (layer.bank(bank) ?? []).flatMap((open, entry) =>
        open ? [[soundFileName(bank, entry).replace(/\.wav$/, ''), open]] : [],
      );
    } catch (error) {
      return [
        [
          bank,
          () => {
            throw error;
          },
        ],
      ];
    }
  });
}

export function linesOf(layer: Layer): Item<AnySound>[] {
  return itemsOn(layer, 'speech', /(\.ut)?(\.wav)?$/, openLine);
}

export function musicOf(layer: Layer): Item<AnySound>[] {
  return itemsOn(layer, 'music', SOUND_FILE, openSound);
}

export function facesOf(layer: Layer): Item<Film>[] {
  return itemsOn(layer, 'faces', /\.fm8$/, readFilm);
}

/** A mod's lines, which lie among its other files. */
export function looseLinesOf(layer: Layer): Item<CodedSound>[] {
  return itemsOn(layer, 'speech', /\.ut$/, openSpeech);
}
