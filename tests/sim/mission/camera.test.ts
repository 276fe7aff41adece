import { expect, test } from 'vitest';
import { applyInputs, createControls } from '../../../sim/controls.ts';
import { Camera } from '../../../sim/mission/camera.ts';
import { View } from '../../../sim/mission/types.ts';

function rig() {
  const camera = new Camera(() => {});
  const tick = (key = null, target = null) => {
    const controls = createControls();
    applyInputs(controls, key ? [{ action: key, value: 1 }] : []);
    camera.tick(0, controls, target);
    return camera.snapshot();
  };
  return { camera, tick };
}

test.each([
  ['view-left', 1],
  ['view-right', 2],
  ['view-rear', 3],
  ['view-chase', 4],
  ['view-external', 0x0c],
  ['view-flyby', 0x24],
])('%s shows view %i, and the cockpit key comes back', (key, view) => {
  const { tick } = rig();
  expect(tick(key).view).toBe(view);
  expect(tick('view-cockpit')).toMatchObject({ view: 0, cockpitShown: true });
});

test("the cockpit key, pressed in the cockpit, takes the cockpit's model away and brings it back", () => {
  const { tick } = rig();
  expect([tick('view-cockpit').cockpitShown, tick('view-cockpit').cockpitShown]).toEqual([false, true]);
});

test('the target view needs a target, follows it, and falls back to the cockpit without one', () => {
  const { tick } = rig();
  expect(tick('view-target').view).toBe(View.Cockpit);
  expect(tick('view-target', 5)).toMatchObject({ view: 6, subject: 5 });
  expect(tick(null, 9)).toMatchObject({ view: 6, subject: 9 });
  expect(tick().view).toBe(View.Cockpit);
});

test('a cutaway is locked against the camera keys', () => {
  const { camera, tick } = rig();
  camera.cutTo(View.Eject, 0, 0);
  expect(tick('view-chase')).toMatchObject({ view: 7, locked: true });
});

test.each([7, 8, 0x1a, 0x1b, 0x1c, 0x1d])("view %i's bars grow by 0.001 a tick to 0.1", (view) => {
  const { camera, tick } = rig();
  camera.cutTo(view, 0, 0);
  const bars = Array.from({ length: 150 }, () => tick().bars);
  expect(bars[49]).toBeCloseTo(0.05);
  expect(bars[149]).toBe(0.1);
});

test('a view without bars clears them at once', () => {
  const { tick } = rig();
  expect(tick('view-flyby').bars).toBeGreaterThan(0);
  expect(tick('view-external').bars).toBe(0);
});

test.each([
  [8, 600],
  [0x1a, 600],
  [0x1b, 600],
  [0x1c, 1200],
  [0x1d, 500],
])('view %i ends the mission after %i ticks', (view, ticks) => {
  const { camera } = rig();
  camera.cutTo(view, 0, 40);
  expect([camera.seenEnough(39 + ticks), camera.seenEnough(40 + ticks)]).toEqual([false, true]);
});
