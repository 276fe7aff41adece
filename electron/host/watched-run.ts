import { setImmediate } from 'node:timers/promises';
import type { Library } from '../../assets/library/library.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { RunInfo, Update } from '../protocol.ts';
import { openPlayback } from './frozen-rules.ts';
import type { Launch } from './launch.ts';
import type { Playback } from './playback.ts';
import { type Recording, readRecording } from './recording.ts';
import { Run, type RunListener } from './run.ts';

/** Long enough for the explosions and smoke trails of the moment sought to have begun. */
const LEAD_IN_TICKS = 200;
/** A long seek pauses this often, so that the host goes on answering the window. */
const TICKS_BETWEEN_YIELDS = 200;

/** A recording being watched. The simulation only runs forward, so seeking back starts it again. */
export class WatchedRun extends Run {
  private readonly recording: Recording;
  private playback: Playback;
  private seeks = 0;

  constructor(
    listener: RunListener,
    private readonly library: Library,
    private readonly file: string,
  ) {
    super(listener);
    this.recording = readRecording(file);
    this.playback = openPlayback(library, file, this.recording);
  }

  protected get launch(): Launch {
    return this.playback.launch;
  }

  protected get finished(): boolean {
    return this.playback.finished;
  }

  protected get origin(): Pick<RunInfo, 'sortie' | 'recording'> {
    const { ticks, ejectedAt } = this.recording;
    return { sortie: this.launch.sortie.name, recording: { ticks, ejectedAt } };
  }

  setSpeed(speed: number): void {
    this.clock.speed = speed;
  }

  override pause(paused: boolean): void {
    super.pause(paused);
    // A seek to the very end leaves nothing to play.
    if (!paused && this.finished) this.finish();
  }

  /** Leaves the run paused at the tick. A seek that fails, or that a later one overtakes, returns nothing. */
  async seek(tick: number): Promise<Update[]> {
    try {
      return await this.runTo(tick);
    } catch (error) {
      this.listener.failed(error);
      return [];
    }
  }

  private async runTo(tick: number): Promise<Update[]> {
    const seek = ++this.seeks;
    this.pause(true);
    this.takeUnsent();
    const goal = Math.min(tick, this.recording.ticks);
    const leadInFrom = goal - LEAD_IN_TICKS;
    if (this.launch.game.tick > Math.max(0, leadInFrom)) {
      this.playback = openPlayback(this.library, this.file, this.recording);
    }
    const { game } = this.launch;
    while (game.tick < leadInFrom) {
      this.step();
      if (game.tick % TICKS_BETWEEN_YIELDS === 0) await setImmediate();
      if (seek !== this.seeks) return [];
    }
    const leadIn: Update[] = [{ snapshot: game.snapshot(), events: [] }];
    while (game.tick <= goal && !this.finished) {
      const update = this.advance();
      if (update) leadIn.push(update);
    }
    return leadIn;
  }

  override close(): void {
    super.close();
    this.seeks++;
  }

  protected step(): readonly GameEvent[] {
    return this.playback.step();
  }

  protected finish(): void {
    this.listener.notify('ranOut', null);
  }
}
