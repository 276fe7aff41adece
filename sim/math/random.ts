const MULTIPLIER = 0x343fd;
const INCREMENT = 0x269ec3;
export const RANDOM_MAX = 0x7fff;

/** The original's generator: the linear congruential `rand` of Microsoft's C library. */
export class Random {
  state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** A whole number from 0 to `RANDOM_MAX`. */
  next(): number {
    this.state = (Math.imul(this.state, MULTIPLIER) + INCREMENT) | 0;
    return (this.state >>> 16) & RANDOM_MAX;
  }

  /** A whole number from 0 to `count - 1`, by remainder as the original takes it. */
  below(count: number): number {
    return this.next() % count;
  }

  /** From 0 to 1, both included. */
  fraction(): number {
    return this.next() / RANDOM_MAX;
  }

  between(lowest: number, highest: number): number {
    return lowest + (highest - lowest) * this.fraction();
  }

  /** Up to `reach` either side of zero. */
  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
