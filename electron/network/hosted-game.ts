import { isDeepStrictEqual } from 'node:util';
import type { LoadedGame } from '../host/launch.ts';
import { Chat } from './chat.ts';
import { HostedFlight } from './hosted-flight.ts';
import { addressesOf, gameAddress, newCode, proves, seatKeyOf } from './invitation.ts';
import { parseMessage } from './line.ts';
import {
  type Boarding,
  type GuestMessage,
  guestMessage,
  type HostMessage,
  SEAT_KEPT_MS,
} from './messages.ts';
import type { Offer } from './offer.ts';
import { type Caller, type GamePort, openGamePort } from './port.ts';
import { type Member, Seating } from './seating.ts';
import type { GameChoices, Lobby, Player } from './types.ts';

/** The lobby is sent at most this often, however much changes, and at least this often, for the delays. */
const NEWS_MS = { soonest: 50, latest: 2000 };
/** A flight starts without whoever has not loaded by then. They join it when they have. */
const LOADING_MS = 30_000;
const FLIGHT_OVER = 'The flight is over.';

export interface HostedGameListener {
  /** The lobby or the chat has changed. */
  changed(): void;
  news(text: string): void;
}

/** A game that this computer hosts: who is in it, what they will fly, and the flight under way. */
export class HostedGame {
  readonly chat = new Chat();
  readonly seating: Seating;
  private code = newCode();
  private listening: { address: string; port: GamePort } | null = null;
  /** The last is kept, so that a guest who was cut off as it ended still hears how. */
  private flight: HostedFlight | null = null;
  private starting: { start(): void; sinceMs: number } | null = null;
  private timer: NodeJS.Timeout | undefined;
  private toldAtMs = 0;
  private untold = false;
  /** The types of ship that the guests were last asked about. */
  private needed: number[] = [];
  /** The chosen one, or the flight's while one is under way. */
  private offer: Offer;

  constructor(
    public choices: GameChoices,
    public chosenOffer: Offer,
    private readonly listener: HostedGameListener,
  ) {
    this.seating = new Seating(choices.seats);
    this.offer = chosenOffer;
  }

  /** Returns the port, which is the system's choice if 0 was asked for. */
  async listen(address: string, wantedPort: number): Promise<number> {
    const port = await openGamePort(address, wantedPort, (caller) => this.admit(caller));
    this.listening = { address, port };
    this.timer = setInterval(() => this.keepUp(), NEWS_MS.soonest);
    return port.number;
  }

  get invitations(): string[] {
    if (!this.listening) return [];
    const { address, port } = this.listening;
    return addressesOf(address).map((one) => gameAddress(one, port.number) + this.code);
  }

  get underWay(): boolean {
    return this.flight !== null && !this.flight.over;
  }

  get lobby(): Lobby {
    const { title, campaign, ships, teams, mismatchesOf } = this.offer;
    const players = this.seating.members.map(
      ({ seat, name, ship, ready, presence, line, seatKey, holdings }): Player => ({
        ...{ seat, name, ready, presence },
        ship: this.flight && this.underWay ? this.flight.shipOf(seat) : ship,
        isHost: seatKey === null,
        delayMs: line?.delayMs ?? 0,
        mismatches: holdings ? mismatchesOf(holdings, this.needed) : [],
      }),
    );
    return { ...this.choices, title, campaign, ships, teams, underWay: this.underWay, players };
  }

  choose(choices: GameChoices, offer: Offer): void {
    if (this.underWay) throw new Error('The game cannot be changed while a flight is under way.');
    this.seating.resize(choices.seats);
    const isSame = isDeepStrictEqual(choices, this.choices);
    this.choices = choices;
    this.chosenOffer = offer;
    this.present(offer);
    for (const member of this.seating.members) {
      member.ready &&= isSame;
      if (!this.offers(member.ship)) member.ship = null;
    }
  }

  /** Has every player load a flight, and calls `start` once they have. */
  takeOff(launched: LoadedGame, offer: Offer, start: () => void): HostedFlight {
    const flight = new HostedFlight((this.flight?.id ?? 0) + 1, launched);
    this.flight = flight;
    this.starting = { start, sinceMs: performance.now() };
    this.present(offer);
    for (const member of this.seating.members) if (member.presence !== 'away') this.summon(member, flight);
    return flight;
  }

  /** After a flight's last tick, or to stop it short for a reason. */
  land(flight: HostedFlight, reason: string): void {
    flight.stop(reason);
    this.starting = null;
    this.present(this.chosenOffer);
    for (const member of this.seating.members) {
      const { line, presence } = member;
      if (presence === 'loading') line?.send({ type: 'stopped', flight: flight.id, reason: FLIGHT_OVER });
      if (presence !== 'away') this.change(member, { presence: 'lobby', ready: false });
    }
  }

  /** The invitation changes, since whoever is removed knows it. The other guests keep their seats. */
  remove(seat: number): void {
    const member = this.seating.at(seat);
    if (!member?.seatKey) throw new Error('No guest has that seat.');
    this.code = newCode();
    this.dismiss(
      member,
      'The host has removed you from the game.',
      'was removed, and the invitation has changed',
    );
  }

  change(member: Member, change: Partial<Member>): void {
    Object.assign(member, change);
    this.untold = true;
  }

  /** What a player asks for, whether from the host's own window or over the network. */
  obey(member: Member, message: GuestMessage): void {
    const flight = this.underWay ? this.flight : null;
    if (message.type === 'controls') flight?.receive(member.seat, message);
    else if (message.type === 'holdings') this.change(member, { holdings: message.holdings });
    else if (message.type === 'ready') this.change(member, { ready: message.ready });
    else if (message.type === 'goodbye') this.dismiss(member, 'You have left the game.', 'has left');
    else if (message.type === 'say') {
      if (message.text !== '' && member.chat.take()) this.say(member.name, message.text);
    } else if (message.type === 'ship') {
      if (!flight && this.offers(message.ship)) this.change(member, { ship: message.ship });
    } else if (message.type === 'seat') {
      // A campaign and a recording both follow seat 0, so the host keeps it.
      if (!flight && member.line) this.seating.move(member, message.seat);
      this.untold = true;
    } else if (message.type === 'step-out') {
      flight?.stepOut(member.seat);
      if (flight) this.change(member, { presence: message.to });
    } else this.board(member, message);
  }

  close(): void {
    clearInterval(this.timer);
    this.listening?.port.close();
    this.listening = null;
    for (const { line } of this.seating.members) {
      line?.send({ type: 'farewell', reason: 'The host has closed the game.' });
      line?.hangUp();
    }
  }

  private offers(ship: number | null): boolean {
    return this.offer.ships.some(({ type }) => type === ship);
  }

  private present(offer: Offer): void {
    this.offer = offer;
    this.untold = true;
  }

  private askHoldings(): void {
    const chosen = this.seating.members.flatMap(({ ship }) => ship ?? []);
    const types = [...new Set([...this.offer.types, ...chosen])];
    if (types.join() === this.needed.join()) return;
    this.needed = types;
    this.broadcast({ type: 'ask-holdings', types });
  }

  private admit({ line, greeting, challenge, address }: Caller): void {
    const { name, proof, seatProof } = greeting;
    const { members } = this.seating;
    const origin = `${address} ${name}`;
    const known = members.find(
      ({ seatKey }) => seatProof && seatKey && proves(seatProof, seatKey, challenge),
    );
    const invited = known !== undefined || proves(proof, this.code, challenge);
    const restarted = members.find((other) => other.presence === 'away' && other.origin === origin);
    const spent = this.flight && this.underWay ? this.flight.spentSeats : [];
    const member = invited ? (known ?? restarted ?? this.seating.add(name, origin, spent)) : undefined;
    if (!member) {
      const reason = invited
        ? 'Every seat is taken.'
        : 'That code is wrong, or the host has a new invitation.';
      line.send({ type: 'farewell', reason });
      line.hangUp();
      return;
    }
    const isBack = member.seatKey !== null;
    this.disconnect(member);
    if (!known) member.seatKey = seatKeyOf(this.code, challenge);
    this.connect(member, line);
    line.send({ type: 'welcome', known: known !== undefined });
    line.send({ type: 'lobby', seat: member.seat, lobby: this.lobby });
    line.send({ type: 'chat', lines: this.chat.lines });
    line.send({ type: 'ask-holdings', types: this.needed });
    this.announce(`${member.name} ${isBack ? 'is back' : 'has joined'}.`);
    if (this.flight && this.underWay) this.summon(member, this.flight);
  }

  private connect(member: Member, line: Caller['line']): void {
    this.change(member, { line, presence: 'lobby' });
    line.listener = {
      text: (text) => this.obey(member, parseMessage(guestMessage, text)),
      offended: (cause) =>
        this.dismiss(member, `The host refused a message: ${cause}`, 'was dropped for a bad message'),
      lost: () => {
        if (member.line !== line) return;
        this.disconnect(member);
        this.announce(`${member.name} is cut off.`);
      },
    };
  }

  /** A flight that is over may be boarded too, by a guest who missed its end. */
  private board(member: Member, boarding: Boarding): void {
    const { flight } = this;
    const { line, seat } = member;
    if (!line || !member.boardings.take()) throw new Error('it boarded too often');
    if (flight?.id !== boarding.flight)
      line.send({ type: 'stopped', flight: boarding.flight, reason: FLIGHT_OVER });
    else {
      flight.board(seat, line, boarding);
      if (!flight.over) this.change(member, { presence: 'flying' });
    }
  }

  private summon(member: Member, flight: HostedFlight): void {
    member.line?.send(flight.takeOffFor(member.seat));
    this.change(member, { presence: 'loading' });
  }

  private disconnect(member: Member): void {
    this.flight?.stepOut(member.seat);
    member.line?.hangUp();
    this.change(member, { line: null, presence: 'away', awaySinceMs: performance.now() });
  }

  private dismiss(member: Member, reason: string, news: string): void {
    member.line?.send({ type: 'farewell', reason });
    this.disconnect(member);
    this.seating.remove(member);
    this.announce(`${member.name} ${news}.`);
  }

  private announce(text: string): void {
    this.listener.news(text);
    this.say(null, text);
  }

  private say(from: string | null, text: string): void {
    this.broadcast({ type: 'chat', lines: [this.chat.add(from, text)] });
    this.untold = true;
  }

  private broadcast(message: HostMessage): void {
    for (const { line } of this.seating.members) line?.send(message);
  }

  private keepUp(): void {
    const now = performance.now();
    const { members } = this.seating;
    for (const member of members) {
      if (member.presence === 'away' && now - member.awaySinceMs > SEAT_KEPT_MS)
        this.dismiss(member, 'Your seat is no longer kept.', 'has not come back');
    }
    const { starting } = this;
    const loading = members.some(({ presence }) => presence === 'loading');
    if (starting && (!loading || now - starting.sinceMs > LOADING_MS)) {
      this.starting = null;
      starting.start();
    }
    if (!this.untold && now - this.toldAtMs < NEWS_MS.latest) return;
    this.untold = false;
    this.toldAtMs = now;
    this.askHoldings();
    const { lobby } = this;
    for (const { line, seat } of this.seating.members) line?.send({ type: 'lobby', seat, lobby });
    this.listener.changed();
  }
}
