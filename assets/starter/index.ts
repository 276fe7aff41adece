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

/** The free starter set as an install's files, by their paths within it. */
export function buildStarterSet(): Map<string, Uint8Array> {
  const sound = buildSoundFiles();
  const members = new Map(sound.members);
  for (const [family, draw] of Object.entries(CATALOGUE)) {
    const built = buildFamily(family, draw());
    for (const [file, model] of built.models) members.set(file, writeShp(model));
    // The texture cache is never compressed and has one palette for all, so the paint goes in the archive.
    for (const [name, picture] of built.textures)
      members.set(`${name}.tga`, writeIndexedTga(toIndexed(picture)));
  }
  return new Map([
    ['resource.hog', writeHog([...members].map(([name, bytes]) => ({ name, bytes, compress: true })))],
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
