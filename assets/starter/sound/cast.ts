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

/** By voice. Those who say most have the models that a recogniser follows best: `bdl`, `clb` and `rms`. */
export const CAST: Record<string, Role> = {
  pilot: role('bdl', 1, 1, 0.92),
  control: role('clb', 1, 1, 0.92),
  nanny: role('slt', 0.82, 1.06, 0.84),
  convoy: role('bdl', 0.9, 0.97, 1),
  rescue: role('rms', 1, 0.96, 1.05),
  enemy: role('rms', 1, 1.08, 1.05),
  betty: role('slt', 1, 1, 0.9),

  moose: role('rms', 1, 1, 1.08),
  bandit: role('bdl', 0.8, 1.05, 1),
  diceman: role('bdl', 1.17, 0.98, 1),
  viper: role('clb', 0.88, 1.03, 1),
  instructor: role('alan', 0.95, 1.01, 0.88),

  tinder: role('clb', 0.8, 1.03, 0.92),
  deacon: role('alan', 0.85, 1.03, 0.86),
  magpie: role('clb', 1.24, 0.97, 0.97),
  latch: role('bdl', 0.7, 1.05, 0.86),
  sprat: role('bdl', 1.3, 0.96, 1),
  juno: role('slt', 1.1, 1.02, 0.86),
  harrow: role('slt', 0.96, 1.04, 0.86),
  captain: role('rms', 1, 1.03, 0.97),
  varga: role('bdl', 0.82, 1.02, 0.86),
  shrike: role('rms', 1, 0.93, 0.95),
  oksa: role('clb', 0.94, 0.95, 0.96),
  quill: role('alan', 0.7, 1.06, 0.86),
};

/** Words that the synthesisers get wrong as they are written. */
const RESPELLINGS: [written: RegExp, said: string][] = [
  [/\bLead\b/g, 'Leed'],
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
