import { signal } from '@preact/signals';
import { pastDeadZone } from './devices.ts';

/** How far the mouse travels for the stick's full throw. */
const THROW_PIXELS = 220;
const DEAD_ZONE = 0.06;

/** The mouse as a stick that stays where it is put. It needs the pointer locked. */
export class MouseStick {
  readonly position = { x: 0, y: 0 };
  /** The stick is wanted, but the pointer is not locked. The next click or key asks for it again. */
  readonly waiting = signal(false);
  /** The mouse is looking about, and the stick stays where it was. */
  lent = false;
  private wanted = false;
  /** We had the lock and have not let it go. Chromium also reports a refused request as a change. */
  private held = false;
  private escapeDown = false;

  /** @param escaped Called when the player breaks the lock, which a browser reports in place of Escape. */
  constructor(escaped: () => void) {
    document.addEventListener('pointerlockchange', () => {
      this.position.x = this.position.y = 0;
      const broken = this.held && !this.locked;
      this.held = this.locked;
      if (broken) escaped();
      else if (this.locked) this.holdLock();
      else this.waiting.value = this.wanted;
    });
    // A browser grants the lock only soon after a click or a key, and refuses it for a second after Escape.
    const onKey = (event: KeyboardEvent): void => {
      if (event.code === 'Escape') this.escapeDown = event.type === 'keydown';
      // Left to Chromium, even Escape coming up would break the lock.
      if (event.code === 'Escape' && !this.escapeDown) event.preventDefault();
      this.holdLock();
    };
    addEventListener('keydown', onKey, { capture: true });
    addEventListener('keyup', onKey, { capture: true });
    addEventListener('mousedown', () => {
      this.escapeDown = false;
      this.holdLock();
    });
    addEventListener('mousemove', ({ movementX, movementY }) => {
      if (!this.locked || this.lent) return;
      const x = this.position.x + movementX / THROW_PIXELS;
      const y = this.position.y + movementY / THROW_PIXELS;
      const excess = Math.max(1, Math.hypot(x, y));
      this.position.x = x / excess;
      this.position.y = y / excess;
    });
  }

  get locked(): boolean {
    return document.pointerLockElement !== null;
  }

  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.holdLock();
  }

  /** Moving the mouse away from the player raises the nose, unless it is inverted. */
  steering(inverted: boolean): { pitch: number; yaw: number } {
    const { x, y } = this.position;
    return { pitch: pastDeadZone(inverted ? y : -y, DEAD_ZONE), yaw: pastDeadZone(x, DEAD_ZONE) };
  }

  private holdLock(): void {
    const { wanted, locked } = this;
    this.waiting.value = wanted && !locked;
    // The Escape that resumed the flight would break a lock granted while it is down, and pause again.
    if (wanted && !locked && !this.escapeDown) document.body.requestPointerLock().catch(() => undefined);
    if (wanted || !locked) return;
    this.held = false;
    document.exitPointerLock();
  }
}
