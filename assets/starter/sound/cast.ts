import type { Sound } from '../../formats/wav.ts';
import { fromSound, once, toSound } from './mastering.ts';

export interface Role {
  /** The women are `clb` and `slt`. Flite speaks `rms`, whose pitch only its size changes, and RHVoice the rest. */
  model: 'alan' | 'bdl' | 'clb' | 'rms' | 'slt';
  /** These three are shares of the model's own. A larger person has a deeper throat. */
  pitch: number;
  size: number;
  pace: number;
}

const role = (model: Role['model'], pitch: number, size: number, pace: number): Role => ({
  model,
  pitch,
  size,
  pace,
});

/**
 * By voice. `bdl` is the clearest model, and stays so at any pitch. `clb` and `slt` are clearer when made larger, and
 * `rms` is much less so.
 */
export const CAST: Record<string, Role> = {
  pilot: role('bdl', 1, 1, 0.9),
  control: role('clb', 1, 1.04, 0.88),
  nanny: role('clb', 0.72, 1.03, 0.86),
  convoy: role('bdl', 0.9, 0.97, 0.94),
  rescue: role('rms', 1, 0.94, 1),
  enemy: role('bdl', 0.62, 0.99, 0.98),
  betty: role('slt', 1, 1, 0.9),

  moose: role('rms', 1, 0.97, 1.02),
  bandit: role('bdl', 0.8, 1.05, 0.95),
  diceman: role('bdl', 1.17, 1.02, 0.95),
  viper: role('clb', 0.9, 1.06, 0.96),
  instructor: role('alan', 0.95, 1.01, 0.88),

  tinder: role('clb', 0.8, 1.07, 0.89),
  deacon: role('rms', 1, 0.95, 0.86),
  magpie: role('clb', 1.15, 1.02, 0.92),
  latch: role('bdl', 0.7, 1.04, 0.85),
  sprat: role('bdl', 1.3, 0.96, 0.94),
  juno: role('slt', 1.1, 1.06, 0.86),
  harrow: role('clb', 1.28, 1.09, 0.87),
  captain: role('rms', 1, 1, 0.95),
  varga: role('bdl', 0.82, 1.01, 0.85),
  shrike: role('rms', 1, 0.91, 0.93),
  oksa: role('clb', 0.93, 1, 0.92),
  quill: role('bdl', 1.08, 1.05, 0.8),
};

/** Words that the synthesisers get wrong as they are written. */
const RESPELLINGS: [written: RegExp, said: string][] = [
  [/\b([Ll])ead\b/g, '$1eed'],
  [/\b(can|I) read\b/g, '$1 reed'],
  [/\blive to\b/g, 'liv to'],
  [/\bUse\b/g, 'Yooz'],
  [/\b([Cc])lose (in|it|on|up)\b/g, '$1loze $2'],
  [/\b([Aa])stern/g, '$1 stern'],
  [/\b([Ss])teerage/g, '$1teeridge'],
  [/\b([Rr]ange|[Rr]ear|[Oo]ut)(finder|guard|range)/g, '$1 $2'],
  [/\bDiceman/g, 'Dice man'],
  [/\b([Ss])abre/g, '$1aber'],
  [/\b([Aa]rm|[Hh]arb|[Cc]ol)our/g, '$1or'],
];

export function respelled(words: string): string {
  return RESPELLINGS.reduce((text, [written, said]) => text.replace(written, said), words);
}

const CABIN_PEAK = 0.72;

/** The ship's computer is not on the radio. */
export function inTheCabin(spoken: Sound): Sound {
  return toSound([
    once(CABIN_PEAK, fromSound(spoken).highpass(200).withPeak(1).drive(1.5).reverb(0.15, 0.2, 0.3)),
  ]);
}
