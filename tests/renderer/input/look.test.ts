import { expect, test } from 'vitest';
import { ActionReader } from '../../../renderer/input/action-reader.ts';
import { bindingsOf } from '../../../renderer/input/bindings.ts';
import { CONTROLS } from '../../../renderer/input/controls.ts';
import { Pad } from '../../../renderer/input/devices.ts';
import { FIRST_HAT_BUTTON, withHatButtons } from '../../../renderer/input/hat.ts';
import { FreeLook, ORBIT_START } from '../../../renderer/input/look.ts';
import { View } from '../../../sim/mission/types.ts';

const key = (code) => ({ kind: 'key', code });
const newReader = () => new ActionReader({ bindings: {}, deadZone: 0 });
const pad = (down, axes = [0, 0, 0, 0]) => [
  {
    name: 'Pad',
    standsFor: 'standard',
    axes,
    buttons: Array.from({ length: 16 }, (_, button) => down.includes(button)),
  },
];
const STILL = { yaw: 0, pitch: 0, zoom: 0 };

test('while the look control is held, the stick turns the head and the ship is told nothing', () => {
  const reader = newReader();
  expect(reader.read(pad([Pad.RightStick], [1, -1, 0, 0])).inputs).toEqual([]);
  expect(reader.looking).toEqual({ yaw: 1, pitch: 1, zoom: 0, held: true });
  expect(reader.read(pad([], [1, 0, 0, 0])).inputs).toEqual([{ action: 'yaw', value: 1 }]);
});

test('in an orbit the arrows swing the camera, and a stick still flies the ship', () => {
  const reader = newReader();
  reader.orbiting = true;
  reader.press('ArrowLeft', key('ArrowLeft'));
  expect(reader.read(pad([], [0, 1, 0, 0])).inputs).toEqual([{ action: 'pitch', value: 1 }]);
  expect(reader.looking.yaw).toBe(-1);
});

test.each([
  [View.Cockpit, false],
  [View.Target, true],
])('once let go, view %i stays turned: %s', (view, stays) => {
  const look = new FreeLook();
  look.follow(view);
  look.advance(0.5, { ...STILL, yaw: 1 }, false);
  look.advance(1, STILL, true);
  expect(look.camera.yawRadians).toBeCloseTo(1.2);
  look.advance(1, STILL, false);
  expect(look.camera !== null).toBe(stays);
});

test.each([
  [View.Target, 5.8],
  [View.External, 3.8],
])('view %i keeps between 1.8 and %d radii', (view, farthest) => {
  const look = new FreeLook();
  look.follow(view);
  const radii = [1, -1].map((zoom) => {
    look.advance(10, { ...STILL, zoom }, false);
    return look.camera.zoom * ORBIT_START.radii;
  });
  expect(radii).toEqual([expect.closeTo(farthest), expect.closeTo(1.8)]);
});

test("a stick's hat becomes four buttons, once it has been seen at rest", () => {
  const ways = (value) =>
    withHatButtons('Stick', { axes: [...Array(9).fill(0), value], buttons: [] })
      .buttons.slice(FIRST_HAT_BUTTON)
      .map(Number)
      .join('');
  expect([-1, 9 / 7, -1, -5 / 7, 1 / 7, 5 / 7, 1].map(ways)).toEqual([
    '',
    '0000',
    '1000',
    '1100',
    '0010',
    '0001',
    '1001',
  ]);
});

test("the radio's menu borrows its buttons, and the one that shuts it launches no missile", () => {
  const reader = newReader();
  expect(reader.read(pad([Pad.Down])).pressed).toEqual(['radio-menu']);
  reader.setRadioOpen(true, pad([Pad.Down]));
  expect(reader.read(pad([Pad.Down])).pressed).toEqual([]);
  expect(reader.read(pad([Pad.A]))).toEqual({ inputs: [], pressed: ['radio-choose'] });
  reader.setRadioOpen(false, pad([Pad.A]));
  expect(reader.read(pad([Pad.A])).inputs).toEqual([]);
});

test("a newer control's default key gives way to the player's own use of it, and its other defaults stay", () => {
  const radio = CONTROLS.find(({ id }) => id === 'radio-menu');
  expect(bindingsOf(radio, { cloak: [key('KeyT')] })).toEqual(radio.defaults.slice(1));
  expect(bindingsOf(radio, { beacon: [key('KeyT')] })).toEqual(radio.defaults);
});
