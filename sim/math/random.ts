const MULTIPLIER = 0x343fd;
const INCREMENT = 0x269ec3;
export const RANDOM_MAX = 0x7fff;

/** All that a generator remembers. This is what the game's state holds. */
export interface RandomState {
  value: number;
}

export function randomState(seed: number): RandomState {
  return { value: seed | 0 };
}

/** The original's generator: the linear congruential `rand` of Microsoft's C library. */
export class Random {
  readonly state: RandomState;

  /** Starts from a seed, or draws on a state that is kept elsewhere. */
  constructor(from: number | RandomState) {
    this.state = typeof from === 'number' ? randomState(from) : from;
  }

  /** A whole number from 0 to `RANDOM_MAX`. */
  next(): number {
    const { state } = this;
    state.value = (Math.imul(state.value, MULTIPLIER) + INCREMENT) | 0;
    return (state.value >>> 16) & RANDOM_MAX;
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
