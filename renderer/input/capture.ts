import type { Binding } from '../../electron/protocol.ts';
import { modifierOf } from './bindings.ts';
import { ANY_GAMEPAD, type Device, POLL_EVERY_MS, readDevices } from './devices.ts';

/** How far an axis must move from where it rested to be the one meant. */
const DELIBERATE_MOVE = 0.5;
const MODIFIER_KEY = /^(Shift|Control|Alt)/;

/** What has been pressed or moved since `before`. Gamepads share their bindings, and other devices have their own. */
export function movedSince(before: Device[], now: Device[], axesOnly: boolean): Binding | null {
  for (const { name, standsFor, axes, buttons } of now) {
    const rest = before.find((device) => device.name === name);
    if (!rest) continue;
    const device = standsFor === ANY_GAMEPAD ? ANY_GAMEPAD : name;
    const button = buttons.findIndex((down, index) => down && !rest.buttons[index]);
    if (button >= 0 && !axesOnly) return { kind: 'button', device, button };
    const axis = axes.findIndex((value, index) => Math.abs(value - rest.axes[index]) > DELIBERATE_MOVE);
    if (axis >= 0) return { kind: 'axis', device, axis, inverted: !axesOnly && axes[axis] < 0 };
  }
  return null;
}

/** Axes are judged against where they first rested, so that a slow push counts, and buttons against the last reading. */
export function restingSince(resting: Device[], now: Device[]): Device[] {
  return now.map((device) => ({
    ...device,
    axes: resting.find(({ name }) => name === device.name)?.axes ?? device.axes,
  }));
}

/**
 * Waits for a key, a button or an axis, and gives null for Escape. Returns a way to stop waiting.
 * The left mouse button is left for the prompt's own buttons.
 */
export function captureBinding(axesOnly: boolean, done: (binding: Binding | null) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let resting = readDevices();

  const onKey = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const { code, repeat, type } = event;
    if (code === 'Escape') done(null);
    else if (axesOnly || repeat || code === '') return;
    // A modifier is a key of its own only if it comes up again with nothing pressed beside it.
    else if (MODIFIER_KEY.test(code) === (type === 'keyup')) {
      done({ kind: 'key', code, modifier: type === 'keyup' ? undefined : modifierOf(event) });
    }
  };
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  const onButton = (event: MouseEvent): void => {
    if (event.button === 0 || axesOnly) return;
    event.preventDefault();
    // As it comes up, since that is when a side button would go back a page.
    if (event.type === 'mouseup') done({ kind: 'mouse', button: event.button });
  };
  for (const type of ['mouseup', 'contextmenu'] as const) addEventListener(type, onButton, options);

  const poll = setInterval(() => {
    const now = readDevices();
    const moved = movedSince(resting, now, axesOnly);
    if (moved) done(moved);
    resting = restingSince(resting, now);
  }, POLL_EVERY_MS);

  return () => {
    listening.abort();
    clearInterval(poll);
  };
}
