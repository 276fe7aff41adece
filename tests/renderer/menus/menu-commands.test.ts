import { expect, test } from 'vitest';
import { ANY_GAMEPAD, ANY_STICK, Pad } from '../../../renderer/input/devices.ts';
import { PadCommands } from '../../../renderer/menus/menu-commands.ts';

const holding = (standsFor, ...down) => [
  { name: 'One', standsFor, axes: [0, 0], buttons: Array.from({ length: 16 }, (_, at) => down.includes(at)) },
];
const menu = {};

test("a stick's trigger that was held as the menu opened presses nothing until it is pulled again", () => {
  const pads = new PadCommands();
  const trigger = holding(ANY_STICK, 0);
  pads.read(trigger, null, 0);
  expect([16, 1000].map((nowMs) => pads.read(trigger, menu, nowMs))).toEqual([undefined, undefined]);
  pads.read(holding(ANY_STICK), menu, 1016);
  expect(pads.read(trigger, menu, 1032)).toBe('choose');
});

test('a held direction repeats after a wait, and a held A does not', () => {
  const commands = (button) => {
    const pads = new PadCommands();
    pads.read([], menu, 0);
    return [16, 100, 500, 700].map((nowMs) => pads.read(holding(ANY_GAMEPAD, button), menu, nowMs));
  };
  expect(commands(Pad.Down)).toEqual(['down', undefined, 'down', 'down']);
  expect(commands(Pad.A)).toEqual(['choose', undefined, undefined, undefined]);
});
