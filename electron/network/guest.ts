import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { z } from 'zod';
import type { GameEvent } from '../../sim/events.ts';
import { handling } from '../../sim/prediction/handling.ts';
import { landerHandling } from '../../sim/prediction/lone-lander.ts';
import type { Report, Snapshot } from '../../sim/types.ts';
import type { RunStart } from '../protocol.ts';
import { type Packet, StreamDecoder } from '../stream/stream.ts';
import { Allowance } from './allowance.ts';
import { Chat } from './chat.ts';
import { type Feedback, type GuestView, snapshotOf } from './guest-view.ts';
import { type Invitation, proofOf, seatKeyOf } from './invitation.ts';
import { checked, Line, type LineLimits, parseMessage } from './line.ts';
import {
  type Boarding,
  type Greeting,
  type GuestMessage,
  HOST_MESSAGE_LIMIT_BYTES,
  type Holdings,
  type HostMessage,
  hostMessage,
  NETWORK_VERSION,
  SEAT_KEPT_MS,
} from './messages.ts';
import type { Lobby } from './types.ts';
import { viewShape } from './view-shape.ts';

/** A fight of 4,000 ships with time hurried stays within these. */
const HOST_LIMITS: LineLimits = {
  messagesPerSecond: 500,
  bytesPerSecond: 16 * 1024 * 1024,
  backlogBytes: 1024 * 1024,
};
/** Each costs a guest the loading of its ships, and may cost an entry in their log. */
const TAKE_OFFS = { perSecond: 0.5, atOnce: 20 };
const LEFT = 'You have left the game.';
const CONNECTING_MS = 5000;
const RETRY_MS = 500;
/** A closed port means that the host has gone, unless it is a tunnel's that is being opened again. */
const CLOSED_PORT_MS = 15_000;

const CONNECTING_FAULTS: Record<string, string> = {
  ECONNREFUSED: 'no game is hosted there',
  ENOTFOUND: 'there is no such computer',
  EAI_AGAIN: 'there is no such computer',
  EHOSTUNREACH: 'that computer cannot be reached from this one',
  ENETUNREACH: 'that computer cannot be reached from this one',
};

const feedback: z.ZodType<Feedback> = z.object({
  handling: handling.nullable(),
  lander: landerHandling.nullable(),
  applied: z.int(),
  behindTicks: z.int(),
  events: z.int().min(0),
});

/** One move, as it comes from the host. */
export interface Arrival {
  snapshot: Snapshot;
  events: GameEvent[];
  feedback: Feedback;
}

export interface GuestListener {
  holdings(types: number[]): Holdings;
  /** The lobby, the chat or `cutOff` has changed. */
  changed(): void;
  /** Load it, and then `board`. */
  takeOff(start: RunStart): void;
  arrived(arrival: Arrival): void;
  /** The guest is flying again after being cut off, and the host has let go of their controls. */
  resumed(): void;
  ended(report: Report): void;
  stopped(reason: string): void;
  /** Out of the game for good. It is not called after `leave`, nor for a `join` that fails. */
  disconnected(reason: string): void;
}

/** The flight under way, and where this guest stands in it. */
interface Flight extends Pick<Boarding, 'flight' | 'events' | 'autopilot'> {
  place: 'lobby' | 'loading' | 'aboard';
}

/** The host has said no, so there is no use in asking again. */
class Refusal extends Error {}

/** This computer's place in someone else's game. If it is cut off, it gets back by itself. */
export class Guest {
  readonly chat = new Chat();
  seat = 0;
  /** Null until joined. */
  lobby: Lobby | null = null;
  cutOff = false;
  private line: Line<GuestMessage | Greeting> | null = null;
  private seatKey: string | null = null;
  private flight: Flight | null = null;
  private decoder = new StreamDecoder<GuestView>();
  private readonly takeOffs = new Allowance(TAKE_OFFS.perSecond, TAKE_OFFS.atOnce);
  private gone = false;

  constructor(
    private readonly invitation: Invitation,
    private readonly name: string,
    private readonly listener: GuestListener,
  ) {}

  /** Settles once this guest has a seat, or throws with the reason why not. */
  async join(): Promise<void> {
    try {
      await this.connect();
    } catch (error) {
      this.gone = true;
      if (error instanceof Refusal) throw error;
      const cause = CONNECTING_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'no game answers there';
      throw new Error(`The game at ${this.invitation.host} cannot be joined: ${cause}.`);
    }
  }

  send(message: GuestMessage): void {
    if (!this.cutOff) this.line?.send(message);
  }

  board(autopilot = false): void {
    if (!this.flight || this.flight.place === 'aboard') return;
    this.flight = { ...this.flight, place: 'aboard', autopilot };
    this.tellPlace(this.flight);
  }

  stepOut(to: 'lobby' | 'loading'): void {
    if (!this.flight || this.flight.place === to) return;
    this.flight = { ...this.flight, place: to, events: null };
    this.tellPlace(this.flight);
  }

  leave(): void {
    this.send({ type: 'goodbye' });
    this.gone = true;
    this.line?.hangUp();
  }

  private async connect(): Promise<void> {
    const socket = new WebSocket(`ws://${this.invitation.host}/`, {
      maxPayload: HOST_MESSAGE_LIMIT_BYTES,
      handshakeTimeout: CONNECTING_MS,
      autoPong: false,
      perMessageDeflate: false,
    });
    await new Promise<void>((seated, failed) => {
      socket.once('error', failed);
      // The challenge may come with the handshake, before a promise of `open` would settle.
      socket.once('open', () => this.attend(socket, seated, failed));
    });
  }

  private attend(socket: WebSocket, seated: () => void, failed: (error: Error) => void): void {
    let challenge = '';
    let isSeated = false;
    const overdue = setTimeout(() => socket.terminate(), CONNECTING_MS);
    socket.once('close', () => {
      clearTimeout(overdue);
      failed(this.gone ? new Refusal(LEFT) : new Error('The line was lost.'));
    });
    const refused = (reason: string): void => {
      line.hangUp();
      if (isSeated) this.giveUp(reason);
      else failed(new Refusal(reason));
    };
    const hear = (message: HostMessage): void => {
      if (this.gone) refused(LEFT);
      else if (message.type === 'farewell') refused(message.reason);
      else if (message.type === 'challenge') {
        challenge = message.challenge;
        if (message.version === NETWORK_VERSION) line.send(this.greetingFor(challenge));
        else refused('The host has another version of Mayday.');
      } else if (message.type === 'welcome') this.welcomed(message.known, challenge);
      else if (isSeated || message.type === 'lobby') this.obey(message);
      if (message.type !== 'lobby' || isSeated) return;
      clearTimeout(overdue);
      isSeated = true;
      seated();
    };
    const line: Line<GuestMessage | Greeting> = new Line(socket, HOST_LIMITS, {
      text: (text) => hear(parseMessage(hostMessage, text)),
      packet: (packet) => this.receive(packet),
      offended: (cause) => refused(`The host sent something that makes no sense: ${cause}`),
      lost: () => {
        if (isSeated) void this.getBack();
      },
    });
    this.line = line;
  }

  private tellPlace({ place, ...boarding }: Flight): void {
    this.send(place === 'aboard' ? { type: 'board', ...boarding } : { type: 'step-out', to: place });
  }

  private greetingFor(challenge: string): Greeting {
    const seatProof = this.seatKey === null ? null : proofOf(this.seatKey, challenge);
    return { type: 'hello', name: this.name, proof: proofOf(this.invitation.code, challenge), seatProof };
  }

  private welcomed(known: boolean, challenge: string): void {
    const { flight } = this;
    this.cutOff = false;
    if (known && flight) {
      this.tellPlace(flight);
      if (flight.place === 'aboard') this.listener.resumed();
    } else if (!known) {
      this.seatKey = seatKeyOf(this.invitation.code, challenge);
      this.flight = null;
      if (flight) this.listener.stopped('Your seat was not kept.');
    }
  }

  private obey(message: HostMessage): void {
    const { listener, flight } = this;
    if (message.type === 'lobby') {
      this.lobby = message.lobby;
      this.seat = message.seat;
      listener.changed();
    } else if (message.type === 'chat') {
      this.chat.merge(message.lines);
      listener.changed();
    } else if (message.type === 'ask-holdings')
      this.send({ type: 'holdings', holdings: listener.holdings(message.types) });
    else if (message.type === 'take-off' && message.flight !== flight?.flight) {
      if (!this.takeOffs.take()) throw new Error('it launched too often');
      const first = new StreamDecoder().decode(Buffer.from(message.first, 'base64')).snapshot;
      this.flight = { flight: message.flight, events: message.events, autopilot: false, place: 'loading' };
      // A campaign's save is the host's, and must not be taken for one of this player's.
      listener.takeOff({ info: { ...message.info, campaign: undefined, recording: null }, first });
    } else if (message.type === 'ended' && flight) {
      this.flight = null;
      listener.ended(message.report);
    } else if (message.type === 'stopped' && message.flight === flight?.flight) {
      this.flight = null;
      listener.stopped(message.reason);
    }
  }

  private receive(packet: Packet): void {
    const { snapshot: view, events } = this.decoder.decode(packet);
    if (this.flight?.place !== 'aboard') return;
    checked(viewShape, view);
    const arrival = { snapshot: snapshotOf(view), events, feedback: checked(feedback, view.feedback) };
    this.flight.events = arrival.feedback.events;
    this.listener.arrived(arrival);
  }

  private async getBack(): Promise<void> {
    if (this.gone) return;
    this.cutOff = true;
    this.listener.changed();
    const sinceMs = performance.now();
    while (!this.gone) {
      try {
        return await this.connect();
      } catch (error) {
        const waitedMs = performance.now() - sinceMs;
        const isClosed = (error as NodeJS.ErrnoException).code === 'ECONNREFUSED';
        if (error instanceof Refusal) this.giveUp(error.message);
        else if (isClosed && waitedMs > CLOSED_PORT_MS) this.giveUp('The game is no longer there.');
        else if (waitedMs > SEAT_KEPT_MS) this.giveUp('The host has not answered for a minute.');
        else await sleep(RETRY_MS);
      }
    }
  }

  private giveUp(reason: string): void {
    if (this.gone) return;
    this.gone = true;
    this.listener.disconnected(reason);
  }
}
