import type { RadioSet } from './radio-sets.ts';

export interface SoundLevels {
  /** From 0 to 1. */
  volume: number;
  /** From -1 on the left to 1 on the right. */
  pan: number;
  /** 1 is the recording's own pitch. */
  rate: number;
}

/** One sound as it plays. */
export interface Channel {
  readonly ended: boolean;
  set(tone: SoundLevels): void;
  setPaused(paused: boolean): void;
  stop(fadeMilliseconds?: number): void;
}

/** The loudspeakers. The rules of the mix are written against this, so they can be tested without any. */
export interface Output {
  /**
   * Settles whether or not there is such a sound: one that is missing is only never heard.
   * @param piece For music that loops: its name, by which to ask where it goes back to.
   */
  load(url: string, loops: boolean, piece?: string): Promise<void>;
  /** Null if the sound is not loaded, or if nothing can be heard now. */
  start(url: string, tone: SoundLevels): Channel | null;
  /** A clean recording, heard through a radio. It needs no loading. */
  startRadio(url: string, radioSet: RadioSet, tone: SoundLevels): Channel | null;
  unload(url: string): void;
  setVolume(volume: number): void;
}
