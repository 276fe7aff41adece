// The starter set's lines are recorded clean, and are given the sound of a radio as they play.

export interface RadioSet {
  /** The band that it passes begins here. */
  lowestHertz: number;
  /** How hard the peaks are rounded off. */
  drive: number;
  /** These two are shares of the voice's level. */
  hiss: number;
  flutter: number;
}

const HELMET: RadioSet = { lowestHertz: 240, drive: 1.8, hiss: 0.008, flutter: 0 };
const BRIDGE: RadioSet = { lowestHertz: 190, drive: 1.5, hiss: 0.005, flutter: 0 };
const DISTANT: RadioSet = { lowestHertz: 300, drive: 2.1, hiss: 0.016, flutter: 0 };
/** Caught on a band that is not ours. */
const INTERCEPTED: RadioSet = { ...DISTANT, flutter: 0.2 };

const LEVEL = 0.75;
const FLUTTER_HERTZ = 31;
/** A burst of noise as the key is pressed, and a longer one as it is let go. */
const KEY_DOWN = { seconds: 0.02, level: 0.15 };
const SQUELCH = { seconds: 0.07, level: 0.15 };

/** Anybody else is in a fighter. */
const SETS = new Map([
  ...['control', 'instructor', 'captain', 'quill'].map((speaker) => [speaker, BRIDGE] as const),
  ...['nanny', 'convoy', 'rescue'].map((speaker) => [speaker, DISTANT] as const),
  ['enemy', INTERCEPTED],
]);

export function radioSetOf(speaker: string, isHostile: boolean): RadioSet {
  return isHostile ? INTERCEPTED : (SETS.get(speaker) ?? HELMET);
}

/** The speech overdriven, over hiss, between the sounds of the key. It has yet to be cut to the set's band. */
export function transmit(
  speech: Float32Array,
  rate: number,
  { drive, hiss, flutter }: RadioSet,
): Float32Array {
  const [before, after] = [KEY_DOWN, SQUELCH].map(({ seconds }) => Math.round(seconds * rate));
  const end = before + speech.length;
  return new Float32Array(end + after).map((_, at) => {
    const noise = 2 * Math.random() - 1;
    if (at < before) return noise * KEY_DOWN.level * (1 - at / before);
    if (at >= end) return noise * SQUELCH.level * (1 - (at - end) / after);
    const dip = flutter * Math.sin((Math.PI * FLUTTER_HERTZ * at) / rate) ** 2;
    return LEVEL * (Math.tanh(drive * speech[at - before]) * (1 - dip) + noise * hiss);
  });
}
