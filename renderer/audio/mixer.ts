import type { SoundDefinition } from '../../assets/tables/sound-types.ts';
import { approach } from '../../sim/math/scalar.ts';
import { assetUrl } from '../assets.ts';
import type { Frame } from '../presenter.ts';
import type { Cue } from './cues.ts';
import { type Listener, listenerOf } from './hearing.ts';
import type { Channel, Output, SoundLevels } from './output.ts';
import { Source } from './source.ts';

/** As many as the original uses on the best hardware. Loops, speech and music are not counted. */
export const VOICE_LIMIT = 32;
/** More of one sound than this is only louder, and would crowd the others out. */
const LIMIT_OF_ONE_SOUND = 6;
/** The same sound from the same ship this soon is one sound: two barrels, or a burst's hits. */
const SAME_SOUND_TICKS = 5;
/** A sound matters half as much once it is this old, since most of them are dying away. */
const STALE_TICKS = 40;
const LOOP_RISE_PER_TICK = 0.02;
const LOOP_FALL_PER_TICK = 0.025;
const LOOP_BEND_PER_TICK = 0.012;

/** What the effects, and Betty, are multiplied by. */
export interface Levels {
  effects: number;
  speech: number;
}

interface Voice {
  cue: Cue;
  source: Source;
  channel: Channel;
  startTick: number;
  importance: number;
}

interface Loop {
  cue: Cue;
  source: Source;
  channel: Channel;
}

/** Plays the effects of one flight: places them round the listener, and decides which get a voice. */
export class Mixer {
  private voices: Voice[] = [];
  private readonly loops = new Map<string, Loop>();

  constructor(
    private readonly output: Output,
    private readonly sounds: Readonly<Record<string, SoundDefinition>>,
  ) {}

  update(frame: Frame, cues: readonly Cue[], loops: readonly Cue[], levels: Levels): void {
    const listener = listenerOf(frame);
    for (const voice of this.voices) {
      const { tone, gain } = this.toneOf(voice.cue, voice.source, frame, listener, levels);
      voice.importance = importanceOf(voice.cue, voice.source, gain, frame.tick - voice.startTick);
      if (gain > 0) voice.channel.set(tone);
      else voice.channel.stop();
    }
    this.voices = this.voices.filter(({ channel }) => !channel.ended);
    for (const cue of cues) this.start(cue, frame, listener, levels);
    this.updateLoops(loops, frame, listener, levels);
  }

  setPaused(paused: boolean): void {
    for (const { channel } of [...this.voices, ...this.loops.values()]) channel.setPaused(paused);
  }

  stop(fadeMilliseconds?: number): void {
    for (const { channel } of [...this.voices, ...this.loops.values()]) channel.stop(fadeMilliseconds);
    this.voices = [];
    this.loops.clear();
  }

  private start(cue: Cue, frame: Frame, listener: Listener, levels: Levels): void {
    const definition = this.sounds[cue.name];
    // A weapon's script may name any sound, and one that loops would never end.
    if (!definition || definition.loops) return;
    const alike = this.voices.filter((voice) => voice.cue.name === cue.name);
    const repeats = ({ cue: other, startTick }: Voice): boolean =>
      definition.bank === 'betty' ||
      (other.object === cue.object && frame.tick - startTick < SAME_SOUND_TICKS);
    if (!cue.guaranteed && alike.some(repeats)) return;

    const source = new Source(cue, definition, frame);
    const { tone, gain } = this.toneOf(cue, source, frame, listener, levels);
    const importance = importanceOf(cue, source, gain, 0);
    if (gain === 0) return;
    if (alike.length >= LIMIT_OF_ONE_SOUND && !this.makeRoom(alike, importance)) return;
    if (this.voices.length >= VOICE_LIMIT && !this.makeRoom(this.voices, importance)) return;
    const channel = this.output.start(assetUrl('sound', cue.name), tone);
    if (channel) this.voices.push({ cue, source, channel, startTick: frame.tick, importance });
  }

  /** Ends the least important of `rivals`, if it matters less than the newcomer. */
  private makeRoom(rivals: readonly Voice[], importance: number): boolean {
    const least = rivals.reduce((a, b) => (b.importance < a.importance ? b : a));
    if (least.importance >= importance) return false;
    least.channel.stop();
    this.voices = this.voices.filter((voice) => voice !== least);
    return true;
  }

  private updateLoops(wanted: readonly Cue[], frame: Frame, listener: Listener, levels: Levels): void {
    for (const cue of wanted) {
      if (this.loops.has(cue.name)) continue;
      const rate = cue.rate ?? 1;
      const channel = this.output.start(assetUrl('sound', cue.name), { volume: 0, pan: 0, rate });
      const source = new Source(cue, this.sounds[cue.name], frame);
      if (channel) this.loops.set(cue.name, { cue: { ...cue, volume: 0, rate }, source, channel });
    }
    for (const [name, { cue, source, channel }] of this.loops) {
      const goal = wanted.find((other) => other.name === name);
      const pace = (goal ? LOOP_RISE_PER_TICK : LOOP_FALL_PER_TICK) * frame.elapsedTicks;
      cue.volume = approach(cue.volume ?? 0, goal ? (goal.volume ?? 1) : 0, pace);
      if (goal) cue.rate = approach(cue.rate ?? 1, goal.rate ?? 1, LOOP_BEND_PER_TICK * frame.elapsedTicks);
      if (goal || cue.volume > 0) {
        channel.set(this.toneOf(cue, source, frame, listener, levels).tone);
      } else {
        channel.stop();
        this.loops.delete(name);
      }
    }
  }

  /** `gain` leaves the player's volumes out, so that turning them down ends nothing. */
  private toneOf(
    cue: Cue,
    source: Source,
    frame: Frame,
    listener: Listener,
    levels: Levels,
  ): { tone: SoundLevels; gain: number } {
    const heard = source.hear(frame, listener);
    const gain = heard.gain * Math.min(cue.volume ?? 1, 1);
    const level = this.sounds[cue.name].bank === 'betty' ? levels.speech : levels.effects;
    return { tone: { volume: gain * level, pan: heard.pan, rate: cue.rate ?? 1 }, gain };
  }
}

/** Guaranteed sounds outrank the player's own, which outrank all others. Within a rank, the loud and the new win. */
function importanceOf(cue: Cue, source: Source, gain: number, ageTicks: number): number {
  const rank = cue.guaranteed ? 2 : source.own ? 1 : 0;
  return rank + gain / (1 + ageTicks / STALE_TICKS);
}
