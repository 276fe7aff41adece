import type { Input } from '../../sim/actions.ts';
import type { Notify, RunStart } from '../protocol.ts';
import { Clock } from './clock.ts';

export interface RunListener {
  notify: Notify;
  /** The run has thrown, and is over. */
  failed(error: unknown): void;
}

/** A sortie under way, flown or watched. It sends the window a packet after each move. */
export abstract class Run {
  protected readonly clock = new Clock(() => this.tick());

  constructor(protected readonly listener: RunListener) {}

  protected abstract get finished(): boolean;
  /** For a window that knows nothing yet. The next packet is a key frame. */
  abstract start(): RunStart;
  protected abstract step(): void;
  /** Called once `finished`, for a run that ends by its own steps. */
  protected finish(): void {}

  /** Only a run that is flown heeds them. */
  input(_inputs: readonly Input[]): void {}

  pause(paused: boolean): void {
    if (paused || this.finished) this.clock.stop();
    else this.clock.start();
  }

  /** The computer is going to sleep, or its screen is locked. */
  interrupt(): void {
    this.pause(true);
    this.listener.notify('paused', null);
  }

  loseWindow(): void {
    this.pause(true);
  }

  close(): void {
    this.pause(true);
  }

  private tick(): void {
    try {
      this.step();
      if (!this.finished) return;
      this.clock.stop();
      this.finish();
    } catch (error) {
      this.clock.stop();
      this.listener.failed(error);
    }
  }
}
