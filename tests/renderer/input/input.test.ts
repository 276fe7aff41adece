import { afterEach, expect, test, vi } from 'vitest';
import { ActionReader } from '../../../renderer/input/action-reader.ts';
import { conflictsOf, withOriginalKeys } from '../../../renderer/input/bindings.ts';
import { movedSince } from '../../../renderer/input/capture.ts';
import { CONTROLS } from '../../../renderer/input/controls.ts';
import { readDevices } from '../../../renderer/input/devices.ts';
import { readKeyboardLayout } from '../../../renderer/input/labels.ts';
import { promptLabels } from '../../../renderer/input/prompts.ts';
import { BUTTONS } from '../../../sim/actions.ts';

const key = (code, modifier) => ({ kind: 'key', code, modifier });
const control = (id) => CONTROLS.find((one) => one.id === id);
const prompt = (id, bindings = {}, device = 'keyboard', mouseFlight = false) =>
  promptLabels(id, { bindings, mouseFlight }, device);
const reader = (bindings = {}) => new ActionReader({ bindings, deadZone: 0.2 });

function plugIn(...pads) {
  const gamepads = pads.map(({ id, mapping = '', axes = [0, 0], down = [] }) => ({
    id,
    mapping,
    axes,
    buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
  }));
  vi.stubGlobal('navigator', { getGamepads: () => [null, ...gamepads] });
  return readDevices();
}

afterEach(() => vi.unstubAllGlobals());

test('every action has a default key, and no two defaults conflict', () => {
  for (const button of BUTTONS) expect(control(button)?.defaults[0].kind, button).toBe('key');
  for (const one of CONTROLS)
    expect(
      one.defaults.flatMap((binding) => conflictsOf(one, binding, {})),
      one.id,
    ).toEqual([]);
});

test('EJECT is F12, with a second key for keyboards that have none', () => {
  expect(prompt('eject')).toEqual(['F12', 'J']);
});

test("a prompt names the player's own binding, on the device that they last used", () => {
  expect(prompt('eject', { eject: [key('KeyG'), key('KeyJ')] })).toEqual(['G']);
  expect(prompt('eject', {}, 'gamepad')).toEqual(['Pad Back']);
  expect(prompt('pitch+', {}, 'gamepad')).toEqual(['Pad left stick']);
  expect(prompt('fire', {}, 'stick')).toEqual(['Stick button 1']);
  expect(prompt('fire')).toEqual(['Space']);
  expect(prompt('fire', {}, 'keyboard', true)).toEqual(['Left click']);
  expect(prompt('yaw-', {}, 'keyboard', true)).toEqual(['Mouse']);
});

test('a prompt falls back on the keyboard where the device has no binding, and says when nothing has', () => {
  expect(prompt('eject', {}, 'stick')).toEqual(['F12', 'J']);
  expect(prompt('eject', { eject: [] })).toEqual(['(no key)']);
});

test('a key bound twice in one place is a conflict', () => {
  expect(conflictsOf(control('eject'), key('Space'), {})).toEqual([control('fire')]);
  expect(conflictsOf(control('map'), key('F12'), {})).toEqual([]);
});

test('keys bind by position and are labelled by the layout', async () => {
  vi.stubGlobal('navigator', { keyboard: { getLayoutMap: async () => new Map([['KeyW', 'z']]) } });
  await readKeyboardLayout();
  expect(prompt('accelerate')).toEqual(['Z']);
});

test('Shift picks its own binding where there is one, and is ignored where there is none', () => {
  const keys = reader();
  keys.press('KeyE', key('KeyE', 'shift'));
  keys.press('Space', key('Space', 'shift'));
  expect(keys.read([]).pressed.toSorted()).toEqual(['fire', 'previous-enemy']);
});

test('one key means different things in space and on the surface', () => {
  const keys = reader();
  keys.press('KeyW', key('KeyW'));
  expect(keys.read([]).inputs).toEqual([{ action: 'accelerate', value: 1 }]);
  keys.place = 'surface';
  expect(keys.read([]).inputs).toEqual([
    { action: 'accelerate', value: 0 },
    { action: 'thrust', value: 1 },
  ]);
});

test('a stick and a separate throttle work together, whichever was plugged in first', () => {
  const hotas = reader({ throttle: [{ kind: 'axis', device: 'TWCS Throttle', axis: 0, inverted: false }] });
  hotas.read(plugIn({ id: 'TWCS Throttle', axes: [1] }, { id: 'T.16000M' }));
  const { inputs } = hotas.read(
    plugIn({ id: 'TWCS Throttle', axes: [-0.5] }, { id: 'T.16000M', axes: [1, 0], down: [0] }),
  );
  expect(inputs).toEqual([
    { action: 'fire', value: 1 },
    { action: 'yaw', value: 1 },
    { action: 'throttle', value: 0.75 },
  ]);
});

test('an axis has a dead zone and can be inverted', () => {
  const pad = reader({ pitch: [{ kind: 'axis', device: 'standard', axis: 1, inverted: true }] });
  const devices = plugIn({ id: 'Pad', mapping: 'standard', axes: [0.19, 0.6, 0, 0] });
  expect(pad.read(devices).inputs).toEqual([{ action: 'pitch', value: -0.5 }]);
});

test('unplugging a controller lets go of what it held', () => {
  const pad = reader();
  pad.read(plugIn({ id: 'Pad', mapping: 'standard', axes: [1, 0, 0, 0], down: [7] }));
  expect(pad.read(plugIn()).inputs).toEqual([
    { action: 'fire', value: 0 },
    { action: 'yaw', value: 0 },
  ]);
});

test('the button that closed the menu does nothing until it is pressed again', () => {
  const pad = reader();
  const holding = plugIn({ id: 'Pad', mapping: 'standard', down: [0] });
  pad.letGo(holding);
  expect(pad.read(holding).pressed).toEqual([]);
  pad.read(plugIn({ id: 'Pad', mapping: 'standard' }));
  expect(pad.read(holding).pressed).toEqual(['launch-missile']);
});

test('binding takes the axis that moved, not the lever that rests off centre, and tells twin sticks apart', () => {
  const before = plugIn({ id: 'Stick', axes: [0, 1] }, { id: 'Stick' });
  const after = plugIn({ id: 'Stick', axes: [0, 1] }, { id: 'Stick', axes: [0, 0.9] });
  expect(movedSince(before, after, true)).toEqual({
    kind: 'axis',
    device: 'Stick #2',
    axis: 1,
    inverted: false,
  });
});

test("importing StarLancer's F12 leaves EJECT its key that needs no Fn, unless the import takes that too", () => {
  expect(prompt('eject', withOriginalKeys({}, { EJECT: key('F12') }))).toEqual(['F12', 'J']);
  const taken = withOriginalKeys({}, { EJECT: key('F12'), 'CLOAK SHIP': key('KeyJ') });
  expect(prompt('eject', taken)).toEqual(['F12']);
});

test("an imported key replaces its control's keys, keeps its pad button, and leaves no conflict", () => {
  const bindings = withOriginalKeys(
    {},
    { 'TARGET NEAREST FRIENDLY': key('KeyW'), EJECT: key('Backspace', 'shift') },
  );
  expect(bindings.eject).toEqual([
    key('Backspace', 'shift'),
    { kind: 'button', device: 'standard', button: 8 },
  ]);
  expect(prompt('accelerate', bindings)).toEqual(['=']);
});
