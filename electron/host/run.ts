import type { GameEvent } from '../../sim/events.ts';
import type { Notify, RunInfo, RunStart, Update } from '../protocol.ts';
import { Clock } from './clock.ts';
import type { Launch } from './launch.ts';

export interface RunListener {
  notify: Notify;
  /** The run has thrown, and is over. */
  failed(error: unknown): void;
}

/** A sortie under way, flown or watched. It sends the window an update after each move. */
export abstract class Run {
  protected readonly clock = new Clock(() => this.tick());
  private readonly unsent: GameEvent[] = [];

  constructor(protected readonly listener: RunListener) {}

  protected abstract get launch(): Launch;
  protected abstract get finished(): boolean;
  protected abstract get origin(): Pick<RunInfo, 'sortie' | 'recording'>;
  protected abstract step(): readonly GameEvent[];
  protected abstract finish(): void;

  start(): RunStart {
    const { game, sortie } = this.launch;
    const { playerShip, shipTypes, radioLines } = game;
    const parts = { hasSpace: Boolean(sortie.space), hasSurface: Boolean(sortie.surface) };
    const { title, restarts } = sortie;
    return {
      info: { ...this.origin, ...parts, title, restarts, playerShip, shipTypes, radioLines },
      first: game.snapshot(),
    };
  }

  pause(paused: boolean): void {
    if (paused || this.finished) this.clock.stop();
    else this.clock.start();
  }

  close(): void {
    this.pause(true);
  }

  /** Runs one tick, and returns an update if there is something new to draw. */
  protected advance(): Update | null {
    for (const event of this.step()) this.unsent.push(event);
    if (!this.launch.game.moved && !this.finished) return null;
    return { snapshot: this.launch.game.snapshot(), events: this.takeUnsent() };
  }

  protected takeUnsent(): GameEvent[] {
    return this.unsent.splice(0);
  }

  private tick(): void {
    try {
      const update = this.advance();
      if (update) this.listener.notify('update', update);
      if (!this.finished) return;
      this.clock.stop();
      this.finish();
    } catch (error) {
      this.clock.stop();
      this.listener.failed(error);
    }
  }
}
