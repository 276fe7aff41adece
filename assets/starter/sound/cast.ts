import type { Sound } from '../../formats/wav.ts';
import type { SpeakerKey } from '../../tables/radio-lines.ts';
import { hold, wobble } from './curves.ts';
import { fromSound, once, toSound } from './mastering.ts';
import { layer, SAMPLE_RATE, Signal } from './signal.ts';
import { crack, noise } from './sources.ts';

export interface Role {
  /** One of flite's voices. */
  voice: 'awb' | 'kal16' | 'rms' | 'slt';
  /** Over 1 is slower. */
  stretch: number;
  /** Under 1 is a larger person: lower, with a deeper throat. */
  speed: number;
  /** The set that they are heard through. */
  through: (speech: Signal) => Signal;
}

const KEY_DOWN_SECONDS = 0.05;
const SQUELCH_SECONDS = 0.07;

/** A narrow band, overdriven, over hiss, between the click of the key and the squelch as it is let go. */
function radio(lowest: number, drive: number, hiss: number): Role['through'] {
  return (speech) => {
    const voice = speech.highpass(lowest).highpass(lowest).withPeak(1).drive(drive).after(KEY_DOWN_SECONDS);
    const open = voice.seconds + SQUELCH_SECONDS;
    return layer(
      voice,
      noise(open)
        .gain(hold(0.01, 0.01, open))
        .gain(hiss),
      crack(1800, 0.004).gain(0.25),
      noise(SQUELCH_SECONDS)
        .gain(hold(0.005, 0.03, SQUELCH_SECONDS))
        .gain(0.22)
        .after(voice.seconds),
    )
      .highpass(lowest)
      .lowpass(3700, 1.2);
  };
}

const HELMET = radio(230, 2, 0.018);
const BRIDGE = radio(180, 1.5, 0.01);
const DISTANT = radio(300, 2.4, 0.04);

/** Caught on a band that is not ours, so it flutters. */
const INTERCEPTED: Role['through'] = (speech) => DISTANT(speech.gain(wobble(0.82, 0.18, 31)));

/** The ship's computer speaks into the cabin. */
const CABIN: Role['through'] = (speech) => speech.highpass(200).withPeak(1).drive(1.5).reverb(0.15, 0.2, 0.3);

export const CAST: Record<SpeakerKey | 'betty', Role> = {
  pilot: { voice: 'kal16', stretch: 0.9, speed: 0.98, through: HELMET },
  moose: { voice: 'rms', stretch: 0.9, speed: 1, through: HELMET },
  bandit: { voice: 'awb', stretch: 0.95, speed: 0.95, through: HELMET },
  diceman: { voice: 'kal16', stretch: 1, speed: 1.07, through: HELMET },
  viper: { voice: 'slt', stretch: 0.92, speed: 0.92, through: HELMET },
  control: { voice: 'slt', stretch: 1, speed: 1.02, through: BRIDGE },
  instructor: { voice: 'awb', stretch: 1.05, speed: 1.04, through: BRIDGE },
  nanny: { voice: 'slt', stretch: 1.08, speed: 1.1, through: DISTANT },
  convoy: { voice: 'kal16', stretch: 0.92, speed: 0.92, through: DISTANT },
  rescue: { voice: 'rms', stretch: 0.95, speed: 1.1, through: DISTANT },
  enemy: { voice: 'rms', stretch: 0.86, speed: 0.87, through: INTERCEPTED },
  betty: { voice: 'slt', stretch: 1.1, speed: 1.05, through: CABIN },
};

const PEAK = 0.72;
/** A radio carries nothing that half our rate cannot, and it halves the files. */
const THINNING = 2;
const TOP_HERTZ = 4400;
const SILENCE_SHARE = 0.02;
const MARGIN_SAMPLES = 400;

/** Turns what the synthesiser said into the recording that the game plays. */
export function produce(spoken: Sound, { speed, through }: Role): Sound {
  const heard = through(trimmed(fromSound(spoken).speed(speed)));
  const mastered = once(PEAK, heard.lowpass(TOP_HERTZ).lowpass(TOP_HERTZ));
  return toSound([mastered.speed(THINNING)], SAMPLE_RATE / THINNING);
}

function trimmed(speech: Signal): Signal {
  const quiet = speech.peak() * SILENCE_SHARE;
  const loud = (sample: number): boolean => Math.abs(sample) > quiet;
  const start = Math.max(0, speech.samples.findIndex(loud) - MARGIN_SAMPLES);
  return new Signal(speech.samples.subarray(start, speech.samples.findLastIndex(loud) + MARGIN_SAMPLES));
}
