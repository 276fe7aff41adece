// The orders of events are those that Chromium gives for real key presses, which automation's own do not bring about.
import { afterEach, expect, test, vi } from 'vitest';
import { MouseStick } from '../../../renderer/input/mouse-stick.ts';

afterEach(() => vi.unstubAllGlobals());

/** A flight with the pointer locked. */
function flying() {
  const page = new EventTarget();
  const request = vi.fn(async () => {});
  const document = Object.assign(new EventTarget(), {
    pointerLockElement: null,
    body: { requestPointerLock: request },
    exitPointerLock: () => {},
  });
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const pause = vi.fn(() => stick.want(false));
  const stick = new MouseStick(pause);
  const report = (locked) => {
    document.pointerLockElement = locked ? document.body : null;
    document.dispatchEvent(new Event('pointerlockchange'));
  };
  /** Returns whether the browser is left to act on it. */
  const send = (type, code) =>
    page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code }));
  stick.want(true);
  report(true);
  request.mockClear();
  return { stick, pause, request, report, send };
}

test('resuming by Escape asks for the lock once the key is up, and keeps the key from breaking it', () => {
  const { stick, pause, request, report, send } = flying();
  report(false);
  send('keydown', 'Escape');
  stick.want(true);
  expect(request).not.toHaveBeenCalled();
  expect(send('keyup', 'Escape')).toBe(false);
  expect(request).toHaveBeenCalledOnce();
  report(true);
  expect(stick.waiting.value).toBe(false);
  expect(pause).toHaveBeenCalledOnce();
});

test('a refused lock does not pause again, but waits for a click', () => {
  const { stick, pause, request, report, send } = flying();
  report(false);
  stick.want(true);
  report(false);
  expect(pause).toHaveBeenCalledOnce();
  expect(stick.waiting.value).toBe(true);
  request.mockClear();
  send('mousedown');
  expect(request).toHaveBeenCalledOnce();
});

test('a lock that is wanted back before it has gone waits for a click too', () => {
  const { stick, pause, report } = flying();
  stick.want(false);
  stick.want(true);
  report(false);
  expect(pause).not.toHaveBeenCalled();
  expect(stick.waiting.value).toBe(true);
});
