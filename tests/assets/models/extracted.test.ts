import { NodeIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { checkMod } from '../../../assets/checks/check-mod.ts';
import { ShpAttachmentKind } from '../../../assets/formats/shp-types.ts';
import { writeGlb } from '../../../assets/media/gltf.ts';
import { modelMeshes } from '../../../assets/media/meshes.ts';
import { extractedModel } from '../../../assets/models/extracted-model.ts';
import { boxOfParts } from '../../../assets/models/template.ts';
import { designOfType } from '../../../sim/world/design.ts';
import { PointListKind } from '../../../sim/world/model-types.ts';
import { Subsystem } from '../../../sim/world/types.ts';
import { modded } from '../definitions/support.ts';
import { folderOf } from '../fixtures.ts';
import { pointsOf, sceneIn } from './support.ts';

const extracted = ({ library }, file) =>
  writeGlb(
    library.model(file),
    () => undefined,
    library.starter.read('resources', file, (bytes) => bytes),
  );

test.each([
  ['predator', 'uslf_prd.shp'],
  ['nanny', 'nanny.shp'],
])('the %s as mayday extract writes it gives the simulation the same ship', async (name, file) => {
  const plain = modded({});
  const mod = modded({
    [`a/ships/${name}.yaml`]: 'model: out.glb',
    'a/ships/out.glb': await extracted(plain, file),
  });
  const type = mod.typeOf('ship', name);
  expect(mod.data.fingerprint([type])).toBe(plain.data.fingerprint([type]));
  const [before, after] = [plain.library.model(file), mod.library.model(`ship-${type}`)].map((model) =>
    modelMeshes(model),
  );
  const corners = ({ levels }) => levels[0].batches.reduce((sum, { indices }) => sum + indices.length, 0);
  expect([corners(after), after.engineGlows, after.lamps]).toEqual([
    corners(before),
    before.engineGlows,
    before.lamps,
  ]);
  expect(mod.library.shipModels.everyRead).toHaveLength(1);
});

const PREDATOR = 'uslf_prd.shp';

/** The extracted Predator after `edit`, which is given ways to find a node and to add one. */
async function editedGlb(edit) {
  const io = new NodeIO();
  const document = await io.readBinary(await extracted(modded({}), PREDATOR));
  const nodes = document.getRoot().listNodes();
  const named = (start) => nodes.find((node) => node.getName().startsWith(start));
  const add = (name) => {
    const node = document.createNode(name);
    named('model').addChild(node);
    return node;
  };
  edit({ nodes, named, add });
  return io.writeBinary(document);
}

async function beforeAndAfter(edit) {
  const scene = await sceneIn(folderOf({ 'a.glb': await editedGlb(edit) }), 'a.glb');
  return [modded({}).library.model(PREDATOR), extractedModel(scene, scene.source, 'a.glb')];
}

const flown = async (edit) =>
  modded({ 'a/ships/own.yaml': 'like: predator\nmodel: own.glb', 'a/ships/own.glb': await editedGlb(edit) });
const near = (values) => values.map((value) => expect.closeTo(value, 1));

test('a part that is reshaped or moved counts, and the rest stays', async () => {
  const [before, after] = await beforeAndAfter(({ named }) => {
    named('muzzle:1').dispose();
    named('Predator Left Wing').setScale([2, 1, 1]).setTranslation([-500, 10, 20]);
  });
  expect(pointsOf(after, ShpAttachmentKind.muzzle)).toHaveLength(3);
  expect(boxOfParts([after.parts[2]]).size[0]).toBeCloseTo(2 * boxOfParts([before.parts[2]]).size[0], 1);
  const hangsFrom = before.parts[before.parts[2].parent]?.origin ?? [0, 0, 0];
  expect(after.parts[2].origin).toEqual(near([-500, 10, 20].map((value, axis) => value + hangsFrom[axis])));
  expect(after.parts[3].levels).toEqual(before.parts[3].levels);
});

test('a marker that is renamed, stretched or added counts', async () => {
  const [before, after] = await beforeAndAfter(({ named, add }) => {
    named('muzzle:1').setName('muzzle:nova-cannon');
    named('missile:').setName('light:red');
    named('engineGlow').setScale([5, 5, 10]);
    add('eye').setTranslation([0, -50, 300]);
    add('jump_trail').setTranslation([0, 0, -900]);
    add('muzzle:tachyon-cannon');
  });
  const of = (model, kind) => pointsOf(model, ShpAttachmentKind[kind]);
  expect(of(after, 'muzzle').map(({ gunType }) => gunType)).toEqual(expect.arrayContaining([11, 6]));
  expect(['missile', 'light'].map((kind) => of(after, kind).length - of(before, kind).length)).toEqual([
    -1, 1,
  ]);
  const [width, height, length] = of(before, 'engineGlow')[0].size;
  expect(of(after, 'engineGlow')[0].size).toEqual(near([width, height, 2 * length]));
  const { eye, centre } = modelMeshes(after);
  expect(eye.map((value, axis) => value + centre[axis])).toEqual(near([0, -50, 300]));
  const trails = after.parts.flatMap(({ pointLists }) => pointLists);
  expect(trails.filter(({ kind }) => kind === PointListKind.jumpTrails)).toMatchObject([
    { points: { length: 1 } },
  ]);
  // What hangs from no part must not leave with the pod.
  const armed = after.parts.find(({ attachments }) => attachments.some(({ gunType }) => gunType === 6));
  expect(armed.subsystem).toBe(Subsystem.hull);
});

test('check warns of an added part that will only be drawn', async () => {
  const mod = await flown(({ named, add }) => add('door').setMesh(named('Predator Left Wing').getMesh()));
  expect(mod.shown(checkMod(mod.mods, mod.library))).toEqual([
    expect.stringContaining('"door" will only be drawn'),
  ]);
});

test('without its custom properties it keeps its guns, racks, facing and pod', async () => {
  const mod = await flown(({ nodes }) => nodes.map((node) => node.setExtras({})));
  const [own, like] = ['own', 'predator'].map((name) => designOfType(mod.data, mod.typeOf('ship', name)));
  const arms = ({ batteries, tiers }) => [
    batteries.map(({ type, muzzles }) => [type, muzzles.length]),
    tiers[0],
  ];
  expect(arms(own)).toEqual(arms(like));
  const [{ facing, isExtracted, scene }] = mod.library.shipModels.everyRead;
  expect([facing, isExtracted, mod.warnings]).toEqual(['+z', false, []]);
  expect(scene.pieces.map(({ kind }) => kind)).toContain('cockpit');
});

test('it is a new model once every part has been replaced', async () => {
  const glb = await editedGlb(({ nodes, named, add }) => {
    add('Mine').setMesh(named('Predator Left Wing').getMesh());
    for (const node of nodes.filter((each) => each !== named('model'))) node.dispose();
  });
  expect((await sceneIn(folderOf({ 'a.glb': glb }), 'a.glb')).source).toBeUndefined();
});
