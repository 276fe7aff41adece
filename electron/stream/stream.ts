// The stream of updates that a window is sent and a recording keeps. docs/architecture.md describes it.
import type { GameEvent } from '../../sim/events.ts';
import type { Snapshot } from '../../sim/types.ts';
import { ByteReader, ByteWriter, StreamError } from './bytes.ts';
import { isFields } from './difference.ts';
import { DifferenceReader, MOST_VALUES, refuseOvergrown } from './difference-reader.ts';
import { DifferenceWriter } from './difference-writer.ts';
import { type Precision, SNAPSHOT_PRECISION } from './precision.ts';
import { Predictor } from './predictor.ts';

export { StreamError };

/** Goes up when the coding changes, and not when a snapshot or an event gains a field. */
export const STREAM_VERSION = 1;
/** Over a year of flying. Far beyond it, adding one to a tick would change nothing. */
const LAST_TICK = 2 ** 32;

/** What a stream can carry: a snapshot, or the smaller form of one that a guest is sent. */
type Moment = Pick<Snapshot, 'tick' | 'mission'>;

export interface Update<Shown extends Moment = Snapshot> {
  snapshot: Shown;
  /** All that happened since the last update. */
  events: GameEvent[];
}

/** One update, coded. It can be read only after those before it, back to a key frame. */
export type Packet = Uint8Array;

/** What can be read of a packet on its own. */
export interface PacketHead {
  keyFrame: boolean;
  tick: number;
}

/** Codes the updates of one seat. */
export class StreamEncoder<Shown extends Moment = Snapshot> {
  private readonly out = new ByteWriter();
  /** Reads each packet back, so that the next differs from exactly what the far end has. */
  private decoder = new StreamDecoder();

  constructor(private readonly precision: Precision = SNAPSHOT_PRECISION) {}

  /** Makes the next packet a key frame, from which a new reader can begin. */
  restart(): void {
    this.decoder = new StreamDecoder();
  }

  encode({ snapshot, events }: Update<Shown>): Packet {
    const { out } = this;
    const { last, predictor } = this.decoder;
    out.unsigned(STREAM_VERSION);
    out.unsigned(Number(last === undefined));
    out.unsigned(snapshot.tick);
    // Events are the trace, so they are kept exactly.
    out.text(JSON.stringify(events));
    new DifferenceWriter(out, predictor).write(snapshot, last, this.precision);
    const packet = out.take();
    this.decoder.follow(packet);
    return packet;
  }
}

export class StreamDecoder<Shown extends Moment = Snapshot> {
  last: Shown | undefined;
  readonly predictor = new Predictor();
  /** The most that the snapshot can have grown by since it was last measured. */
  private growth = 0;

  /** Throws a `StreamError` for bytes that are not a packet. */
  decode(packet: Packet): Update<Shown> {
    return { snapshot: this.follow(packet), events: eventsOf(packet) };
  }

  /** As `decode`, passing over the events. */
  follow(packet: Packet): Shown {
    const input = new ByteReader(packet);
    const { keyFrame } = readHead(input);
    if (!keyFrame && !this.last) throw new StreamError('the stream does not begin with a key frame');
    input.skipText();
    const reader = new DifferenceReader(input, this.predictor);
    const snapshot = reader.read(keyFrame ? undefined : this.last);
    if (!isSnapshot<Shown>(snapshot)) throw new StreamError('a packet holds no snapshot');
    this.growth += reader.values + packet.length;
    if (this.growth > MOST_VALUES) {
      refuseOvergrown(snapshot);
      this.growth = 0;
    }
    this.last = snapshot;
    return snapshot;
  }
}

export function headOf(packet: Packet): PacketHead {
  return readHead(new ByteReader(packet));
}

export function eventsOf(packet: Packet): GameEvent[] {
  const input = new ByteReader(packet);
  readHead(input);
  return readEvents(input);
}

function readHead(input: ByteReader): PacketHead {
  if (input.unsigned() !== STREAM_VERSION) throw new StreamError('the stream is from another Mayday');
  return { keyFrame: input.unsigned() === 1, tick: input.unsigned() };
}

function readEvents(input: ByteReader): GameEvent[] {
  const text = input.text();
  try {
    const events = JSON.parse(text);
    if (events.every(isFields)) return events;
  } catch {
    // What is not a list of records gets the one message below.
  }
  throw new StreamError("a packet's events cannot be read");
}

function isSnapshot<Shown extends Moment>(value: unknown): value is Shown {
  if (!isFields(value) || !isFields(value.mission)) return false;
  return typeof value.tick === 'number' && value.tick >= 0 && value.tick <= LAST_TICK;
}
