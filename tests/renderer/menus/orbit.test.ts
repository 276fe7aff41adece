import { expect, test } from 'vitest';
import { lastDevice } from '../../../renderer/input/last-device.ts';
import { orbitPrompt } from '../../../renderer/menus/orbit.ts';

test("the free camera's prompt is for the device last used", () => {
  expect(orbitPrompt()).toBe('Drag or W A S D to turn, wheel or Q E to zoom');
  lastDevice.value = 'gamepad';
  expect(orbitPrompt()).toBe('Right stick to turn, triggers to zoom');
});
