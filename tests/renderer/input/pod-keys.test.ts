import { expect, test } from 'vitest';
import { ActionReader } from '../../../renderer/input/action-reader.ts';
import { conflictsOf } from '../../../renderer/input/bindings.ts';
import { CONTROLS } from '../../../renderer/input/controls.ts';

const key = (code) => ({ kind: 'key', code });
const noDevices = () => [];

function pressedBy(code, inPod, bindings = {}) {
  const reader = new ActionReader({ bindings, deadZone: 0.2 });
  reader.setInPod(inPod, noDevices);
  reader.press(code, key(code));
  return reader.read([]).pressed;
}

test('a pod borrows its keys from the ship, and leaves it the rest', () => {
  const codes = ['KeyB', 'KeyX', 'Tab', 'KeyR'];
  expect(codes.flatMap((code) => pressedBy(code, false))).toEqual([
    'objectives',
    'strafe-',
    'afterburner',
    'nearest-enemy',
  ]);
  expect(codes.flatMap((code) => pressedBy(code, true))).toEqual([
    'beacon',
    'run-dark',
    'hurry',
    'nearest-enemy',
  ]);
  expect(pressedBy('KeyR', true, { 'run-dark': [key('KeyR')] })).toEqual(['run-dark']);
});

test('the key that launches again does not launch a missile too', () => {
  const reader = new ActionReader({ bindings: {}, deadZone: 0.2 });
  reader.setInPod(true, noDevices);
  reader.press('Enter', key('Enter'));
  expect(reader.read([]).inputs).toEqual([{ action: 'relaunch', value: 1 }]);
  reader.setInPod(false, noDevices);
  expect(reader.read([]).inputs).toEqual([{ action: 'relaunch', value: 0 }]);
});

test("a pod's key conflicts only with the pod's others", () => {
  const dark = CONTROLS.find(({ id }) => id === 'run-dark');
  expect(conflictsOf(dark, key('KeyB'), {}).map(({ id }) => id)).toEqual(['beacon']);
});
