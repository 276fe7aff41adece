import type { Input } from '../../sim/actions.ts';
import type { GameData } from '../../sim/world/types.ts';
import type { Arrival, Guest } from '../network/guest.ts';
import { Playback } from '../network/playback.ts';
import type { RunStart } from '../protocol.ts';
import { StreamEncoder } from '../stream/stream.ts';
import { HeldControls } from './held-controls.ts';
import { Run, type RunListener } from './run.ts';

/** A sortie that the player flies in someone else's game. The window is sent a stream like any other. */
export class GuestRun extends Run {
  protected readonly finished = false;
  private readonly encoder = new StreamEncoder();
  private readonly held = new HeldControls();
  private readonly playback: Playback;
  private windowIsUp = false;

  constructor(
    listener: RunListener,
    private readonly guest: Guest,
    data: GameData,
    /** The latest moment that there is to show. */
    private latest: RunStart,
  ) {
    super(listener);
    this.playback = new Playback(data, {
      send: (controls) => guest.send(controls),
      show: (update) => {
        this.latest = { ...this.latest, first: update.snapshot };
        if (this.windowIsUp) listener.notify('update', this.encoder.encode(update));
      },
    });
  }

  start(): RunStart {
    this.loseWindow();
    return this.latest;
  }

  receive(arrival: Arrival): void {
    this.playback.receive(arrival, performance.now());
  }

  /** The host has given the seat back, with nothing held. */
  resume(): void {
    this.playback.resume(this.held.inputs);
  }

  /** Shows the rest, and returns the last moment. */
  playOut(): RunStart {
    this.playback.finish();
    return this.latest;
  }

  override input(inputs: readonly Input[]): void {
    this.held.note(inputs);
    this.playback.input(inputs);
  }

  override pause(paused: boolean): void {
    if (paused) this.interrupt();
    else if (!this.windowIsUp) {
      this.windowIsUp = true;
      this.encoder.restart();
      this.resume();
      this.guest.board();
      this.clock.start();
    }
  }

  override interrupt(): void {
    this.input(this.held.releases);
  }

  override loseWindow(): void {
    this.stepOut('loading');
  }

  override close(): void {
    this.stepOut('lobby');
  }

  protected step(): void {
    this.playback.advance(performance.now());
  }

  private stepOut(to: 'lobby' | 'loading'): void {
    this.interrupt();
    this.clock.stop();
    this.windowIsUp = false;
    this.guest.stepOut(to);
  }
}
