import { expect, test } from 'vitest';
import { SceneCamera } from '../../../renderer/scene/stage/camera.ts';
import { Lighting, MAX_POINT_LIGHTS } from '../../../renderer/scene/stage/lighting.ts';
import { chooseQuality } from '../../../renderer/scene/stage/quality.ts';
import { DynamicResolution } from '../../../renderer/scene/stage/resolution.ts';
import { vec3 } from '../../../sim/math/vector.ts';

function squareCamera() {
  const camera = new SceneCamera();
  camera.verticalFovRadians = Math.PI / 2;
  camera.fit(1080, 1080);
  return camera;
}

function onScreen(point) {
  const m = new Float32Array(16);
  squareCamera().writeProjection(m);
  const [x, y, z, w] = [0, 1, 2, 3].map((row) =>
    [...point, 1].reduce((sum, value, at) => sum + value * m[at * 4 + row], 0),
  );
  return { x: x / w, y: y / w, depth: (z / w + 1) / 2 };
}

test("the game's right is the screen's right, and its down the screen's down", () => {
  expect(onScreen([500, 250, 1000])).toMatchObject({ x: 0.5, y: -0.25 });
});

test("24 bits of depth tell apart two surfaces a pixel's width apart, a million units away", () => {
  const pixel = squareCamera().pixel * 1e6;
  const steps = (onScreen([0, 0, 1e6 + pixel]).depth - onScreen([0, 0, 1e6]).depth) * 2 ** 24;
  expect(steps).toBeGreaterThan(1);
});

test('a sphere is seen while any of it is in view', () => {
  const camera = squareCamera();
  const sees = (x, z) => camera.sees(vec3(x, 0, z), 100);
  expect([sees(1140, 1000), sees(1143, 1000), sees(0, -99), sees(0, -101)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('of too many lights, the nearest are kept', () => {
  const lighting = new Lighting(new SceneCamera());
  for (const z of [9, 3, 11, 1, 7, 5, 10, 2, 8, 4, 6, 12]) lighting.add(vec3(0, 0, z), [1, 1, 1], 1, 100);
  expect(lighting.points.map(({ position }) => position.z)).toEqual(
    Array.from({ length: MAX_POINT_LIGHTS }, (_, index) => index + 1),
  );
});

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', 'low'],
  ['ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11 vs_5_0 ps_5_0, D3D11)', 'medium'],
  ['ANGLE (AMD, AMD Radeon(TM) Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)', 'medium'],
  ['ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11 vs_5_0 ps_5_0, D3D11)', 'high'],
])('%s starts on the %s preset', (card, quality) => {
  expect(chooseQuality({ quality: 'auto', original: false }, card)).toBe(
    chooseQuality({ quality, original: false }, ''),
  );
});

test('--original turns the added effects off on any preset', () => {
  expect(chooseQuality({ quality: 'high', original: true }, '')).toMatchObject({
    ...{ original: true, postProcessing: false, fineShading: false, shadowTexels: 0 },
  });
});

/** The scale after each second, on a card whose frames take `frameMs(scale)`. */
function scalesOver(seconds, frameMs) {
  const resolution = new DynamicResolution();
  return Array.from({ length: seconds }, () => {
    const ms = frameMs(resolution.scale);
    for (let spent = 0; spent < 1000; spent += ms) resolution.addFrame(ms);
    return resolution.scale;
  });
}

test('the resolution falls until frames are fast, and then seldom tries a higher one', () => {
  const scales = scalesOver(200, (scale) => (scale > 0.7 ? 25 : 10));
  expect(scales.slice(0, 3)).toEqual([0.85, 0.7, 0.7]);
  expect(scales.slice(100).filter((scale) => scale !== 0.7).length).toBeLessThanOrEqual(1);
});

test('the resolution comes back once the load has passed, and a stall does not lower it', () => {
  let second = 0;
  expect(scalesOver(12, () => (second++ < 2 ? 50 : 10)).at(-1)).toBe(1);
  expect(scalesOver(3, () => 2000)).toEqual([1, 1, 1]);
});
