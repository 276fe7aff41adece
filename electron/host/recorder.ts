import type { ModName } from '../../assets/library/mod-types.ts';
import type { Input } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { type Game, RULES_VERSION, type ScriptFile, type Snapshot } from '../../sim/types.ts';
import { type Packet, STREAM_VERSION, StreamEncoder } from '../stream/stream.ts';
import { type LoadedGame, sortieInfoOf, withoutFolder } from './launch.ts';
import { type Header, installDigest, MEGABYTE, type RecordingBlock } from './recording.ts';

/** The most that a crash can take, and that a seek must decode to reach its lead-in. */
const BLOCK_TICKS = 5 * TICKS_PER_SECOND;
/** A huge fight's blocks are shorter, so that packing one does not stall the flight. */
const BLOCK_BYTES = MEGABYTE;

export function headerOf(launch: LoadedGame, gameDir: string | undefined, mods: ModName[] = []): Header {
  const { plan, fingerprint } = launch;
  const install = installDigest(gameDir);
  const info = { ...sortieInfoOf(launch) };
  return {
    stream: STREAM_VERSION,
    info,
    rules: RULES_VERSION,
    data: fingerprint,
    install,
    plan,
    ...(mods.length > 0 && { mods }),
  };
}

export interface RecorderOutput {
  append(block: RecordingBlock): void;
  /** Hears each packet at once, for a window. */
  send?(packet: Packet, snapshot: Snapshot): void;
}

/** Steps a game, and turns it into the stream and into a recording's blocks. */
export class Recorder {
  private readonly encoder = new StreamEncoder();
  private readonly packets: Packet[];
  private readonly unsent: GameEvent[] = [];
  private readonly inputs: RecordingBlock['inputs'] = [];
  private readonly reloads: RecordingBlock['reloads'] = [];
  private blockStartTick: number;
  private blockBytes = 0;
  private closed = false;

  constructor(
    private readonly game: Game,
    private readonly output: RecorderOutput,
  ) {
    this.blockStartTick = game.tick;
    // A game that goes on from a checkpoint has this moment in its earlier blocks.
    this.packets = game.tick > 0 ? [] : [this.encoder.encode({ snapshot: game.snapshot(), events: [] })];
  }

  step(inputs: readonly Input[]): readonly GameEvent[] {
    const { game } = this;
    for (const input of inputs) this.inputs.push({ tick: game.tick, ...input });
    const events = game.step(inputs);
    this.afterStep(events);
    return events;
  }

  /** For a game that something else steps. */
  afterStep(events: readonly GameEvent[]): void {
    const { game } = this;
    for (const event of events) this.unsent.push(event);
    if (game.moved || game.ending !== null) {
      const snapshot = game.snapshot();
      const packet = this.encoder.encode({ snapshot, events: this.unsent.splice(0) });
      this.packets.push(packet);
      this.blockBytes += packet.length;
      this.output.send?.(packet, snapshot);
    }
    if (game.tick - this.blockStartTick >= BLOCK_TICKS || this.blockBytes >= BLOCK_BYTES) this.save();
  }

  reloadWeapons(scripts: readonly ScriptFile[]): void {
    const weapons = scripts.map(withoutFolder);
    this.reloads.push({ tick: this.game.tick, weapons });
    this.game.reloadWeapons(weapons);
  }

  /** Makes the next packet a key frame, for a window that has had none of the others. */
  restartStream(): void {
    this.encoder.restart();
  }

  /** Ends the block, if any time has passed in it. */
  save(): void {
    if (!this.closed && this.game.tick > this.blockStartTick) this.output.append(this.takeBlock());
  }

  /** Ends the recording. A game that has not ended is stopped, and that event is returned. */
  close(): GameEvent[] {
    if (this.closed) return [];
    this.closed = true;
    const block = this.takeBlock();
    const stopped = this.game.ending === null ? [this.game.stop()] : [];
    this.output.append({ ...block, laterEvents: [...this.unsent, ...stopped] });
    return stopped;
  }

  private takeBlock(): RecordingBlock {
    const { game } = this;
    this.blockStartTick = game.tick;
    this.blockBytes = 0;
    this.encoder.restart();
    return {
      packets: this.packets.splice(0),
      laterEvents: [...this.unsent],
      inputs: this.inputs.splice(0),
      reloads: this.reloads.splice(0),
      ticks: game.tick,
      hash: game.hash(),
      // A sortie that is left once its outcome is settled has that outcome, as in the pilot's log.
      ending: game.ending ?? (this.closed ? game.snapshot().mission.outcome : null),
      ejectedAt: game.report().ejectedAt,
      closed: this.closed,
    };
  }
}
