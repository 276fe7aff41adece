import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { writePng } from '../../assets/formats/png.ts';
import { loadGameData } from '../../assets/library/game-data.ts';
import { assetRoutes } from '../../electron/host/asset-routes.ts';
import { openGameLibrary } from '../../electron/host/game-library.ts';
import { designOfType } from '../../sim/world/design.ts';
import { folderOf } from '../assets/fixtures.ts';
import { spindle } from '../assets/models/support.ts';
import { report } from './bench.ts';
import { measureFrames } from './frames.ts';

const TRIANGLES = 100_000;
const TEXTURE_SIDE = 2048;
const SHIPS = 400;
const WARM_RUNS = 5;

async function texturedModel() {
  const { document, skin, glb } = spindle(TRIANGLES);
  const rgba = new Uint8Array(4 * TEXTURE_SIDE ** 2).map((_, at) =>
    at % 4 === 3 ? 255 : (at >> 5) ^ (at >> 16),
  );
  const png = writePng({ width: TEXTURE_SIDE, height: TEXTURE_SIDE, rgba });
  const texture = document.createTexture().setImage(png).setMimeType('image/png');
  skin.setMaterial(document.createMaterial().setBaseColorTexture(texture));
  return glb();
}

/** The processor's time counts every thread. */
async function timed(work) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { ms: performance.now() - start, cpuMs: (user + system) / 1000 };
}
const shown = ({ ms, cpuMs }) => `${ms.toFixed(0)} ms, and ${cpuMs.toFixed(0)} ms of processor time`;

/** From a library just opened, to the simulation's design and all that the window is sent. */
function timeToReady(userData, name) {
  const library = openGameLibrary(userData, undefined, (warning) => {
    throw new Error(warning);
  });
  const type = library.definitions.ship.typesByName.get(name);
  const fetch = async (path) =>
    (await assetRoutes(library)(new Request(`http://game/asset/${path}`))).arrayBuffer();
  return timed(async () => {
    designOfType(loadGameData(library), type);
    await fetch(`model/ship-${type}`);
    for (const picture of Object.keys(library.shipModels.everyRead[0].scene.pictures))
      await fetch(`texture/${picture}`);
  });
}

const meleeOf = (friendly, hostile) =>
  JSON.stringify({
    title: 'Melee',
    briefing: 'Watch.',
    space: { ships: [friendly], melee: { ships: SHIPS, friendly: [friendly], hostile: [hostile] } },
  });

const userData = mkdtempSync(join(tmpdir(), 'mayday-'));
try {
  const glb = await texturedModel();
  folderOf(
    {
      'mods/fine/ships/fine.yaml': 'like: predator\nmodel: fine.glb',
      'mods/fine/ships/fine.glb': glb,
      'fine.yaml': meleeOf('fine', 'fine'),
      'plain.yaml': meleeOf('predator', 'predator'),
    },
    userData,
  );
  const first = await timeToReady(userData, 'fine');
  const later = [];
  for (let run = 0; run < WARM_RUNS; run++) later.push(await timeToReady(userData, 'fine'));
  const again = later.sort((a, b) => a.ms - b.ms)[WARM_RUNS >> 1];
  const parsing = await timed(() => new NodeIO().readBinary(glb));
  report({
    name: `A model of ${TRIANGLES} triangles is ready, the first time`,
    measured: shown(first),
    baseline: `glTF-Transform only parsing it, ${shown(parsing)}`,
    target: 'under 2 s',
    met: first.ms < 2000,
  });
  report({
    name: 'The same, from the cache',
    measured: shown(again),
    baseline: `the first time, ${shown(first)}`,
    target: 'under 200 ms',
    met: again.ms < 200,
  });

  const melee = (name) => measureFrames(['--sortie', join(userData, `${name}.yaml`)], userData);
  const [fine, plain] = [await melee('fine'), await melee('plain')];
  report({
    name: `Most draw calls in a frame, ${SHIPS} of it`,
    measured: fine.drawCalls,
    baseline: `${SHIPS} Predators, ${plain.drawCalls}`,
    target: 150,
    met: fine.drawCalls <= 150,
  });
} finally {
  rmSync(userData, { recursive: true, force: true });
}
