// Opens the game, and counts what its frames cost.
import { openGame } from '../support/browser.ts';

export const SCREEN = { width: 1280, height: 720 };
const FRAMES = 240;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function withGame(options, work) {
  const game = await openGame({ ...SCREEN, ...options });
  try {
    return await work(game);
  } finally {
    await game.close();
  }
}

export const flying = (quality, ...args) => ({
  args: ['--seed', 1, ...args],
  settings: { quality, firstRunDone: true },
});

/** Runs in the page: times the whole of each frame, with the display and the sound. */
function sampleFrames(count) {
  const { frames } = window.app.runner;
  const { scene } = window.app.engines.value;
  const draw = frames.draw.bind(frames);
  const samples = [];
  return new Promise((resolve) => {
    frames.draw = (nowMs) => {
      const start = performance.now();
      draw(nowMs);
      if (frames.frame.elapsedTicks === 0) return;
      samples.push({ frameMs: performance.now() - start, ...scene.counters() });
      if (samples.length === count) resolve(samples);
    };
  });
}

/** Runs in the page. A software renderer would hold the script up, so the calls that make pixels are dropped. */
function dropPixels() {
  for (const call of [
    'drawElements',
    'drawElementsInstanced',
    'drawArraysInstanced',
    'clear',
    'blitFramebuffer',
  ]) {
    WebGL2RenderingContext.prototype[call] = function dropped() {};
  }
}

export function measureFrames(args, userData = undefined) {
  const options = {
    ...flying('high', ...args),
    userData,
    switches: ['--disable-accelerated-2d-canvas', '--disable-gpu-compositing'],
    prepare: (page) => page.addInitScript(`(${dropPixels})()`),
  };
  return withGame(options, async (game) => {
    await game.flying();
    await game.tick(300);
    const samples = await game.page.evaluate(sampleFrames, FRAMES);
    const column = (name) => samples.map((sample) => sample[name]);
    return {
      drawCalls: Math.max(...column('drawCalls')),
      meshes: samples[0].meshes,
      frameMs: median(column('frameMs')),
      sceneMs: median(column('scriptMs')),
      posedParts: await game.read(({ space }) =>
        space.posed.reduce((sum, { present }) => sum + present.length, 0),
      ),
    };
  });
}
