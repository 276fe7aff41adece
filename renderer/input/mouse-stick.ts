import { pastDeadZone } from './devices.ts';

/** How far the mouse travels for the stick's full throw. */
const THROW_PIXELS = 220;
const DEAD_ZONE = 0.06;

/** The mouse as a stick that stays where it is put. It needs the pointer locked. */
export class MouseStick {
  readonly position = { x: 0, y: 0 };
  private wanted = false;

  /** @param escaped Called when the player breaks the lock, which a browser reports in place of Escape. */
  constructor(escaped: () => void) {
    document.addEventListener('pointerlockchange', () => {
      this.position.x = this.position.y = 0;
      if (!this.locked && this.wanted) escaped();
      // The lock may be granted after it has stopped being wanted.
      if (this.locked && !this.wanted) document.exitPointerLock();
    });
    addEventListener('mousedown', () => this.lock());
    addEventListener('mousemove', ({ movementX, movementY }) => {
      if (!this.locked) return;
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
    if (wanted) this.lock();
    else if (this.locked) document.exitPointerLock();
  }

  /** Moving the mouse away from the player raises the nose, unless it is inverted. */
  steering(inverted: boolean): { pitch: number; yaw: number } {
    const { x, y } = this.position;
    return { pitch: pastDeadZone(inverted ? y : -y, DEAD_ZONE), yaw: pastDeadZone(x, DEAD_ZONE) };
  }

  private lock(): void {
    // A browser refuses without a fresh click or key, and then the next click asks again.
    if (this.wanted && !this.locked) document.body.requestPointerLock().catch(() => undefined);
  }
}
