import { clamp } from '../../sim/math/scalar.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../sim/math/time.ts';

/** A late packet, or late controls, are allowed for until they are this old. */
const MEMORY_MS = 4000;
/** Other ships are never shown further behind the newest packet than this, nor guessed further beyond it. */
const MOST_BEHIND_TICKS = 16;
const MOST_GUESSED_TICKS = 24;
/** On a worse line than this, a guest's ship is no longer kept in step with their controls. */
const MOST_LEAD_TICKS = TICKS_PER_SECOND;
const SPARE_LEAD_TICKS = 5;

/** The largest of the values of the last few seconds. */
class RecentPeak {
  /** In falling order of value, so the first is the peak. */
  private samples: { atMs: number; value: number }[] = [];

  get value(): number {
    return this.samples[0]?.value ?? 0;
  }

  add(value: number, atMs: number): void {
    this.samples = this.samples.filter((sample) => sample.value > value && atMs - sample.atMs < MEMORY_MS);
    this.samples.push({ atMs, value });
  }
}

/** Decides which tick a guest shows, and how far ahead of that they fly their own ship. */
export class PlaybackClock {
  /** How far ahead the guest's ship must be for its controls to reach the host in time. It is whole moves. */
  leadTicks = TICKS_PER_MOVE;
  private newestTick = 0;
  /** This computer's clock less a packet's, in ticks. The latest packet sets the pace, so that none is missed. */
  private readonly lateness = new RecentPeak();
  private readonly behind = new RecentPeak();

  arrived(tick: number, behindTicks: number, nowMs: number): void {
    this.newestTick = tick;
    this.lateness.add(ticksIn(nowMs) - tick, nowMs);
    this.behind.add(behindTicks, nowMs);
    const needed = clamp(this.behind.value + 1, 1, MOST_LEAD_TICKS);
    // Each change is a small surge in the ship's speed, so a lead that is only a little long is left.
    if (needed > this.leadTicks || needed < this.leadTicks - SPARE_LEAD_TICKS)
      this.leadTicks = Math.ceil(needed / TICKS_PER_MOVE) * TICKS_PER_MOVE;
  }

  dueTick(nowMs: number): number {
    const steady = ticksIn(nowMs) - this.lateness.value;
    return clamp(steady, this.newestTick - MOST_BEHIND_TICKS, this.newestTick + MOST_GUESSED_TICKS);
  }
}

const ticksIn = (ms: number): number => (ms * TICKS_PER_SECOND) / 1000;
