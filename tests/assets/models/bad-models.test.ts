import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writePng } from '../../../assets/formats/png.ts';
import { readGltfFile } from '../../../assets/models/gltf-file.ts';
import { readInWorker } from '../../../assets/models/load-scene.ts';
import { checkPictures } from '../../../assets/models/pictures.ts';
import { cachedScene } from '../../../assets/models/scene-cache.ts';
import { DataError } from '../../../sim/data-error.ts';
import { tempFolder } from '../../support/folders.ts';
import { folderOf, patched } from '../fixtures.ts';
import { dart, sceneIn } from './support.ts';

const { json: SOUND, resources } = await dart().gltf();
const GLB = await dart().glb();

function modWith(change) {
  const json = structuredClone(SOUND);
  const outer = folderOf({
    'secret.bin': resources['model.bin'],
    'mod/ships/model.bin': resources['model.bin'],
  });
  change(json, outer);
  return join(folderOf({ 'mod/ships/a.gltf': JSON.stringify(json) }, outer), 'mod');
}
const reading = (change) => sceneIn(modWith(change), 'ships/a.gltf');
const set = (pick, fields) => (json) => Object.assign(pick(json), fields);
const whole = (fields) => set((json) => json, fields);
const positions = (json) => json.accessors[json.meshes[0].primitives[0].attributes.POSITION];
const many = (count, item) => Array(count).fill(item);

test.each([
  '../../secret.bin',
  '%2e%2e/%2e%2e/secret.bin',
  '..\\..\\secret.bin',
  '/secret.bin',
  'C:\\secret.bin',
  'file:///secret.bin',
  'http://127.0.0.1:9/a.bin',
  '//127.0.0.1/a.bin',
])('a model that names %s is refused, even as a picture that is not drawn', async (uri) => {
  for (const change of [set((json) => json.buffers[0], { uri }), whole({ images: [{ uri }] })])
    await expect(reading(change)).rejects.toThrow(/a\.gltf: it names .*, which is outside its mod/);
});

test.skipIf(process.platform === 'win32')('a link that leads out of the mod is refused', async () => {
  for (const [target, link, uri] of [
    ['secret.bin', 'link.bin', 'link.bin'],
    ['', 'out', 'out/secret.bin'],
  ]) {
    const linked = reading((json, outer) => {
      symlinkSync(join(outer, target), join(outer, 'mod/ships', link));
      json.buffers[0].uri = uri;
    });
    await expect(linked).rejects.toThrow('outside its mod');
  }
});

test.each([
  ['Draco compression. Export it again', whole({ extensionsRequired: ['KHR_draco_mesh_compression'] })],
  ['it needs VENDOR_magic, which is not read', whole({ extensionsRequired: ['VENDOR_magic'] })],
  ['only glTF 2.0 is read', whole({ asset: { version: '1.0' } })],
  ['it names gone.bin, and there is no such file', set((json) => json.buffers[0], { uri: 'gone.bin' })],
  ['buffer 0 is cut short', set((json) => json.buffers[0], { byteLength: 9999 })],
  ['runs past the end of its buffer view', set(positions, { count: 9 })],
  ['a mesh uses vertex 4, and has 4', set(positions, { count: 4 })],
  ['it uses mesh 5, and has 1', set((json) => json.nodes[0], { mesh: 5 })],
  ['its nodes form a cycle', whole({ nodes: [{ children: [1] }, { children: [0], mesh: 0 }] })],
  ['node 1 has two parents', whole({ nodes: [{ children: [1, 1] }, { mesh: 0 }] })],
  ['whose place is not a number', set((json) => json.nodes[0], { scale: [1e300, 1, 1] })],
  ['it has no triangles to draw', whole({ nodes: [{ name: 'muzzle' }] })],
  ['the most is 20000 entries', whole({ nodes: many(20_001, {}) })],
  ['bytes of glTF data', set(positions, { bufferView: undefined, count: 2 ** 40 })],
  [
    'bytes of glTF data',
    set((json) => json.bufferViews[0], {
      extensions: { EXT_meshopt_compression: { buffer: 0, byteLength: 8, count: 2 ** 32, byteStride: 4 } },
    }),
  ],
  [
    'vertices in a glTF model',
    (json) =>
      whole({ nodes: many(1000, { mesh: 0 }) })(json) &&
      set(positions, { bufferView: undefined, count: 30_000 })(json),
  ],
  [
    'triangles in a glTF model',
    (json) => {
      const TRANSLATION = json.accessors.push({ componentType: 5126, type: 'VEC3', count: 1e6 }) - 1;
      json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
    },
  ],
])('a model is refused with "%s"', async (cause, change) => {
  await expect(reading(change)).rejects.toThrow(new RegExp(`a\\.gltf: .*${cause}`));
});

test('a worker whose script is missing or throws says so, and is not waited for', () => {
  const folder = folderOf({ 'a.glb': GLB, 'throws.mjs': "throw new Error('no WebAssembly')" });
  const file = readGltfFile(join(folder, 'a.glb'), folder);
  expect(() => readInWorker(file, join(folder, 'gone.mjs'))).toThrow(/a\.glb: .* did not start: .*gone\.mjs/);
  expect(() => readInWorker(file, join(folder, 'throws.mjs'))).toThrow('did not start: no WebAssembly');
});

test('a picture that is too large is refused by its header', () => {
  const png = writePng({ width: 1, height: 1, rgba: new Uint8Array(4) });
  const sized = (side) => ({
    label: 'paint.png',
    bytes: patched(png, (view) => [16, 20].map((at) => view.setUint32(at, side))),
  });
  expect(() => checkPictures({ pictures: { a: sized(8193) } }, 'a.glb')).toThrow(
    'a.glb: picture paint.png: 8193 is over the limit',
  );
  expect(() => checkPictures({ pictures: { ...many(5, sized(8192)) } }, 'a.glb')).toThrow(
    "pixels in a glTF model's pictures",
  );
});

test('a .glb that is cut short or changed reads, or names itself in its fault', async () => {
  const mod = tempFolder();
  const damage = fc.tuple(fc.nat(GLB.length - 1), fc.constantFrom(0, 0x2d, 0x39, 0x7f, 0xff), fc.boolean());
  const property = fc.asyncProperty(damage, async ([at, byte, isCut]) => {
    writeFileSync(join(mod, 'a.glb'), isCut ? GLB.subarray(0, at) : GLB.with(at, byte));
    const result = await sceneIn(mod, 'a.glb').catch((error) => error);
    return 'pieces' in result || (result instanceof DataError && result.place.endsWith('a.glb'));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('the cache gives back what it kept, passes over a damaged file, and keeps within its size', async () => {
  const scene = await reading(() => {});
  const folder = join(tempFolder(), 'cache');
  let made = 0;
  const make = () => ++made && scene;
  cachedScene(folder, 'a', make);
  expect(cachedScene(folder, 'a', make)).toEqual(scene);
  expect(made).toBe(1);
  writeFileSync(join(folder, 'a.scene'), 'damaged');
  expect(cachedScene(folder, 'a', make)).toBe(scene);
  for (const key of 'bcdef') cachedScene(folder, key, make, 8000);
  expect(readdirSync(folder).length).toBeOneOf([1, 2, 3]);
  expect(cachedScene(join(folderOf({ file: '' }), 'file'), 'a', make)).toBe(scene);
});
