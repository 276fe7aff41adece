import { Howl, Howler, type SoundSpriteDefinitions } from 'howler';
import type { MusicLoop } from '../../assets/media/types.ts';
import { fetchOptionalAsset } from '../assets.ts';
import type { Channel, Output, SoundLevels } from './output.ts';
import { RadioChannel } from './radio-channel.ts';

/** Long enough that a stop or a pause makes no click, and too short to hear as a fade. */
const RELEASE_MILLISECONDS = 25;
/** A change of volume larger than this would click, so it is ramped. */
const LARGEST_STEP = 0.02;
const RAMP_MILLISECONDS = 14;
/** Smaller changes wait until they add up, which spares Howler most of its work. */
const SMALLEST_CHANGE = 0.003;
const LIMITER = { threshold: -7, knee: 3, ratio: 20, attack: 0.002, release: 0.2 };
/** Howler takes a seek to zero for none, and would begin at the loop. */
const OPENING_SECONDS = 1e-6;

interface LoadedSound {
  /** Null while a piece's loop is being fetched. */
  howl: Howl | null;
  hasIntroduction: boolean;
  settled: Promise<void>;
}

/** Howler loops a sprite, and plays the one named `__default` unless told otherwise. */
function spriteOf({ fromSeconds, toSeconds }: MusicLoop): SoundSpriteDefinitions {
  return { __default: [1000 * fromSeconds, 1000 * (toSeconds - fromSeconds), true] };
}

class HowlChannel implements Channel {
  ended = false;
  private readonly id: number;
  private readonly tone: SoundLevels;
  private halting: ReturnType<typeof setTimeout> | undefined;
  private paused = false;

  constructor(
    private readonly howl: Howl,
    tone: SoundLevels,
    hasIntroduction: boolean,
  ) {
    // Without a sprite's name, Howler would resume a paused sound instead of starting another.
    this.id = howl.play('__default');
    this.tone = { ...tone };
    if (hasIntroduction) howl.seek(OPENING_SECONDS, this.id);
    // The first pan restarts the sound, so it comes while the volume is still zero.
    howl.stereo(tone.pan, this.id);
    howl.rate(tone.rate, this.id);
    howl.volume(tone.volume, this.id);
    if (!howl.loop()) howl.once('end', () => (this.ended = true), this.id);
  }

  set({ volume, pan, rate }: SoundLevels): void {
    const { howl, id, tone } = this;
    if (this.paused || this.ended) return;
    if (Math.abs(pan - tone.pan) > SMALLEST_CHANGE) {
      howl.stereo(pan, id);
      tone.pan = pan;
    }
    if (Math.abs(rate - tone.rate) > SMALLEST_CHANGE) {
      howl.rate(rate, id);
      tone.rate = rate;
    }
    const change = Math.abs(volume - tone.volume);
    if (change === 0 || (change < SMALLEST_CHANGE && volume > 0)) return;
    if (change > LARGEST_STEP) howl.fade(tone.volume, volume, RAMP_MILLISECONDS, id);
    else howl.volume(volume, id);
    tone.volume = volume;
  }

  setPaused(paused: boolean): void {
    if (this.ended || paused === this.paused) return;
    if (paused) this.fadeOut(RELEASE_MILLISECONDS, () => this.howl.pause(this.id));
    this.paused = paused;
    if (paused) return;
    clearTimeout(this.halting);
    this.howl.play(this.id);
    if (this.tone.volume > 0) this.howl.fade(0, this.tone.volume, RELEASE_MILLISECONDS, this.id);
  }

  stop(fadeMilliseconds = RELEASE_MILLISECONDS): void {
    if (this.ended) return;
    this.ended = true;
    this.howl.off('end', undefined, this.id);
    this.fadeOut(fadeMilliseconds, () => this.howl.stop(this.id));
  }

  private fadeOut(milliseconds: number, then: () => void): void {
    clearTimeout(this.halting);
    // Howler never finishes a fade from zero to zero.
    if (!this.paused && this.tone.volume > 0) this.howl.fade(this.tone.volume, 0, milliseconds, this.id);
    this.halting = setTimeout(then, milliseconds + RELEASE_MILLISECONDS);
  }
}

export function createHowlerOutput(): Output {
  const sounds = new Map<string, LoadedSound>();
  let limited: AudioContext | null = null;
  // Waking a suspended context takes long enough to lose the sound that woke it.
  Howler.autoSuspend = false;

  /** However many blasts coincide, their sum stays under full scale. Howler may replace its context once. */
  function limit(): void {
    if (limited === Howler.ctx) return;
    limited = Howler.ctx;
    Howler.masterGain.disconnect();
    Howler.masterGain.connect(new DynamicsCompressorNode(limited, LIMITER)).connect(limited.destination);
  }

  async function open(sound: LoadedSound, url: string, loops: boolean, piece?: string): Promise<void> {
    // The host reports a damaged piece. Here it only means that the whole of it repeats.
    const loop = piece ? await fetchOptionalAsset<MusicLoop>('loop', piece).catch(() => null) : null;
    if (sounds.get(url) !== sound) return;
    const sprite = loop ? spriteOf(loop) : {};
    const howl = new Howl({ src: url, format: ['wav'], loop: loops, sprite, volume: 0, preload: false });
    sound.howl = howl;
    sound.hasIntroduction = loop !== null;
    limit();
    await new Promise((resolve) => howl.once('load', resolve).once('loaderror', resolve).load());
  }

  return {
    load(url, loops, piece) {
      // Without Web Audio, Howler would open a media player for every sound.
      if (!Howler.usingWebAudio) return Promise.resolve();
      let sound = sounds.get(url);
      if (!sound) {
        sound = { howl: null, hasIntroduction: false, settled: Promise.resolve() };
        sounds.set(url, sound);
        sound.settled = open(sound, url, loops, piece);
      }
      return sound.settled;
    },
    start(url, tone) {
      const sound = sounds.get(url);
      // With no device, or before a browser's first click, Howler would save every sound up for later.
      if (sound?.howl?.state() !== 'loaded' || Howler.ctx.state !== 'running') return null;
      return new HowlChannel(sound.howl, tone, sound.hasIntroduction);
    },
    startRadio(url, radioSet, { volume }) {
      if (!Howler.usingWebAudio || Howler.ctx.state !== 'running') return null;
      return new RadioChannel(url, radioSet, volume, Howler.masterGain);
    },
    unload(url) {
      sounds.get(url)?.howl?.unload();
      sounds.delete(url);
    },
    setVolume(volume) {
      Howler.volume(volume);
    },
  };
}
