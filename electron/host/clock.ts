import { TICKS_PER_SECOND } from '../../sim/math/time.ts';

const WAKE_EVERY_MS = 4;
/** After a longer stall the lost time is let go, as racing to catch up would only kill the player. */
const CATCH_UP_LIMIT_MS = 200;
/** A simulation too heavy for real time slows down, rather than keep the host from its messages. */
const WORK_LIMIT_MS = 40;

/** Calls `tick` a hundred times a second, times `speed`, while it runs. */
export class Clock {
  speed = 1;
  private timer: NodeJS.Timeout | null = null;
  private wokeAtMs = 0;
  private owedMs = 0;

  constructor(private readonly tick: () => void) {}

  start(): void {
    if (this.timer) return;
    this.wokeAtMs = performance.now();
    this.owedMs = 0;
    this.timer = setInterval(() => this.wake(), WAKE_EVERY_MS);
  }

  stop(): void {
    if (this.timer) clearInterval(this.timer);
    this.timer = null;
  }

  private wake(): void {
    const now = performance.now();
    this.owedMs = Math.min(CATCH_UP_LIMIT_MS, this.owedMs + now - this.wokeAtMs);
    this.wokeAtMs = now;
    const tickMs = 1000 / TICKS_PER_SECOND / this.speed;
    while (this.timer && this.owedMs >= tickMs && performance.now() - now < WORK_LIMIT_MS) {
      this.owedMs -= tickMs;
      this.tick();
    }
  }
}
