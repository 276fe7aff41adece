import type { Update } from '../../electron/protocol.ts';
import { mat3 } from '../../sim/math/matrix.ts';
import { vec3 } from '../../sim/math/vector.ts';
import type { Snapshot } from '../../sim/types.ts';
import { concernsOwnSeat } from '../own-seat.ts';
import type { Frame, Presenter } from '../presenter.ts';
import { Timeline } from './timeline.ts';

export interface Presenters {
  /** The scene, then the display. */
  seen: Presenter[];
  heard: Presenter;
}

/** Turns a flight's updates into frames, and hands them to the presenters. */
export class FrameBuilder {
  readonly frame: Frame;
  paused = true;
  private timeline: Timeline;
  private readonly all: Presenter[];
  private drawnAtMs: number | null = null;

  constructor(
    private readonly presenters: Presenters,
    first: Snapshot,
  ) {
    this.all = [...presenters.seen, presenters.heard];
    this.timeline = new Timeline(first);
    this.frame = {
      previous: first,
      current: first,
      blend: 1,
      tick: first.tick,
      elapsedTicks: 0,
      viewpoint: { position: vec3(), orientation: mat3(), verticalFovRadians: 1, inCockpit: true },
      freeCamera: null,
      look: null,
      mouseStick: null,
      pointer: null,
      click: null,
    };
  }

  setSpeed(speed: number): void {
    this.timeline.speed = speed;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    for (const presenter of this.all) presenter.setPaused?.(paused);
  }

  push(update: Update): void {
    this.timeline.push(update, performance.now());
  }

  /** Runs on at once to the last update that has come. */
  catchUp(): void {
    this.timeline.catchUp((update) => this.present(update, this.all));
  }

  /** Jumps to the end of a lead-in. What happened during it is seen, but its sounds are past. */
  jump([first, ...rest]: Update[]): void {
    for (const presenter of this.all) presenter.reset();
    const { speed } = this.timeline;
    this.timeline = new Timeline(first.snapshot);
    this.timeline.speed = speed;
    for (const update of rest) this.push(update);
    this.timeline.catchUp((update) => this.present(update, this.presenters.seen));
    this.readTimeline();
    this.frame.elapsedTicks = this.timeline.tick - first.snapshot.tick;
    for (const presenter of this.presenters.seen) presenter.draw(this.frame);
  }

  draw(nowMs: number): void {
    const before = this.timeline.tick;
    const frameMs = nowMs - (this.drawnAtMs ?? nowMs);
    this.drawnAtMs = nowMs;
    if (!this.paused) this.timeline.advance(nowMs, frameMs, (update) => this.present(update, this.all));
    this.readTimeline();
    this.frame.elapsedTicks = this.timeline.tick - before;
    for (const presenter of this.all) presenter.draw(this.frame);
  }

  private present({ events }: Update, presenters: Presenter[]): void {
    this.readTimeline();
    for (const event of events.filter((each) => concernsOwnSeat(each, this.frame.current))) {
      for (const presenter of presenters) presenter.present(event, this.frame);
    }
  }

  private readTimeline(): void {
    const { previous, current, blend, tick } = this.timeline;
    Object.assign(this.frame, { previous, current, blend, tick });
  }
}
