import { compressBrotli } from '../formats/brotli.ts';
import { writeHog } from '../formats/hog.ts';
import { writeShp } from '../formats/shp.ts';
import { writeTextureCache } from '../formats/tcache.ts';
import { writeIndexedTga } from '../formats/tga.ts';
import { CATALOGUE } from './catalogue.ts';
import { buildFamily } from './models.ts';
import { toIndexed } from './paint/palette.ts';
import { buildSoundFiles } from './sound/index.ts';
import { statTables } from './stats.ts';
import { beamTexture, bubbleTexture } from './tractor-textures.ts';

/** Members of `resource.hog`, by name. */
export type Members = [name: string, bytes: Uint8Array][];

/** The models and paint of one family of the catalogue. */
export function familyMembers(family: string): Members {
  const { models, textures } = buildFamily(family, CATALOGUE[family]());
  return [
    ...[...models].map(([file, model]): Members[number] => [file, writeShp(model)]),
    // The texture cache is never compressed and has one palette for all, so the paint goes in the archive.
    ...[...textures].map(([name, picture]): Members[number] => [
      `${name}.tga`,
      writeIndexedTga(toIndexed(picture)),
    ]),
  ];
}

/** The free starter set as an install's files, by their paths within it. It makes the sounds while `art` is being made. */
export async function buildStarterSet(art: Promise<Members>): Promise<Map<string, Uint8Array>> {
  const sound = buildSoundFiles();
  const members = [...sound.members, ...(await art).toSorted(([a], [b]) => (a < b ? -1 : 1))];
  return new Map([
    ['resource.hog', writeHog(members.map(([name, bytes]) => ({ name, bytes: compressBrotli(bytes) })))],
    [
      'tcachehw.dat',
      writeTextureCache([
        { name: 'laser2', picture: beamTexture() },
        { name: 'shield128', picture: bubbleTexture() },
      ]),
    ],
    ...statTables(),
    ...sound.files,
  ]);
}
