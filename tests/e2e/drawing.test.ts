import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { writeShp } from '../../assets/formats/shp-writer.ts';
import { writeTextureCache } from '../../assets/formats/tcache.ts';
import { dot, face, folderOf, installFiles, level, model, part, writeTga } from '../assets/fixtures.ts';
import { openGame, openRecording } from '../support/browser.ts';
import { mayday } from '../support/command.ts';
import { describeBrowser, pixelsWhere, play } from '../support/e2e.ts';
import { tempFolder } from '../support/folders.ts';

const green = (r, g, b) => g > 40 && g > 1.6 * r && g > 1.4 * b;
const lit = (r, g, b) => r + g + b > 0;

/** Runs in the page. */
async function loseAndRestoreContext() {
  const canvas = document.getElementById('scene');
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const comes = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
  extension.loseContext();
  await comes('webglcontextlost');
  extension.restoreContext();
  await comes('webglcontextrestored');
}

const NOON = 'title: Noon\nbriefing: Look.\nsky: { nebula: 0, sun: [0, -1, 0] }\nspace: {}\n';
const MODES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const swatchX = (mode) => (mode - 4) * 200;

/** A cockpit that is a row of triangles, one in each shading mode, under a sky of plain colours. */
function swatchInstall() {
  const swatches = level({
    positions: Float32Array.from(
      MODES.map(swatchX).flatMap((x) => [x, -100, 1000, x - 90, 100, 1000, x + 90, 100, 1000]),
    ),
    normals: Float32Array.from(MODES.flatMap(() => [0, 0, -1, 0, 0, -1, 0, 0, -1])),
    faces: MODES.map((shading) =>
      face({ shading, vertices: [0, 1, 2].map((corner) => shading * 3 + corner) }),
    ),
  });
  const textures = { hull: dot(200, 0, 0, 128), lhull: dot(0, 150, 0, 255), neb01: dot(0, 90, 0, 255) };
  const sun = ['sunlayer1', 'sunlayer2', 'sunlayer3', 'sunflare1'].map((name) => [
    name,
    dot(255, 255, 255, 255),
  ]);
  const members = {
    'preg_frm.shp': writeShp(model(part({ levels: [swatches], lightMapped: true }))),
    'starref12.tga': writeTga(dot(0, 0, 100, 255)),
    'space.tga': writeTga(dot(255, 255, 255, 255)),
  };
  const cache = [...Object.entries(textures), ...sun].map(([name, picture]) => ({ name, picture }));
  return folderOf(installFiles(100, { members, files: { 'tcachehw.dat': writeTextureCache(cache) } }));
}

/** Red, green and blue to the nearest ten, so far right of the picture's middle in pixels. */
function colourAt(png, across) {
  const { width, height, channels, data } = decode(png);
  const at = ((height / 2) * width + width / 2 + Math.round(across)) * channels;
  return [...data.subarray(at, at + 3)].map((value) => Math.round(value / 10) * 10);
}

describeBrowser('the scene', () => {
  test('a pickup has its bars, survives a lost context, and has thinner beams under --original', async () => {
    const recording = join(tempFolder(), 'pickup.mayday');
    const { trace } = mayday('simulate', '--eject-at', 0, '--odds', '1,0,0', '--record', recording);
    const { tick } = trace.find(({ order, stage }) => order === 'scoop-up' && stage === 4);
    const game = await openRecording(recording, tick + 20, {
      settings: { quality: 'low' },
      width: 480,
      height: 270,
    });
    onTestFinished(game.close);
    const { page } = game;
    await page.evaluate(() => document.getElementById('hud').setAttribute('hidden', ''));
    const picture = await page.screenshot();
    expect(pixelsWhere(picture, lit).share).toBeCloseTo(0.8, 1);

    await page.evaluate(loseAndRestoreContext);
    await expect.poll(async () => picture.equals(await page.screenshot()), { timeout: 40_000 }).toBe(true);

    await page.evaluate(() => {
      window.app.engines.value.scene.applySettings({ ...window.app.state.value.settings, original: true });
    });
    const glowing = pixelsWhere(picture, green).share;
    const isThin = (share) => share > 0.05 * glowing && share < 0.7 * glowing;
    await expect
      .poll(async () => pixelsWhere(await page.screenshot(), green).share, { timeout: 40_000 })
      .toSatisfy(isThin);
    expect(game.errors).toEqual([]);
  });

  test("an install's shading modes, light map, dome and nebula are drawn as the original draws them", async () => {
    const sortie = join(folderOf({ 'noon.yaml': NOON }), 'noon.yaml');
    const settings = { quality: 'low', original: true, fieldOfViewDegrees: 90, firstRunDone: true };
    const game = await play({
      args: ['--sortie', sortie, '--game', swatchInstall()],
      settings,
      width: 400,
      height: 200,
    });
    await game.flying();
    await game.page.evaluate(() => document.getElementById('hud').setAttribute('hidden', ''));
    const ahead = await game.snapWhen(({ tick }) => tick > 0);
    // Only the ambient light, 0.13, reaches a face that looks aft.
    expect(MODES.map((mode) => colourAt(ahead, swatchX(mode) / 10))).toEqual([
      [30, 30, 30],
      [0, 0, 100],
      [30, 30, 130],
      [200, 0, 0],
      [200, 0, 100],
      [100, 0, 50],
      [30, 150, 0],
      [30, 10, 10],
      [30, 0, 100],
    ]);
    await game.page.keyboard.press('Digit2');
    expect(colourAt(await game.snapWhen(({ mission }) => mission.view.view === 1), 0)).toEqual([0, 90, 100]);
  });

  test('without WebGL the player is told so', async () => {
    const { page, close } = await openGame({ args: ['--sortie', 'drill'], switches: ['--disable-3d-apis'] });
    onTestFinished(close);
    await expect(
      page
        .getByText(/needs WebGL 2/)
        .first()
        .textContent(),
    ).resolves.toContain('graphics driver');
  });
});
