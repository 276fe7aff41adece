import type { Mood } from '../../assets/tables/sound-types.ts';
import { assetUrl } from '../assets.ts';
import type { Channel, Output, Tone } from './output.ts';

const FADE_OUT_MILLISECONDS = 1200;
/** Music lies under everything else, even at its full volume. */
const LEVEL = 0.5;
const PLAYED_ONCE: readonly Mood[] = ['victory', 'defeat'];
/** A piece may still be loading, or a browser waiting for the first click, so it keeps trying to begin. */
const RETRY_MILLISECONDS = 300;

/** Plays one piece of music at a time. */
export class MusicPlayer {
  private mood: Mood | null = null;
  private channel: Channel | null = null;
  private tone: Tone = { volume: 0, pan: 0, rate: 1 };
  private paused = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly output: Output,
    private readonly pieces: Readonly<Record<Mood, string>>,
  ) {}

  /** Drops what is loaded, and starts the piece under way afresh from the data as it now is. */
  reload(): void {
    for (const mood of Object.keys(this.pieces)) this.output.unload(this.urlOf(mood as Mood));
    this.channel = null;
    this.begin();
  }

  play(mood: Mood | null): void {
    if (mood === this.mood) return;
    this.mood = mood;
    this.channel?.stop(FADE_OUT_MILLISECONDS);
    this.channel = null;
    this.begin();
  }

  setVolume(volume: number): void {
    this.tone.volume = volume * LEVEL;
    this.channel?.set(this.tone);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.channel?.setPaused(paused);
  }

  private urlOf(mood: Mood): string {
    return assetUrl('music', this.pieces[mood]);
  }

  private begin(): void {
    clearTimeout(this.retry);
    if (this.mood === null) return;
    const loops = !PLAYED_ONCE.includes(this.mood);
    void this.output.load(this.urlOf(this.mood), loops, loops ? this.pieces[this.mood] : undefined);
    if (!this.paused) this.channel = this.output.start(this.urlOf(this.mood), this.tone);
    if (!this.channel) this.retry = setTimeout(() => this.begin(), RETRY_MILLISECONDS);
  }
}
