import type { Mood } from '../../assets/tables/sound-types.ts';
import type { Music } from '../../sim/mission/snapshot.ts';
import { assetUrl } from '../assets.ts';
import type { Channel, Output, SoundLevels } from './output.ts';

const FADE_OUT_MILLISECONDS = 1200;
/** Music lies under everything else, even at its full volume. */
const LEVEL = 0.5;
const PLAYED_ONCE: readonly Mood[] = ['victory', 'defeat'];
/** A piece may still be loading, or a browser waiting for the first click, so it keeps trying to begin. */
const RETRY_MILLISECONDS = 300;

/** Plays one piece of music at a time. */
export class MusicPlayer {
  private playing: { piece: string; loops: boolean } | null = null;
  /** A script's piece is minutes long and may never come again, so only the latest stays loaded. */
  private scripted: string | null = null;
  private readonly played = new Set<string>();
  private channel: Channel | null = null;
  private tone: SoundLevels = { volume: 0, pan: 0, rate: 1 };
  private paused = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly output: Output,
    private readonly pieces: Readonly<Record<Mood, string>>,
  ) {}

  /** Drops what is loaded, and starts the piece under way afresh from the data as it now is. */
  reload(): void {
    for (const piece of [...Object.values(this.pieces), ...this.played])
      this.output.unload(assetUrl('music', piece));
    this.dropScripted();
    this.channel = null;
    this.begin();
  }

  /** @param piece In place of the mood's own. */
  play(mood: Mood | null, piece = mood && this.pieces[mood]): void {
    if (piece === (this.playing?.piece ?? null)) return;
    this.fadeOut();
    this.playing = mood && piece ? { piece, loops: !PLAYED_ONCE.includes(mood) } : null;
    if (piece) this.played.add(piece);
    this.begin();
  }

  playScripted({ piece, atOnce }: Music): void {
    if (piece === this.playing?.piece) return;
    const waitMilliseconds = atOnce || !this.channel ? 0 : FADE_OUT_MILLISECONDS;
    this.fadeOut();
    this.playing = { piece, loops: true };
    this.retry = setTimeout(() => {
      if (piece !== this.scripted) this.dropScripted();
      if (!Object.values(this.pieces).includes(piece)) this.scripted = piece;
      this.begin();
    }, waitMilliseconds);
  }

  setVolume(volume: number): void {
    this.tone.volume = volume * LEVEL;
    this.channel?.set(this.tone);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.channel?.setPaused(paused);
  }

  private fadeOut(): void {
    clearTimeout(this.retry);
    this.channel?.stop(FADE_OUT_MILLISECONDS);
    this.channel = null;
  }

  private dropScripted(): void {
    if (this.scripted !== null) this.output.unload(assetUrl('music', this.scripted));
    this.scripted = null;
  }

  private begin(): void {
    clearTimeout(this.retry);
    if (!this.playing) return;
    const { piece, loops } = this.playing;
    const url = assetUrl('music', piece);
    void this.output.load(url, loops, loops ? piece : undefined);
    if (!this.paused) this.channel = this.output.start(url, this.tone);
    if (!this.channel) this.retry = setTimeout(() => this.begin(), RETRY_MILLISECONDS);
  }
}
