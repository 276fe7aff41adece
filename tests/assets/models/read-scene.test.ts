import { readFileSync } from 'node:fs';
import { Primitive } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { expect, test } from 'vitest';
import { writePng } from '../../../assets/formats/png.ts';
import { boxOf } from '../../../assets/models/boxes.ts';
import { guessFacing } from '../../../assets/models/frame.ts';
import { markerRoleOf, pieceRoleOf } from '../../../assets/models/node-names.ts';
import { checkPictures, openScenePicture } from '../../../assets/models/pictures.ts';
import { packagePath } from '../../../assets/package-files.ts';
import { folderOf } from '../fixtures.ts';
import { dart, sceneIn, spindle, workshop } from './support.ts';

const PNG = writePng({ width: 1, height: 1, rgba: Uint8Array.of(255, 0, 255, 255) });
const QUAD = [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0];
const near = (values) => values.map((value) => expect.closeTo(value, 3));

const sceneOf = async (shop) => sceneIn(folderOf({ 'a.glb': await shop.glb() }), 'a.glb');
const surfacesOf = async (shop) => (await sceneOf(shop)).pieces[0].surfaces;

/** Which way along Z each triangle of a flat surface faces, by its winding. */
function windings({ vertices: { positions }, levels: [{ indices }] }) {
  return Array.from({ length: indices.length / 3 }, (_, face) => {
    const [a, b, c] = [0, 1, 2].map((corner) => positions.subarray(3 * indices[3 * face + corner]));
    return Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  });
}

function quads(...materials) {
  const shop = workshop();
  for (const make of materials) {
    const quad = shop
      .primitive(QUAD, [0, 1, 2, 2, 1, 3])
      .setAttribute('TEXCOORD_0', shop.accessor(2, [1, 0, 0, 0, 0, 0, 0, 0]));
    const material = shop.document.createMaterial();
    make(material, shop, quad);
    shop.node('Quad', [0, 0, 0], shop.scene, quad.setMaterial(material));
  }
  return shop;
}
const textureIn = ({ document }, image = PNG, type = 'image/png') =>
  document.createTexture().setImage(image).setMimeType(type);

test.each([
  ['a strip', Primitive.Mode.TRIANGLE_STRIP, undefined],
  ['a fan', Primitive.Mode.TRIANGLE_FAN, [0, 1, 3, 2]],
  ['a list', Primitive.Mode.TRIANGLES, [0, 1, 2, 2, 1, 3]],
])('%s keeps its front when it is mirrored, and gets flat normals', async (_, mode, indices) => {
  for (const across of [1, -1]) {
    const shop = workshop();
    shop
      .node('Quad', [0, 0, 0], shop.scene, shop.primitive(QUAD, indices).setMode(mode))
      .setScale([across, 1, 1]);
    const [surface] = await surfacesOf(shop);
    expect(windings(surface)).toEqual([1, 1]);
    expect([...surface.vertices.normals.subarray(0, 3)]).toEqual(near([0, 0, 1]));
  }
});

test('nodes carry their children, and a stretched mesh keeps its normals upright', async () => {
  const shop = workshop();
  const outer = shop.node('Outer', [10, 0, 0]).setScale([-4, 1, 1]);
  const slope = shop
    .primitive([0, 0, 0, 1, -1, 0, 0, 0, 1])
    .setAttribute('NORMAL', shop.accessor(3, Array(3).fill([0.6, 0.8, 0]).flat()));
  shop.node('Inner', [1, 0, 0], outer, slope);
  const [{ vertices }] = await surfacesOf(shop);
  expect([...vertices.positions.subarray(0, 6)]).toEqual([6, 0, 0, 2, -1, 0]);
  expect([...vertices.normals.subarray(0, 3)]).toEqual(near([-0.1843, 0.9829, 0]));
});

test('plain colours, vertex colours and glows share one surface', async () => {
  const shop = quads(
    (material) => material.setBaseColorFactor([0.25, 1, 0, 1]),
    (material, { accessor, document }, quad) => {
      quad.setAttribute(
        'COLOR_0',
        accessor(4, new Uint8Array(16).fill(255).fill(0, 0, 1)).setNormalized(true),
      );
      const strength = document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
      material
        .setEmissiveFactor([0, 0, 0.125])
        .setExtension('KHR_materials_emissive_strength', strength.setEmissiveStrength(2));
    },
  );
  const [{ vertices, finish }, ...others] = await surfacesOf(shop);
  expect(others).toEqual([]);
  expect(finish).toMatchObject({ texture: null, lit: true, blend: 'opaque' });
  expect([0, 6].map((vertex) => [...vertices.tints.subarray(4 * vertex, 4 * vertex + 4)])).toEqual([
    [0.5, 1, 0, 1],
    [0, 1, 1, 1],
  ]);
  expect([...vertices.glows.subarray(15, 21)]).toEqual([0, 0, 0, 0, 0, 0.5]);
});

test('a material gives its blending, its sides, its glow map and whether it is lit', async () => {
  const surfaces = await surfacesOf(
    quads(
      (material) => material.setAlphaMode('BLEND').setDoubleSided(true),
      (material) => material.setAlphaMode('MASK').setAlphaCutoff(0.25),
      (material, shop) => material.setEmissiveFactor([1, 1, 1]).setEmissiveTexture(textureIn(shop)),
      (material, { document }) =>
        material.setExtension(
          'KHR_materials_unlit',
          document.createExtension(KHRMaterialsUnlit).createUnlit(),
        ),
      (material, shop) => {
        const older = shop.document.createExtension(KHRMaterialsPBRSpecularGlossiness).setRequired(true);
        material.setExtension(
          older.extensionName,
          older.createPBRSpecularGlossiness().setDiffuseTexture(textureIn(shop)),
        );
      },
    ),
  );
  expect(surfaces).toMatchObject([
    { finish: { blend: 'alpha' }, twoSided: true },
    { finish: { blend: 'opaque', leastAlpha: 0.25 }, twoSided: false },
    { finish: { texture: null, lightMap: expect.any(String) } },
    { finish: { lit: false } },
    { finish: { texture: expect.any(String) } },
  ]);
});

test('a texture transform scales, then turns, then moves', async () => {
  const [{ vertices }] = await surfacesOf(
    quads((material, shop) => {
      const transform = shop.document.createExtension(KHRTextureTransform).createTransform();
      transform
        .setScale([2, 1])
        .setRotation(Math.PI / 2)
        .setOffset([0.5, 3]);
      material
        .setBaseColorTexture(textureIn(shop))
        .getBaseColorTextureInfo()
        .setExtension('KHR_texture_transform', transform);
    }),
  );
  expect([...vertices.uvs.subarray(0, 4)]).toEqual(near([0.5, 1, 0.5, 3]));
});

test.each([
  ['jpg', 'image/jpeg'],
  ['webp', 'image/webp'],
])('a texture may be a .%s', async (ending, type) => {
  const image = readFileSync(packagePath(`tests/fixtures/media/magenta.${ending}`));
  const scene = await sceneOf(
    quads((material, shop) => {
      shop.document.createExtension(EXTTextureWebP).setRequired(true);
      material.setBaseColorTexture(textureIn(shop, image, type));
    }),
  );
  checkPictures(scene, 'a.glb');
  const picture = scene.pictures[scene.pieces[0].surfaces[0].finish.texture];
  expect(Buffer.from(openScenePicture(picture, 'a.glb').bytes)).toEqual(image);
});

test('quantised, compressed and instanced meshes read as plain ones do', async () => {
  const shop = workshop();
  const { document, accessor } = shop;
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  const quad = shop.primitive(
    Int16Array.from(QUAD, (value) => 32767 * value),
    [0, 1, 2, 2, 1, 3],
  );
  quad.getAttribute('POSITION').setNormalized(true);
  const copies = document.createExtension(EXTMeshGPUInstancing).setRequired(true).createInstancedMesh();
  copies.setAttribute('TRANSLATION', accessor(3, [0, 0, 0, 0, 0, 5]));
  shop
    .node('Quad', [0, 0, 0], shop.scene, quad)
    .setScale([2, 2, 2])
    .setExtension('EXT_mesh_gpu_instancing', copies);
  const [surface] = await surfacesOf(shop);
  expect(boxOf([surface.vertices.positions]).size).toEqual([2, 2, 10]);
  expect(windings(surface)).toEqual([1, 1, 1, 1]);
});

test('a .gltf finds its files by any spelling, or holds them, and needs no map that is not drawn', async () => {
  const shop = quads((material, own) =>
    material
      .setBaseColorTexture(textureIn(own).setURI('paint.png'))
      .setNormalTexture(textureIn(own).setURI('absent.png')),
  );
  const { json, resources } = await shop.gltf();
  const naming = (buffer, image) =>
    JSON.stringify(
      {
        ...json,
        buffers: [{ ...json.buffers[0], uri: buffer }],
        images: json.images.with(0, { uri: image }),
      },
      null,
      '\t',
    );
  const inline = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;
  const mod = folderOf({
    'ships/named.gltf': `\uFEFF${naming('my%20ship.BIN', '..\\ships/Textures/100%.png').replaceAll('\n', '\r\n')}`,
    'ships/my ship.bin': resources['model.bin'],
    'ships/textures/100%.png': PNG,
    'ships/held.gltf': naming(inline(resources['model.bin']), inline(PNG)),
  });
  const expected = await surfacesOf(shop);
  for (const file of ['named', 'held'])
    expect((await sceneIn(mod, `ships/${file}.gltf`)).pieces[0].surfaces).toEqual(expected);
});

test('a fine model gets coarser levels and a plainer solid of the same size', async () => {
  const [{ surfaces, solid }] = (await sceneOf(spindle(20_000))).pieces;
  const counts = surfaces[0].levels.map(({ indices }) => indices.length / 3);
  expect(counts).toEqual([
    20_000,
    expect.closeTo(10_000, -3),
    expect.closeTo(2000, -3),
    expect.closeTo(400, -2),
  ]);
  expect(solid.indices.length / 3).toBeLessThanOrEqual(4000);
  expect(boxOf([solid.positions]).size).toEqual(
    boxOf([surfaces[0].vertices.positions]).size.map((side) => expect.closeTo(side, 1)),
  );
});

test.each([
  [0, '+z'],
  [90, '+x'],
  [180, '-z'],
  [270, '-x'],
])('a model turned by %d degrees is found to face %s', async (degrees, facing) => {
  const shop = dart();
  const half = (degrees * Math.PI) / 360;
  shop.scene.listChildren()[0].setRotation([0, Math.sin(half), 0, Math.cos(half)]);
  expect(guessFacing(await sceneOf(shop))).toBe(facing);
});

test("a marked engine outweighs the hull's shape", async () => {
  const shop = dart();
  shop.node('engine', [0, 0, 2]);
  expect(guessFacing(await sceneOf(shop))).toBe('-z');
});

test('everyday names mark points only on empty nodes', () => {
  const kinds = (names, isEmpty) => names.map((name) => markerRoleOf(name, isEmpty)?.kind);
  expect(kinds(['Muzzle.001', 'engine_L', 'rack2', 'Turret', 'Wing'], true)).toEqual([
    'muzzle',
    'engine',
    'rack',
    'turret',
    undefined,
  ]);
  expect(kinds(['Engine', 'Light:Main', 'turret:300', 'missile:0', 'engine_glow'], false)).toEqual([
    undefined,
    undefined,
    undefined,
    'rack',
    'engine',
  ]);
  expect(markerRoleOf('gun_muzzle:3.002', false)).toEqual({ kind: 'muzzle', details: ['3'] });
  expect(pieceRoleOf('Component:Engine:300.001')).toEqual({ kind: 'component', details: ['engine', '300'] });
});

test.each([
  ['gun_muzzle:1.top', ['1']],
  ['muzzle.top', []],
  ['Muzzle_L.upper.001', []],
  ['muzzle.001:proton-cannon', ['proton-cannon']],
])('what follows a dot in %s does not count', (name, details) => {
  expect(markerRoleOf(name, true)).toEqual({ kind: 'muzzle', details });
});

test('a lamp or a bone with an everyday name marks nothing', async () => {
  const shop = dart();
  const lamp = shop.document.createExtension(KHRLightsPunctual).createLight();
  for (const name of ['Light', 'light:red']) shop.node(name).setExtension('KHR_lights_punctual', lamp);
  shop.document.createSkin().addJoint(shop.node('Gun')).addJoint(shop.node('gun_muzzle'));
  expect((await sceneOf(shop)).markers.map(({ name }) => name)).toEqual(['light:red', 'gun_muzzle']);
});
