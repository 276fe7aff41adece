import { useEffect, useRef } from 'preact/hooks';
import { ANY_GAMEPAD, Pad, POLL_EVERY_MS, pastDeadZone, readDevices } from '../input/devices.ts';
import { bindingLabel } from '../input/labels.ts';
import { lastDevice } from '../input/last-device.ts';

const RADIANS_PER_PIXEL = 0.006;
const RADIANS_PER_POLL = 0.035;
const ZOOM_PER_POLL = 1.025;
const ZOOM_PER_WHEEL_PIXEL = 1.0012;
const STICK_DEAD_ZONE = 0.2;

/** Radians to turn by, and a factor for the camera's distance. */
type Orbit = (yaw: number, pitch: number, zoom: number) => void;

/** How to swing the camera with the device last used. Keys go by their place, so the layout names them. */
export function orbitPrompt(): string {
  if (lastDevice.value === 'gamepad') return 'Right stick to turn, triggers to zoom';
  const keys = (...codes: string[]): string =>
    codes.map((code) => bindingLabel({ kind: 'key', code })).join(' ');
  return `Drag or ${keys('KeyW', 'KeyA', 'KeyS', 'KeyD')} to turn, wheel or ${keys('KeyQ', 'KeyE')} to zoom`;
}

/** Swings a camera round by dragging and the wheel, by W A S D and Q E, or by a pad's right stick and triggers. */
export function useOrbit(orbit: Orbit): void {
  const latest = useRef(orbit);
  latest.current = orbit;
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const keys = new Set<string>();
    const onPicture = ({ target }: Event): boolean => target instanceof HTMLCanvasElement;
    addEventListener('keydown', ({ code }) => keys.add(code), { signal });
    addEventListener('keyup', ({ code }) => keys.delete(code), { signal });
    addEventListener('blur', () => keys.clear(), { signal });
    addEventListener(
      'mousemove',
      (event) => {
        if (event.buttons !== 0 && onPicture(event))
          latest.current(event.movementX * RADIANS_PER_PIXEL, event.movementY * RADIANS_PER_PIXEL, 1);
      },
      { signal },
    );
    addEventListener(
      'wheel',
      (event) => {
        if (onPicture(event)) latest.current(0, 0, ZOOM_PER_WHEEL_PIXEL ** event.deltaY);
      },
      { signal },
    );

    const poll = setInterval(() => {
      const pad = readDevices().find(({ standsFor }) => standsFor === ANY_GAMEPAD);
      const between = (minus: string, plus: string): number =>
        Number(keys.has(plus)) - Number(keys.has(minus));
      const stick = (axis: number): number => pastDeadZone(pad?.axes[axis] ?? 0, STICK_DEAD_ZONE);
      const triggers =
        Number(pad?.buttons[Pad.LeftTrigger] ?? 0) - Number(pad?.buttons[Pad.RightTrigger] ?? 0);
      const yaw = between('KeyA', 'KeyD') + stick(2);
      const pitch = between('KeyW', 'KeyS') + stick(3);
      const zoom = between('KeyE', 'KeyQ') + triggers;
      if (yaw || pitch || zoom)
        latest.current(yaw * RADIANS_PER_POLL, pitch * RADIANS_PER_POLL, ZOOM_PER_POLL ** zoom);
    }, POLL_EVERY_MS);
    return () => {
      listening.abort();
      clearInterval(poll);
    };
  }, []);
}
