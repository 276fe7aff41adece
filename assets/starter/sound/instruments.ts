import { hold, settle, wobble } from './curves.ts';
import { layer, type Signal } from './signal.ts';
import { crack, fm, rumble, saw, sine, struck, thump } from './sources.ts';

/** Sounds one note. One that is struck rings as long as it will, whatever `seconds` says. */
export type MusicalInstrument = (hertz: number, seconds: number) => Signal;

const STRINGS_RELEASE_SECONDS = 1.6;

export const strings: MusicalInstrument = (hertz, seconds) => {
  const length = seconds + STRINGS_RELEASE_SECONDS;
  return layer(saw(length, hertz * 0.997), saw(length, hertz * 1.003))
    .lowpass(wobble(hertz * 2 + 380, 220, 0.17))
    .gain(hold(1.3, STRINGS_RELEASE_SECONDS, length));
};

const HORN_RELEASE_SECONDS = 0.35;

export const horn: MusicalInstrument = (hertz, seconds) => {
  const length = seconds + HORN_RELEASE_SECONDS;
  return layer(saw(length, wobble(hertz, hertz * 0.003, 5)), saw(length, hertz * 1.002).gain(0.5))
    .lowpass(settle(hertz, hertz * 3.2, 0.12), 0.9)
    .gain(hold(0.12, HORN_RELEASE_SECONDS, length));
};

export const bell: MusicalInstrument = (hertz) =>
  struck(0.42, (seconds) => fm(seconds, hertz, 2, settle(1.3, 0.15, 0.15)), 0.006);

export const drone: MusicalInstrument = (hertz, seconds) =>
  layer(sine(seconds + 1, hertz), sine(seconds + 1, hertz * 2).gain(0.3)).gain(hold(1, 1, seconds + 1));

export const pluck: MusicalInstrument = (hertz) =>
  struck(
    0.075,
    (seconds) => saw(seconds, hertz).lowpass(settle(hertz * 10, hertz * 2, 0.04), 1.3),
    0.005,
  ).highpass(hertz / 2);

export const harp: MusicalInstrument = (hertz) =>
  struck(0.22, (seconds) => fm(seconds, hertz, 1, settle(1.6, 0.3, 0.08)), 0.004);

export const drum: MusicalInstrument = (hertz) =>
  layer(thump(hertz, 0.09), rumble(1400, 180, 0.04).gain(0.35)).highpass(hertz / 2);

export const tick: MusicalInstrument = (hertz) => crack(hertz, 0.012);
