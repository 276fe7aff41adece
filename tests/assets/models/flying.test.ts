import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkMod } from '../../../assets/checks/check-mod.ts';
import { readPng, writePng } from '../../../assets/formats/png.ts';
import { ShpAttachmentKind } from '../../../assets/formats/shp-types.ts';
import { writeShp } from '../../../assets/formats/shp-writer.ts';
import { parseSortie } from '../../../assets/library/sorties.ts';
import { catalogueOf } from '../../../assets/media/catalogue.ts';
import { modelMeshes } from '../../../assets/media/meshes.ts';
import { fitModel } from '../../../assets/models/fit-model.ts';
import { boxOfParts, templateOf } from '../../../assets/models/template.ts';
import { openGameLibrary } from '../../../electron/host/game-library.ts';
import { designOfType } from '../../../sim/world/design.ts';
import { MissileType, Subsystem } from '../../../sim/world/types.ts';
import { mayday } from '../../support/command.ts';
import { testGame } from '../../support/game.ts';
import { modded } from '../definitions/support.ts';
import { folderOf } from '../fixtures.ts';
import { zipOf } from '../zips.ts';
import { dart, pointsOf, sceneIn, workshop } from './support.ts';

const gameOf = ({ library, data }, space) =>
  testGame({
    data,
    sortie: parseSortie(
      { file: 'a.yaml', text: JSON.stringify({ title: 'Test', briefing: 'Go.', space }) },
      library,
    ),
  });
const designIn = (mod, name) => designOfType(mod.data, mod.typeOf('ship', name));
const lengthOf = ({ parts }) => boxOfParts(parts).size[2];
async function fitted(shop, fitting = {}) {
  const { library } = modded({});
  const like = templateOf(library.model('uslf_prd.shp'), library.mountedModel, 'like');
  const scene = await sceneIn(folderOf({ 'a.glb': await shop.glb() }), 'a.glb');
  return fitModel(scene, like, { facing: '+z', ...fitting }, 'a.glb');
}

test('a model that marks nothing flies, fires, is hit and ejects as the ship that it is like', async () => {
  const shop = dart();
  const paint = { width: 1, height: 1, rgba: Uint8Array.of(9, 8, 7, 255) };
  const texture = shop.document.createTexture().setImage(writePng(paint)).setMimeType('image/png');
  shop.document
    .getRoot()
    .listMeshes()[0]
    .listPrimitives()[0]
    .setMaterial(shop.document.createMaterial().setBaseColorTexture(texture));
  const mod = modded({
    'a/ships/dart.yaml': 'like: predator\nmodel: Dart.glb',
    'a/ships/dart.glb': await shop.glb(),
  });
  const [own, like] = ['dart', 'predator'].map((name) => designIn(mod, name));
  const guns = ({ batteries }) => batteries.map(({ type, muzzles }) => [type, muzzles.length]);
  expect([guns(own), own.tiers, own.mass]).toEqual([guns(like), like.tiers, expect.closeTo(like.mass, -2)]);

  const model = mod.library.model(catalogueOf(mod.library).ships[own.data.type].model);
  expect(lengthOf(model)).toBeCloseTo(lengthOf(mod.library.model('uslf_prd.shp')), 1);
  const { levels, engineGlows } = modelMeshes(model);
  const [pod, hull] = levels[0].batches;
  expect(pod.pieces.every((value, at) => at % 4 !== 2 || value === 1)).toBe(true);
  expect(readPng(mod.library.picture(hull.finish.texture).bytes, 'paint')).toEqual(paint);
  expect(engineGlows.map(({ position }) => position[2])).toEqual(
    Array(2).fill(expect.closeTo(-lengthOf(model) / 2, 0)),
  );

  const flights = { them: { type: 'dart', side: 'hostile', at: [0, 0, 6000], order: { hold: true } } };
  const { step, runUntil, eventsOf, press, player, flight } = gameOf(mod, { ships: ['dart'], flights });
  step([{ action: 'fire', value: 1 }]);
  runUntil(() => eventsOf('shield-hit', { object: flight('them')[0].slot }).length > 0, 500);
  press('eject');
  runUntil(() => eventsOf('eject-flash').length > 0, 500);
  expect(player.body.radius).toBeLessThan(own.radius / 2);
  expect(mod.warnings).toEqual([]);
});

test('markers take the place of the defaults of their kind, and the cockpit is what leaves', async () => {
  const shop = dart();
  shop.node('muzzle:proton_cannon', [1, 0, 1]);
  shop.box('gun_muzzle', [0.1, 0.1, 0.1], [0, 0, 2]);
  shop.node('engine_glow', [0, 0, -2]).setScale([0.1, 0.1, 0.5]);
  shop.node('eye', [0, 0.5, 1]);
  shop.box('Cockpit.001', [0.2, 0.2, 0.2], [0, 0.2, 0], shop.box('Cockpit', [0.4, 0.4, 1], [0, 0.3, 0]));
  const model = await fitted(shop, { length: 400 });
  const [nose, wing] = pointsOf(model, ShpAttachmentKind.muzzle).toReversed();
  // Seen from behind, glTF's +X is to the left.
  expect([wing, nose]).toMatchObject([
    { gunType: 4, at: [-100, 15, 100] },
    { gunType: 1, at: [0, 15, 200] },
  ]);
  expect(pointsOf(model, ShpAttachmentKind.engineGlow)).toMatchObject([
    { size: [10, 10, 50].map((side) => expect.closeTo(side)) },
  ]);
  expect(pointsOf(model, ShpAttachmentKind.missile)).toHaveLength(4);
  expect(model.parts.map(({ subsystem, levels }) => [subsystem, levels[0].faces.length])).toEqual([
    [Subsystem.hull, 12],
    [Subsystem.cockpit, 24],
  ]);
  const { eye, centre } = modelMeshes(model);
  expect(eye.map((value, axis) => value + centre[axis])).toEqual(
    [0, -35, 100].map((value) => expect.closeTo(value)),
  );

  shop.node('rack:banana');
  await expect(fitted(shop)).rejects.toThrow(
    'a.glb: node "rack:banana": after the colon comes one of: screamer',
  );
});

test("a warship's turrets fire above and below, its components can be shot off, and it can be sunk", async () => {
  const shop = workshop();
  shop.box('Hull', [2, 2, 10], [0, 0, 0], shop.scene, 0.5);
  shop.box('component:engine:50', [1, 1, 1], [0, 0, -5.5]);
  shop.box('door', [0.1, 0.5, 1], [1, 0, -3]);
  for (const up of [1, -1]) {
    const base = shop.box('turret', [0.4, 0.2, 0.4], [0, up, -2]);
    shop.node('muzzle', [0, 0, 0.3 * up], shop.box('barrel', [0.1, 0.1, 0.6], [0, 0.2 * up, 0], base));
  }
  const mod = modded({
    'a/ships/ark.yaml': 'like: kurgan\nmodel: ark.glb',
    'a/ships/ark.glb': await shop.glb(),
    'a/ships/barge.yaml': 'like: kurgan\nmodel: dart.glb\nlengthMetres: 300',
    'a/ships/dart.glb': await dart().glb(),
  });
  const { layout, model, turrets } = designIn(mod, 'ark');
  expect(layout.components.map(({ kind }) => kind)).toEqual(['hull', 'engine', 'turret', 'turret']);
  expect(model.parts[1].tracks).toMatchObject([{ name: 'opendoor' }]);
  expect(turrets).toHaveLength(2);
  expect(designIn(mod, 'barge').turrets).toHaveLength(designIn(mod, 'kurgan').turrets.length);

  for (const [type, y] of [
    ['ark', 6000],
    ['ark', -6000],
    ['barge', 9000],
  ]) {
    const flights = { them: { type, side: 'hostile', at: [0, y, 3000], order: { hold: true } } };
    const { runUntil, eventsOf } = gameOf(mod, { flights });
    runUntil(() => eventsOf('shield-hit', { object: 0 }).length > 0, 3000);
  }
  const flights = { them: { type: 'ark', at: [0, 0, 30_000] } };
  const triggers = [
    { do: ['engine', 'hull'].map((component) => ({ DestroyComponent: { flight: 'them', component } })) },
  ];
  const { runUntil, eventsOf, run } = gameOf(mod, { flights, triggers });
  runUntil(() => eventsOf('destroyed').length > 0, 3000);
  run(1500);
  expect(eventsOf('component-destroyed', { name: 'Engine' })).toHaveLength(1);
});

test('a broken model is passed over for that of the ship that it is like, and check says why', () => {
  const mod = modded({
    'a/ships/bad.yaml': 'like: sabre\nmodel: bad.glb',
    'a/ships/bad.glb': 'this is not a model',
    'a/ships/lost.yaml': 'like: bad\nmodel: ../../out.glb',
  });
  for (const name of ['bad', 'lost']) expect(designIn(mod, name).radius).toBe(designIn(mod, 'sabre').radius);
  expect(mod.warnings).toEqual([
    expect.stringContaining('bad.glb: not a glTF model'),
    expect.stringContaining('outside its mod'),
  ]);
  expect(mod.shown(checkMod(mod.mods, mod.library))).toEqual([
    expect.stringMatching(/^a\/ships\/bad\.glb: not a glTF model/),
    expect.stringMatching(
      /^a\/ships\/lost\.yaml:2: model: it names \.\.\/\.\.\/out\.glb, which is outside its mod/,
    ),
  ]);
});

test("a modder's slips are each told with their remedy, and a model in another folder raises no warning", async () => {
  const mod = modded({
    'a/models/Dart.glb': await dart().glb(),
    'a/ships/found.yaml': 'like: sabre\nmodel: ../models/dart.glb',
    'a/ships/lost.yaml': 'like: sabre\nmodel: drat.glb',
    'a/ships/tight.yaml': 'like:sabre',
    'a/ships/tighter.yaml': 'like: sabre\nmodel:dart.glb',
    'a/ships/notepad.yaml.txt': 'like: sabre',
    'a/ships/own/own.yaml': 'like: sabre',
  });
  for (const name of ['found', 'lost']) designIn(mod, name);
  expect(mod.warnings).toEqual(
    [
      'not using ships/notepad.yaml.txt: take .txt off the end of its name',
      'not using ships/own/own.yaml: a ship file must lie directly in ships',
      'tight.yaml:1: expected a field, written as its name, a colon and a plain space',
      'tighter.yaml:2: expected a field, written as its name, a colon and a plain space',
      'lost.yaml:2: model: it names drat.glb, and there is no such file; did you mean "../models/Dart.glb"?',
    ].map((words) => expect.stringContaining(words)),
  );
});

test('mayday check lists what it made of a model, in a zip or alone', async () => {
  const shop = dart();
  shop.node('muzzle.001', [0, 0, 2]);
  const glb = await shop.glb();
  const folder = folderOf({
    'dart.glb': glb,
    'dart.zip': zipOf({ 'ships/dart.yaml': 'like: predator\nmodel: dart.glb', 'ships/dart.glb': glb }),
  });
  for (const [path, model] of [
    ['dart.zip', 'dart.zip/ships/dart.glb'],
    ['dart.glb', 'dart.glb'],
  ]) {
    expect(
      mayday('check', join(folder, path), '--user-data', join(folder, 'user')).stdout.split('\n'),
    ).toEqual([
      expect.stringContaining(`${join(folder, model)}: 12 triangles, 12.`),
      '  marked muzzle: "muzzle.001"',
      '  with the defaults it has 1 muzzle, 2 engines, 4 racks, 1 cockpit',
      `${join(folder, path)}: no faults, no warnings`,
      '',
    ]);
  }
});

test("check warns of a model's muzzles that can never fire", async () => {
  const shop = dart();
  shop.node('muzzle:vulcan-battery', [0, 0, 2]);
  shop.node('muzzle', [0, 0, 0.3], shop.box('turret', [0.4, 0.2, 0.4], [0, 0.4, -1]));
  const mod = modded({
    'a/ships/dart.glb': await shop.glb(),
    'a/ships/dry.yaml': 'like: predator\nmodel: dart.glb',
    'a/ships/loaded.yaml': 'like: predator\nmodel: dart.glb\nrounds: 100',
    'a/ships/warship.yaml': 'like: kurgan\nmodel: dart.glb',
  });
  expect(mod.shown(checkMod(mod.mods, mod.library))).toEqual([
    expect.stringContaining(
      'dart.glb: warning: a warship fires only from its turrets, so "muzzle:vulcan-battery" will',
    ),
    expect.stringContaining('dry.yaml:2: warning: model: a gun fires rounds, and the ship has none'),
  ]);
});

test('an engine that is only turned has the usual plume', async () => {
  const shop = dart();
  shop.node('engine', [1, 0, -2]);
  shop.node('engine', [-1, 0, -2]).setRotation([0, 0, Math.sin(0.3), Math.cos(0.3)]);
  const [plain, turned] = pointsOf(await fitted(shop), ShpAttachmentKind.engineGlow);
  expect(turned.size).toEqual(plain.size);
});

test("a rack numbered past the game's missiles is kept, and none is marked for a torpedo", async () => {
  const shop = dart();
  shop.node('missile:11', [1, 0, 0]);
  shop.node('missile:9', [-1, 0, 0]);
  const model = modded({}).library.model('uslf_prd.shp');
  for (const { attachments } of model.parts)
    for (const each of attachments) if (each.kind === ShpAttachmentKind.missile) each.id = 11;
  const mod = modded({
    'a/ships/dart.glb': await shop.glb(),
    'a/ships/dart.yaml': 'like: predator\nmodel: dart.glb',
    'a/pot.shp': writeShp(model),
    'a/ships/pot.yaml': 'like: predator\nmodel: pot.shp\nmissiles: havoc',
  });
  const racksOf = (name) => designIn(mod, name).hardpoints.map(({ missileType }) => missileType);
  expect(racksOf('pot')).toEqual(Array(4).fill(MissileType.havoc));
  expect(racksOf('dart')).toEqual(Array(2).fill(expect.toBeOneOf(racksOf('predator'))));
  shop.node('rack:torpedo');
  await expect(fitted(shop)).rejects.toThrow('"rack:torpedo": after the colon comes one of');
});

test("a model's name may have accents, and a zip that spells them in a code page is said to", async () => {
  const ship = { 'ships/dart.yaml': 'like: predator\nmodel: fl\u00e8che.glb' };
  const glb = await dart().glb();
  const checked = (zip) => {
    const folder = folderOf({ 'a.zip': zip });
    const library = openGameLibrary(join(folder, 'user'), undefined, () => {}, [join(folder, 'a.zip')]);
    return checkMod(join(folder, 'a.zip'), library).map(({ message }) => message);
  };
  expect(checked(zipOf({ ...ship, 'ships/Fle\u0300che.glb': glb }))).toEqual([]);
  const plain = zipOf({ ...ship, 'ships/fl_che.glb': glb }).toString('latin1');
  expect(checked(Buffer.from(plain.replaceAll('fl_che', 'fl\x8ache'), 'latin1'))).toEqual([
    expect.stringContaining('zipped with names that are not UTF-8'),
  ]);
});
