import { fromAngles, type Mat3, mat3, multiply } from '../../../sim/math/matrix.ts';

const MOST = 2;
const DECAY_PER_TICK = 0.02;

const jolt = mat3();

/** From -1 to 1. The original draws a new number each frame; this looks the same at any frame rate. */
function jitter(tick: number, channel: number): number {
  return (
    Math.sin(tick * (1.31 + 0.17 * channel) + channel) *
    Math.sin(tick * (0.47 + 0.11 * channel) + 2 * channel)
  );
}

/** How hard blows and the afterburner are shaking the player's view. */
export class Shake {
  private amount = 0;

  add(amount: number): void {
    this.amount = Math.min(this.amount + amount, MOST);
  }

  atLeast(amount: number): void {
    this.amount = Math.min(Math.max(this.amount, amount), MOST);
  }

  settle(ticks: number): void {
    this.amount = Math.max(0, this.amount - DECAY_PER_TICK * ticks);
  }

  stop(): void {
    this.amount = 0;
  }

  /** Turns `orientation` about each axis by up to so many radians for each unit of shake. */
  turn(orientation: Mat3, tick: number, pitch: number, yaw: number, roll: number): void {
    const { amount } = this;
    if (amount === 0) return;
    fromAngles(
      jolt,
      pitch * amount * jitter(tick, 0),
      yaw * amount * jitter(tick, 1),
      roll * amount * jitter(tick, 2),
    );
    multiply(orientation, orientation, jolt);
  }
}
