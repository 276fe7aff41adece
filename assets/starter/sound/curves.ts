/** A value that is fixed, or that changes with the seconds since a sound began. */
export type Varying = number | ((seconds: number) => number);

/** Jumps to 1 over `attack` seconds, then halves every `halfLife`. */
export function strike(halfLife: number, attack = 0.002): Varying {
  return (t) => (t < attack ? t / attack : 2 ** ((attack - t) / halfLife));
}

/** Rises smoothly to 1 at `peak` seconds and falls to nothing at `end`. */
export function swell(peak: number, end: number): Varying {
  return (t) => ease(t < peak ? t / peak : (end - t) / (end - peak));
}

/** Holds at 1, between a smooth start and a smooth stop at `end`. */
export function hold(attack: number, release: number, end: number): Varying {
  return (t) => ease(t / attack) * ease((end - t) / release);
}

/** Starts at `from` and covers half of the way left to `to` every `halfLife`. */
export function settle(from: number, to: number, halfLife: number): Varying {
  return (t) => to + (from - to) * 2 ** (-t / halfLife);
}

/** Goes evenly in pitch from `from` to `to` hertz, and stays there. */
export function sweep(from: number, to: number, seconds: number): Varying {
  return (t) => from * (to / from) ** Math.min(1, t / seconds);
}

export function wobble(middle: number, depth: number, hertz: number): Varying {
  return (t) => middle + depth * Math.sin(2 * Math.PI * hertz * t);
}

const BEEP_EDGE_SECONDS = 0.008;

/** On for `share` of each period, with edges soft enough not to click. */
export function beeps(hertz: number, share: number): Varying {
  return (t) => {
    const within = t % (1 / hertz);
    return ease(within / BEEP_EDGE_SECONDS) * ease((share / hertz - within) / BEEP_EDGE_SECONDS);
  };
}

function ease(share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}
