import { ANY_GAMEPAD, ANY_STICK, type Device, Pad } from '../input/devices.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';
export type MenuCommand = Direction | 'choose' | 'back';

const STICK_PUSH = 0.6;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;

function heldCommands({ standsFor, axes, buttons }: Device): MenuCommand[] {
  if (standsFor !== ANY_GAMEPAD && standsFor !== ANY_STICK) return [];
  const pad = (button: number): boolean => standsFor === ANY_GAMEPAD && buttons[button];
  const held: [MenuCommand, boolean][] = [
    ['choose', buttons[Pad.A]],
    ['back', buttons[Pad.B] || pad(Pad.Start)],
    ['up', pad(Pad.Up) || axes[1] < -STICK_PUSH],
    ['down', pad(Pad.Down) || axes[1] > STICK_PUSH],
    ['left', pad(Pad.Left) || axes[0] < -STICK_PUSH],
    ['right', pad(Pad.Right) || axes[0] > STICK_PUSH],
  ];
  return held.flatMap(([command, down]) => (down ? [command] : []));
}

/** Turns what pads and sticks hold into presses. A direction repeats while it is held. */
export class PadCommands {
  private menu: object | null = null;
  /** What was already down as the menu opened, such as the trigger. It does not count until let go. */
  private stale: MenuCommand[] = [];
  private held: MenuCommand[] = [];
  private repeatAtMs = 0;

  read(devices: Device[], menu: object | null, nowMs: number): MenuCommand | undefined {
    const down = devices.flatMap(heldCommands);
    this.stale = menu === this.menu ? this.stale.filter((command) => down.includes(command)) : down;
    this.menu = menu;
    const before = this.held;
    this.held = down.filter((command) => !this.stale.includes(command));
    const pressed = this.held.find((command) => !before.includes(command));
    if (!pressed && nowMs < this.repeatAtMs) return undefined;
    this.repeatAtMs = nowMs + (pressed ? REPEAT_AFTER_MS : REPEAT_EVERY_MS);
    return pressed ?? this.held.find((command) => command !== 'choose' && command !== 'back');
  }
}
