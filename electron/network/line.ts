import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { WebSocket } from 'ws';
import type { z } from 'zod';
import { causeOf, firstIssue } from '../host/explain.ts';
import type { Packet } from '../stream/stream.ts';
import { Allowance } from './allowance.ts';
import { HOST_MESSAGE_LIMIT_BYTES } from './messages.ts';
import { plainText } from './plain-text.ts';

/** A packet is a few kilobytes, so small tables are quicker, and short blocks suit its unlike parts. */
const COMPRESSION = { windowBits: 13, memLevel: 3, chunkSize: 4000 };
const HEARTBEAT_MS = 1000;
/** Beats are counted, and not seconds, so that a stall at this end is not blamed on the other. */
const SILENT_BEATS = 5;
/** How long a last message has to get through. */
const HANG_UP_MS = 1000;
const CAUSE_LENGTH = 300;

export interface LineLimits {
  messagesPerSecond: number;
  bytesPerSecond: number;
  /** What may wait to be sent to a slow reader. */
  backlogBytes: number;
}

export interface LineListener {
  text(text: string): void;
  packet?(packet: Packet): void;
  /** The other end broke a rule, or one of the two above threw. Nothing more is heard from it. */
  offended(cause: string): void;
  /** It closed, fell silent or fell behind. This is not called after `hangUp`. */
  lost(): void;
}

/** Throws for text that is not a message of this schema. */
export function parseMessage<Message>(schema: z.ZodType<Message>, text: string): Message {
  return checked(schema, JSON.parse(text));
}

/** Throws with the first fault, where the schema's own error would be a page of JSON. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Error(firstIssue(parsed.error));
  return parsed.data;
}

/** One connection between a host and a guest, held to its limits and watched for silence. */
export class Line<Outgoing> {
  /** The round trip, as last measured. */
  delayMs = 0;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private readonly messages: Allowance;
  private readonly bytes: Allowance;
  private pingedAtMs: number | null = null;
  private missedBeats = 0;
  private over = false;
  private lastSent: Packet | undefined;
  private lastHeard: Packet | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: LineLimits,
    public listener: LineListener,
  ) {
    // All that was held up by a silence may arrive at once.
    const burst = SILENT_BEATS + 1;
    this.messages = new Allowance(limits.messagesPerSecond, burst * limits.messagesPerSecond);
    this.bytes = new Allowance(limits.bytesPerSecond, burst * limits.bytesPerSecond);
    socket.on('message', (data: Buffer, isBinary) => this.hear(data, () => this.pass(data, isBinary)));
    socket.on('ping', (data) => this.hear(data, () => socket.pong(data)));
    socket.on('pong', (data) => this.hear(data, () => this.measure()));
    socket.on('error', () => this.lose());
    socket.on('close', () => this.lose());
  }

  /** Whether the other end has yet to take what was last sent. */
  get isBehind(): boolean {
    return this.socket.bufferedAmount > 0;
  }

  send(message: Outgoing): void {
    this.write(JSON.stringify(message));
  }

  /**
   * Each packet is compressed against the last. The WebSocket's own compression is not used, since it
   * takes several turns of the event loop for each message, and a busy host would fall ever further behind.
   */
  sendPacket(packet: Packet): void {
    this.write(deflateRawSync(packet, { ...COMPRESSION, dictionary: this.lastSent }));
    this.lastSent = packet;
  }

  /** Closes once all that was sent has gone, or soon in any case. */
  hangUp(): void {
    if (!this.stop()) return;
    this.socket.close();
    const overdue = setInterval(() => {
      // A long backlog may take longer, as after the last move of a large fight.
      if (this.socket.bufferedAmount === 0 || ++this.missedBeats >= SILENT_BEATS) this.socket.terminate();
    }, HANG_UP_MS);
    this.socket.once('close', () => clearInterval(overdue));
  }

  private write(data: string | Uint8Array): void {
    if (this.over) return;
    if (this.socket.bufferedAmount > this.limits.backlogBytes) this.lose();
    else this.socket.send(data);
  }

  private pass(data: Buffer, isBinary: boolean): void {
    const { listener } = this;
    if (!isBinary) listener.text(data.toString());
    else if (!listener.packet) throw new Error('it is not text');
    else {
      const packet = inflateRawSync(data, {
        maxOutputLength: HOST_MESSAGE_LIMIT_BYTES,
        dictionary: this.lastHeard,
      });
      if (!this.bytes.take(packet.length)) throw new Error('it sent too much');
      this.lastHeard = packet;
      listener.packet(packet);
    }
  }

  private hear(data: Buffer, act: () => void): void {
    if (this.over) return;
    try {
      if (!this.messages.take() || !this.bytes.take(data.length)) throw new Error('it sent too much');
      act();
    } catch (error) {
      // A parser's complaint may quote what it was sent.
      this.listener.offended(plainText(causeOf(error).slice(0, CAUSE_LENGTH)));
      this.hangUp();
    }
  }

  private beat(): void {
    if (this.pingedAtMs === null) {
      this.pingedAtMs = performance.now();
      this.socket.ping();
    } else if (++this.missedBeats >= SILENT_BEATS) this.lose();
  }

  private measure(): void {
    if (this.pingedAtMs === null) return;
    this.delayMs = Math.round(performance.now() - this.pingedAtMs);
    this.pingedAtMs = null;
    this.missedBeats = 0;
  }

  private lose(): void {
    if (!this.stop()) return;
    this.socket.terminate();
    // Not at once, since a write may be what found it lost, in the midst of its caller's loop.
    queueMicrotask(() => this.listener.lost());
  }

  /** Returns whether it was still going. */
  private stop(): boolean {
    clearInterval(this.heartbeat);
    const wasGoing = !this.over;
    this.over = true;
    return wasGoing;
  }
}
