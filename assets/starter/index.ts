import { writeHog } from '../formats/hog.ts';
import { writeShp } from '../formats/shp.ts';
import { writeTextureCache } from '../formats/tcache.ts';
import { beamTexture } from './beam-texture.ts';
import { CATALOGUE } from './catalogue.ts';
import { buildFamily } from './models.ts';
import { buildSoundFiles } from './sound/index.ts';
import { statTables } from './stats.ts';

/** The free starter set as an install's files, by their paths within it. */
export function buildStarterSet(): Map<string, Uint8Array> {
  const sound = buildSoundFiles();
  const members = new Map(sound.members);
  const textures = [{ name: 'laser2', picture: beamTexture() }];
  for (const [family, draw] of Object.entries(CATALOGUE)) {
    const built = buildFamily(family, draw());
    for (const [file, model] of built.models) members.set(file, writeShp(model));
    for (const [name, picture] of built.textures) textures.push({ name, picture });
  }
  return new Map([
    ['resource.hog', writeHog([...members].map(([name, bytes]) => ({ name, bytes })))],
    ['tcachehw.dat', writeTextureCache(textures)],
    ...statTables(),
    ...sound.files,
  ]);
}
