import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../assets/package-files.ts';
import { launchChromium } from '../support/browser.ts';
import { report } from './bench.ts';
import { FLEET, writeFleetScene } from './fleet-scene.ts';
import { flying, measureFrames, median, SCREEN, withGame } from './frames.ts';

const RATE_SECONDS = 6;
const RESTARTS = 20;

const ms = ({ frameMs, sceneMs }) => `${frameMs.toFixed(1)} ms, of which the scene ${sceneMs.toFixed(1)}`;

const melee = (ships) => measureFrames(['--sortie', 'melee', '--ships', ships]);

async function fleet(warships) {
  const userData = mkdtempSync(join(tmpdir(), 'mayday-'));
  try {
    return await measureFrames(['--sortie', writeFleetScene(userData, warships)], userData);
  } finally {
    rmSync(userData, { recursive: true, force: true });
  }
}

/** Runs in the page. */
async function framesPerSecond(seconds) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 10; frame++) await nextFrame();
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < seconds * 1000; frames++) await nextFrame();
  return (frames * 1000) / (performance.now() - start);
}

/** Runs in the page. */
async function drawSpheres({ width, height }) {
  const canvas = Object.assign(document.body.appendChild(document.createElement('canvas')), {
    width,
    height,
  });
  const engine = new BABYLON.Engine(canvas, false);
  const scene = new BABYLON.Scene(engine);
  new BABYLON.FreeCamera('camera', new BABYLON.Vector3(0, 0, -20), scene);
  new BABYLON.HemisphericLight('light', new BABYLON.Vector3(1, 1, -1), scene);
  for (let index = 0; index < 61; index++) {
    const sphere = BABYLON.MeshBuilder.CreateSphere('sphere', { diameter: 2 }, scene);
    sphere.position.set(((index % 11) - 5) * 2.4, (Math.floor(index / 11) - 2.5) * 2.4, 0);
  }
  await scene.whenReadyAsync();
  engine.runRenderLoop(() => scene.render());
}

async function sphereRate() {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: SCREEN });
    await page.evaluate('globalThis.__name = (fn) => fn');
    await page.addScriptTag({ path: packagePath('node_modules/babylonjs/babylon.js') });
    await page.evaluate(drawSpheres, SCREEN);
    return await page.evaluate(framesPerSecond, RATE_SECONDS);
  } finally {
    await browser.close();
  }
}

/** Runs in the page: seconds from asking for a flight to its first moving frame. */
async function timeFlight(sortie) {
  const { runner } = window.app;
  const last = runner.frames;
  const start = performance.now();
  window.app.fly(sortie);
  while (runner.frames === last || !(runner.frames?.frame.tick > 0)) await new Promise(requestAnimationFrame);
  const { meshes, materials, textures } = window.app.engines.value.scene.counters();
  const held = `${meshes} meshes, ${materials} materials, ${textures} textures, ${Howler._howls.length} sounds`;
  return { seconds: (performance.now() - start) / 1000, held };
}

const PARTS = {
  async crowd() {
    const [few, many] = [await melee(400), await melee(4000)];
    report({
      name: 'most draw calls in a frame, 400 ships, high preset',
      measured: few.drawCalls,
      baseline: `${few.meshes} meshes loaded`,
      target: '150',
      met: few.drawCalls <= 150,
    });
    report({
      name: 'median script a frame, 400 ships',
      measured: ms(few),
      baseline: `4,000 ships take ${ms(many)}`,
      target: '4 ms',
      met: few.frameMs <= 4,
    });
    report({
      name: 'meshes that can be drawn, 4,000 ships',
      measured: `${many.meshes}, in at most ${many.drawCalls} draw calls`,
      baseline: `${few.meshes} with 400`,
      target: 'no more',
      met: many.meshes <= few.meshes && many.drawCalls <= 150,
    });
  },

  async warships() {
    const { warships, turretsEach, fighters } = FLEET;
    const [without, all] = [await fleet(0), await fleet(warships)];
    const scene = `${warships} warships with ${warships * turretsEach} turrets among ${fighters} fighters`;
    report({
      name: `most draw calls in a frame, ${scene}, high preset`,
      measured: `${all.drawCalls}, with ${all.posedParts} parts posed`,
      baseline: `the fighters alone take ${without.drawCalls}`,
      target: '150',
      met: all.drawCalls <= 150,
    });
    report({
      name: `median script a frame, ${scene}`,
      measured: ms(all),
      baseline: `the fighters alone take ${ms(without)}`,
      target: '4 ms',
      met: all.frameMs <= 4,
    });
  },

  async software() {
    const spheres = await sphereRate();
    const drill = await withGame(flying('low', '--sortie', 'drill'), async (game) => {
      await game.flying();
      return game.page.evaluate(framesPerSecond, RATE_SECONDS);
    });
    report({
      name: 'the drill under software rendering, low preset',
      measured: `${drill.toFixed(1)} frames a second, ${Math.round((100 * drill) / spheres)} %`,
      baseline: `61 lit spheres at ${spheres.toFixed(1)}`,
      target: '60 %',
      met: drill >= 0.6 * spheres,
    });
  },

  loading: () =>
    withGame({ ...flying('low'), width: 640, height: 360 }, async ({ page, until }) => {
      await until(() => document.querySelector('#menus button'));
      const menuSeconds = await page.evaluate(() => performance.now() / 1000);
      await until(() => window.app.engines.value);
      const engineSeconds = await page.evaluate(() => performance.now() / 1000);
      report({
        name: 'menu usable',
        measured: `${menuSeconds.toFixed(2)} s`,
        baseline: `the engine is up at ${engineSeconds.toFixed(2)} s`,
        target: '1.5 s',
        met: menuSeconds <= 1.5,
      });
      // A player chooses from a menu whose backdrop is up.
      await until(() => window.app.engines.value.scene.counters().drawCalls > 0);
      await page.screenshot();
      const flights = [];
      for (let flight = 0; flight <= RESTARTS; flight++)
        flights.push(await page.evaluate(timeFlight, 'drill'));
      const [first, last] = [flights[0], flights[RESTARTS]];
      report({
        name: 'choosing the drill to flying it, under software rendering',
        measured: `${first.seconds.toFixed(2)} s`,
        baseline: `a restart takes ${median(flights.map(({ seconds }) => seconds)).toFixed(2)} s`,
        target: '3 s',
        met: first.seconds <= 3,
      });
      report({
        name: `held after ${RESTARTS} restarts`,
        measured: last.held,
        baseline: first.held,
        target: 'the same',
        met: last.held === first.held,
      });
    }),
};

for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
