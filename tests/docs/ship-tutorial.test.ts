import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';
import { folderOf } from '../assets/fixtures.ts';
import { tempFolder } from '../support/folders.ts';
import { listings, runCommandsOf, withChange } from '../support/tutorial.ts';

const page = readFileSync(packagePath('docs/ship-tutorial.md'), 'utf8');
const SHIP_FILE = 'kestrel/ships/kestrel.yaml';

/** A pyramid that points along -Z, with nothing marked, as a downloaded model has. */
function downloadedModel() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const corners = Float32Array.of(0, 0, -2, -1, -0.3, 1, 1, -0.3, 1, 1, 0.3, 1, -1, 0.3, 1);
  const triangles = Uint16Array.of(0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 1, 4, 1, 2, 3, 1, 3, 4);
  const hull = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', corners))
    .setIndices(accessor('SCALAR', triangles));
  document
    .createScene()
    .addChild(document.createNode('Ship').setMesh(document.createMesh().addPrimitive(hull)));
  return new NodeIO().writeBinary(document);
}

test('the page goes as it shows, from a model to a sortie that is won', async () => {
  const userData = tempFolder();
  const mods = folderOf({ 'kestrel/ships/kestrel.glb': await downloadedModel() }, join(userData, 'mods'));
  const blocks = page.match(/^```.*?^```/gms);
  expect(blocks.filter((block) => block.startsWith('```console'))).toHaveLength(3);
  for (const block of blocks) {
    for (const text of listings(block, 'yaml')) folderOf({ [/^# (.*)/.exec(text)[1]]: text }, mods);
    for (const diff of listings(block, 'diff'))
      folderOf({ [SHIP_FILE]: withChange(readFileSync(join(mods, SHIP_FILE), 'utf8'), diff) }, mods);
    if (block.startsWith('```console')) runCommandsOf(block, userData, mods);
  }
});
