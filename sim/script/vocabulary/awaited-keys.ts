// The original's controls, by the numbers that WaitForKey takes, as ours.

import type { Button, STICK_AXES } from '../../actions.ts';
import type { Controls } from '../../controls.ts';
import { controlValue, isHeld, wasMoved } from '../../controls.ts';

type StickAxis = (typeof STICK_AXES)[number];
type Control = Button | `${StickAxis}${'+' | '-'}`;

/** A stick counts once it is this far over. */
const HALF_WAY = 0.5;
/** A player with a throttle lever may have no key for these. */
const THROTTLE_KEYS: readonly Control[] = ['accelerate', 'decelerate', 'zero-throttle', 'full-throttle'];

/** A number that is not here is a control that we lack, or one that only changes what a window shows. */
export const AWAITED_KEYS: Readonly<Partial<Record<number, Control>>> = {
  0: 'view-cockpit',
  1: 'view-left',
  2: 'view-right',
  3: 'view-rear',
  4: 'view-flyby',
  5: 'view-target',
  6: 'view-external',
  8: 'next-enemy',
  9: 'previous-enemy',
  10: 'next-friend',
  11: 'previous-friend',
  12: 'next-component',
  13: 'previous-component',
  14: 'target-ahead',
  15: 'nearest-enemy',
  16: 'nearest-friend',
  17: 'target-torpedo',
  19: 'primary-target',
  20: 'afterburner',
  21: 'afterburner',
  22: 'reverse-thrust',
  23: 'jump',
  24: 'match-speed',
  25: 'accelerate',
  26: 'decelerate',
  27: 'zero-throttle',
  28: 'full-throttle',
  29: 'roll+',
  30: 'roll-',
  31: 'pitch+',
  32: 'pitch-',
  33: 'yaw-',
  34: 'yaw+',
  35: 'strafe-',
  36: 'strafe+',
  38: 'fire',
  39: 'full-guns',
  40: 'next-guns',
  44: 'launch-missile',
  46: 'next-missile',
  47: 'previous-missile',
  51: 'power-to-guns',
  52: 'power-to-engines',
  53: 'power-to-shields',
  54: 'equalize-power',
  62: 'countermeasure',
  63: 'eject',
  64: 'cloak',
  67: 'attack-my-target',
  68: 'back-off',
  69: 'help-me',
  70: 'land',
};

export function isUsed(controls: Controls, control: Control): boolean {
  if (THROTTLE_KEYS.includes(control) && wasMoved(controls, 'throttle')) return true;
  const sign = control.endsWith('+') ? 1 : control.endsWith('-') ? -1 : 0;
  return sign === 0
    ? isHeld(controls, control as Button)
    : sign * controlValue(controls, control.slice(0, -1) as StickAxis) >= HALF_WAY;
}
