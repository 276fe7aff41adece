import { withHatButtons } from './hat.ts';

/** Stands for whichever controllers have the standard gamepad layout. */
export const ANY_GAMEPAD = 'standard';
/** Stands for the first flight stick. */
export const ANY_STICK = 'stick';

/** The buttons of the standard layout. */
export const Pad = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LeftBumper: 4,
  RightBumper: 5,
  LeftTrigger: 6,
  RightTrigger: 7,
  Back: 8,
  Start: 9,
  LeftStick: 10,
  RightStick: 11,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
} as const;

/** Controllers are read this often, whatever the frame rate. */
export const POLL_EVERY_MS = 16;

/** A lever rests far from its centre, so it must never be taken for the stick. */
const NOT_A_STICK = /throttle|pedal|rudder|quadrant/i;

export interface Device {
  /** The same from one day to the next, whichever socket it is in. */
  name: string;
  standsFor: typeof ANY_GAMEPAD | typeof ANY_STICK | null;
  axes: readonly number[];
  buttons: readonly boolean[];
}

/** The controllers plugged in at this moment. */
export function readDevices(): Device[] {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const stick = pads.find((pad) => pad.mapping !== 'standard' && !NOT_A_STICK.test(pad.id));
  return pads.map((pad, place) => {
    const twinsBefore = pads.slice(0, place).filter(({ id }) => id === pad.id).length;
    const name = twinsBefore > 0 ? `${pad.id} #${twinsBefore + 1}` : pad.id;
    return {
      name,
      standsFor: pad.mapping === 'standard' ? ANY_GAMEPAD : pad === stick ? ANY_STICK : null,
      ...withHatButtons(name, { axes: pad.axes, buttons: pad.buttons.map(({ pressed }) => pressed) }),
    };
  });
}

export function answersTo(device: Device, name: string): boolean {
  return device.name === name || device.standsFor === name;
}

/** Nothing inside the dead zone, and from there the whole travel without a jump. */
export function pastDeadZone(value: number, deadZone: number): number {
  return (Math.sign(value) * Math.max(0, Math.abs(value) - deadZone)) / (1 - deadZone);
}
