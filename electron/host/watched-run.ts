import type { Snapshot } from '../../sim/types.ts';
import type { RunStart } from '../protocol.ts';
import { headOf, type Packet, StreamDecoder, StreamError } from '../stream/stream.ts';
import { SEEK_LEAD_IN_TICKS } from '../types.ts';
import { DamagedRecording } from './recording.ts';
import type { RecordingFile } from './recording-file.ts';
import { Run, type RunListener } from './run.ts';

/** A recording being watched. It passes the stored packets on as they fall due, and simulates nothing. */
export class WatchedRun extends Run {
  /** The tick that the next step sends. */
  private now = 0;
  private nextBlock = 0;
  private unsent: Packet[] = [];

  constructor(
    listener: RunListener,
    private readonly recording: RecordingFile,
  ) {
    super(listener);
  }

  protected get finished(): boolean {
    return this.now >= this.recording.last.ticks;
  }

  /** A window that was lost finds the recording a few seconds back, at a key frame. */
  start(): RunStart {
    const { header, last } = this.recording;
    const first = this.naming(() => this.rewindTo(this.now - SEEK_LEAD_IN_TICKS));
    return { info: { ...header.info, recording: { ticks: last.ticks, ejectedAt: last.ejectedAt } }, first };
  }

  setSpeed(speed: number): void {
    this.clock.speed = speed;
  }

  override pause(paused: boolean): void {
    super.pause(paused);
    // A seek to the very end leaves nothing to play.
    if (!paused && this.finished) this.finish();
  }

  /** Leaves the run paused at the tick. Returns the packets from a key frame up to it, or none if it fails. */
  seek(tick: number): Packet[] {
    this.pause(true);
    const goal = Math.min(tick, this.recording.last.ticks);
    try {
      this.moveToBlockAt(goal - SEEK_LEAD_IN_TICKS);
      return this.takeThrough(goal);
    } catch (error) {
      this.listener.failed(error);
      return [];
    }
  }

  protected step(): void {
    for (const packet of this.takeThrough(this.now)) this.listener.notify('update', packet);
  }

  protected override finish(): void {
    this.listener.notify('ranOut', null);
  }

  private moveToBlockAt(tick: number): void {
    this.nextBlock = this.recording.blockAt(tick);
    this.unsent = [];
  }

  private rewindTo(tick: number): Snapshot {
    this.moveToBlockAt(tick);
    const { snapshot } = new StreamDecoder().decode(this.peek() ?? new Uint8Array());
    this.now = snapshot.tick;
    return snapshot;
  }

  private takeThrough(tick: number): Packet[] {
    const due: Packet[] = [];
    for (let next = this.peek(); next && this.tickOf(next) <= tick; next = this.peek()) {
      due.push(next);
      this.unsent.shift();
    }
    this.now = tick + 1;
    return due;
  }

  private peek(): Packet | undefined {
    while (this.unsent.length === 0 && this.nextBlock < this.recording.blockCount) {
      // A packet that shared its block's memory would take all of that with it to a desktop window.
      this.unsent = this.recording.block(this.nextBlock++).packets.map((packet) => new Uint8Array(packet));
    }
    return this.unsent[0];
  }

  private tickOf(packet: Packet): number {
    return this.naming(() => headOf(packet).tick);
  }

  private naming<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw error instanceof StreamError ? new DamagedRecording(this.recording.path, error.message) : error;
    }
  }
}
