/** A rate limit that lets a burst through: it fills at a steady rate, up to `most`. */
export class Allowance {
  private left: number;
  private filledAtMs = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
  ) {
    this.left = most;
  }

  /** False, taking nothing, if there is not that much left. */
  take(amount = 1): boolean {
    const now = performance.now();
    this.left = Math.min(this.most, this.left + ((now - this.filledAtMs) * this.perSecond) / 1000);
    this.filledAtMs = now;
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }
}
