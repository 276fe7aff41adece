import type { Update } from '../../electron/protocol.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../sim/math/time.ts';
import type { Snapshot } from '../../sim/types.ts';

/** The picture runs this far behind the host beyond one update, so a late one does not stall it. */
const JITTER_ALLOWANCE_TICKS = 1.5;
/** The share of its error that the picture's clock mends each second, as a rate. */
const CORRECTION_PER_SECOND = 3;

/** Plays the host's updates back on a clock of its own, which is what makes motion smooth at any frame rate. */
export class Timeline {
  previous: Snapshot;
  current: Snapshot;
  tick: number;
  speed = 1;
  private readonly queue: Update[] = [];
  private newestTick: number;
  private newestGapTicks = TICKS_PER_MOVE;
  private arrivedAtMs = 0;

  constructor(first: Snapshot) {
    this.previous = this.current = first;
    this.tick = this.newestTick = first.tick;
  }

  get blend(): number {
    const span = this.current.tick - this.previous.tick;
    return span > 0 ? clamp((this.tick - this.previous.tick) / span, 0, 1) : 1;
  }

  push(update: Update, nowMs: number): void {
    this.queue.push(update);
    this.newestGapTicks = Math.max(TICKS_PER_MOVE, update.snapshot.tick - this.newestTick);
    this.newestTick = update.snapshot.tick;
    this.arrivedAtMs = nowMs;
  }

  /** Moves the clock on by a frame. `reached` hears of each update once, as it becomes `current`. */
  advance(nowMs: number, frameMs: number, reached: (update: Update) => void): void {
    const ticksPerMs = (TICKS_PER_SECOND * this.speed) / 1000;
    const hostTick = this.newestTick + Math.max(0, nowMs - this.arrivedAtMs) * ticksPerMs;
    const goal = hostTick - this.newestGapTicks - JITTER_ALLOWANCE_TICKS * this.speed;
    const steady = this.tick + frameMs * ticksPerMs;
    const mended = steady + (goal - steady) * Math.min(1, (CORRECTION_PER_SECOND * frameMs) / 1000);
    this.runTo(clamp(mended, this.tick, this.newestTick), reached);
  }

  /** Skips to the newest update. */
  catchUp(reached: (update: Update) => void): void {
    this.runTo(this.newestTick, reached);
  }

  private runTo(tick: number, reached: (update: Update) => void): void {
    while (this.current.tick < tick) {
      const update = this.queue.shift();
      if (!update) break;
      this.previous = this.current;
      this.current = update.snapshot;
      this.tick = Math.max(this.tick, this.previous.tick);
      reached(update);
    }
    this.tick = tick;
  }
}
