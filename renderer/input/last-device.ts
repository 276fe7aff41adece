import { signal } from '@preact/signals';
import type { Binding } from '../../electron/protocol.ts';
import { movedSince, restingSince } from './capture.ts';
import { ANY_GAMEPAD, POLL_EVERY_MS, readDevices } from './devices.ts';

/** Devices that are used together count as one: the keyboard with the mouse, and a stick with its throttle. */
export type DeviceKind = 'keyboard' | 'gamepad' | 'stick';

/** What the player last touched. Prompts name its buttons. */
export const lastDevice = signal<DeviceKind>('keyboard');

export function deviceKindOf(binding: Binding): DeviceKind {
  if (!('device' in binding)) return 'keyboard';
  return binding.device === ANY_GAMEPAD ? 'gamepad' : 'stick';
}

export function watchLastDevice(): void {
  const typed = (): void => {
    lastDevice.value = 'keyboard';
  };
  for (const type of ['keydown', 'mousedown']) addEventListener(type, typed, { capture: true });
  let resting = readDevices();
  setInterval(() => {
    const now = readDevices();
    const moved = movedSince(resting, now, false);
    if (moved) lastDevice.value = deviceKindOf(moved);
    resting = moved ? now : restingSince(resting, now);
  }, POLL_EVERY_MS);
}
