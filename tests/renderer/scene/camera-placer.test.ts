import { expect, test } from 'vitest';
import { Bodies } from '../../../renderer/scene/space/bodies.ts';
import { CameraPlacer } from '../../../renderer/scene/space/camera-placer.ts';
import { ORIGINAL_FOV_RADIANS, SceneCamera } from '../../../renderer/scene/stage/camera.ts';
import { noseOf } from '../../../sim/math/matrix.ts';
import { toTriple, vec3 } from '../../../sim/math/vector.ts';
import { View } from '../../../sim/mission/types.ts';
import { spaceOf } from './objects.ts';

const FAR_OUT = -10_000_000;
const rounded = (vector) => toTriple(vector).map((value) => Math.round(value * 100) / 100 + 0);

/** Each call films one frame. The view is of the last object given. */
function filming(original = true) {
  const camera = new SceneCamera();
  const placer = new CameraPlacer(camera);
  return (view, tick, objects, more = {}) => {
    const space = spaceOf(...objects);
    const inCockpit = placer.place({
      view: { view, subject: Math.max(objects.length - 1, 0), since: 0 },
      bodies: new Bodies(space, space, 1),
      ...{ tick, elapsedTicks: 10, freeCamera: null, eye: vec3(0, -90, 200), throttle: 0, rates: [0, 0, 0] },
      ...{ fieldOfViewRadians: 1, original, ...more },
    });
    const looking = rounded(noseOf(vec3(), camera.orientation));
    return { inCockpit, at: rounded(camera.position), looking, fov: camera.verticalFovRadians };
  };
}

test("the cockpit's four views look from the eye, which turns with them", () => {
  const film = filming();
  expect([View.Cockpit, View.Left, View.Right, View.Rear].map((view) => film(view, 0, [{}]))).toEqual([
    { inCockpit: true, fov: 1, at: [0, -90, 200], looking: [0, 0, 1] },
    { inCockpit: true, fov: 1, at: [-200, -90, 0], looking: [-1, 0, 0] },
    { inCockpit: true, fov: 1, at: [200, -90, 0], looking: [1, 0, 0] },
    { inCockpit: true, fov: 1, at: [0, -90, -200], looking: [0, 0, -1] },
  ]);
});

test("the chase view stands by the ship's type, and drops back with the throttle", () => {
  const settled = (ship, more) => {
    const film = filming();
    film(View.Chase, 0, [ship]);
    return film(View.Chase, 0, [ship], { elapsedTicks: 1000, ...more }).at;
  };
  expect(settled({})).toEqual([0, -750, -1800]);
  expect(settled({ type: 0x2d }, { throttle: 2 })).toEqual([0, -1000, -4000]);
});

test("the original's chase view begins 1500 ahead of the ship, and ours behind it", () => {
  expect([true, false].map((original) => filming(original)(View.Chase, 0, [{}]).at[2])).toEqual([
    1500, -1980,
  ]);
});

test('view 0x1A stays put however near the ship is, where ours backs off to three radii', () => {
  const away = (original) => filming(original)(View.WatchShip, 0, [{ position: [0, 0, 600] }]).at[2];
  expect([away(true), away(false)]).toEqual([0, -900]);
});

test('the chase view swings the same at any frame rate', () => {
  const after = (frames) => {
    const film = filming();
    film(View.Chase, 0, [{}]);
    const turning = { rates: [0.03, 0.04, 0], elapsedTicks: 60 / frames };
    return Array.from({ length: frames }, () => film(View.Chase, 0, [{}], turning)).at(-1).at;
  };
  expect(after(3)).toEqual(after(60));
  expect(after(3)[0]).toBeGreaterThan(100);
});

test('the flyby waits ahead of the ship until it is 23000 away', () => {
  const film = filming();
  const at = (z) => film(View.Flyby, 0, [{ position: [0, 0, z] }]).at;
  expect([at(0), at(24_000), at(26_000)]).toEqual([
    [0, 500, 2000],
    [0, 500, 2000],
    [0, 500, 28_000],
  ]);
});

test("view 7 starts 5000 to the pod's right, and circles it by 0.005 a tick", () => {
  const film = filming();
  expect(film(View.Eject, 0, [{}])).toMatchObject({ at: [5000, 0, 0], looking: [-1, 0, 0] });
  expect(film(View.Eject, Math.PI / 2 / 0.005, [{}]).at).toEqual([0, 0, -5000]);
});

test('view 8 pulls away from 3000 by 10 a tick, from where the ship was last seen', () => {
  const film = filming();
  expect(film(View.Death, 0, [{ position: [70, 0, 0] }]).at).toEqual([70, 0, -3000]);
  const [x, , z] = film(View.Death, 100, []).at;
  expect(Math.hypot(x - 70, z)).toBeCloseTo(4000, 1);
});

test('views 0x1A and 0x1B stay where the camera was, and 0x1B follows the drifting burst', () => {
  const film = filming();
  const { at } = film(View.Chase, 0, [{}]);
  const dying = { position: [0, -750, 9000], velocity: [4000, 0, 0] };
  expect(film(View.WatchShip, 1, [dying])).toMatchObject({ at, looking: [0, 0, 1] });
  const burst = film(View.WatchBurst, 2, []);
  expect(burst.at).toEqual(at);
  expect(burst.looking[0]).toBeGreaterThan(0.3);
});

test('view 0x1C circles the point half way to the pod, closing in from 10000 to no nearer than 1000', () => {
  const objects = [{ position: [0, FAR_OUT, 0] }, { position: [0, FAR_OUT, -15_000] }];
  const away = (tick) => {
    const [x, y, z] = filming()(View.Pickup, tick, objects).at;
    return Math.round(Math.hypot(x, y - FAR_OUT, z + 7500));
  };
  expect([away(0), away(1200), away(9000)]).toEqual([10_000, 7600, 1000]);
});

test('view 0x1D looks at the Sabre from 1000 behind the pod, and pulls back by 20 a tick', () => {
  const objects = [{ position: [0, FAR_OUT, 0] }, { position: [20_000, FAR_OUT + 10_000, -20_000] }];
  const first = filming()(View.PodShot, 0, objects);
  expect(first).toMatchObject({ at: [-666.67, FAR_OUT - 333.33, 666.67], looking: [0.67, 0.33, -0.67] });
  expect(filming()(View.PodShot, 100, objects).at).toEqual([-2000, FAR_OUT - 1000, 2000]);
});

test("a cutaway ignores the player's field of view, and has the original's under --original", () => {
  expect(filming()(View.Eject, 0, [{}]).fov).toBe(ORIGINAL_FOV_RADIANS);
  expect(filming(false)(View.Eject, 0, [{}]).fov).toBeLessThan(1);
});

test("a recording's free camera overrides the view", () => {
  const freeCamera = { yawRadians: Math.PI, pitchRadians: 0, zoom: 2 };
  expect(filming()(View.Cockpit, 0, [{}], { freeCamera })).toMatchObject({
    inCockpit: false,
    at: [0, 0, 3900],
  });
});
