import { CALL_SIGN_MAX_LENGTH, hasCallSign } from '../types.ts';
import { Allowance } from './allowance.ts';
import type { Line } from './line.ts';
import type { Holdings, HostMessage } from './messages.ts';
import type { Player } from './types.ts';

/** For lines of chat, and for boardings, each of which costs the host a key frame. */
const SELDOM = { perSecond: 1, atOnce: 5 };
const NAMELESS = 'Guest';

/** A player, as the host knows them. */
export interface Member extends Omit<Player, 'isHost' | 'delayMs' | 'mismatches'> {
  /** Null for the host's own window, and while a guest is away. */
  line: Line<HostMessage> | null;
  /** These two let a guest who was cut off, or whose game was restarted, have their seat back. */
  seatKey: string | null;
  origin: string;
  awaySinceMs: number;
  holdings: Holdings | null;
  readonly chat: Allowance;
  readonly boardings: Allowance;
}

/** Who is in which seat. */
export class Seating {
  /** In order of seat. */
  members: Member[] = [];

  constructor(public seats: number) {}

  at(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  /** Undefined if every seat is taken. A `spent` seat is given only if no other is free. */
  add(wantedName: string, origin: string, spent: readonly number[] = []): Member | undefined {
    const seat = this.freeSeat(spent) ?? this.freeSeat();
    if (seat === undefined) return undefined;
    const member: Member = {
      seat,
      name: this.freeName(wantedName || NAMELESS),
      ship: null,
      ready: false,
      presence: 'lobby',
      line: null,
      seatKey: null,
      origin,
      awaySinceMs: 0,
      holdings: null,
      chat: new Allowance(SELDOM.perSecond, SELDOM.atOnce),
      boardings: new Allowance(SELDOM.perSecond, SELDOM.atOnce),
    };
    this.members.push(member);
    this.sort();
    return member;
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }

  /** Does nothing unless that seat is free. */
  move(member: Member, seat: number): void {
    if (seat >= this.seats || this.at(seat)) return;
    member.seat = seat;
    this.sort();
  }

  /** Whoever sat in a seat that goes moves up. */
  resize(seats: number): void {
    const { length } = this.members;
    if (seats < length) throw new Error(`There are ${length} players, so remove someone first.`);
    this.seats = seats;
    for (const member of this.members) if (member.seat >= seats) member.seat = this.freeSeat() ?? member.seat;
    this.sort();
  }

  private freeSeat(except: readonly number[] = []): number | undefined {
    const seats = Array.from({ length: this.seats }, (_, seat) => seat);
    return seats.find((seat) => !this.at(seat) && !except.includes(seat));
  }

  private freeName(wanted: string): string {
    const taken = this.members.map(({ name }) => ({ callSign: name }));
    let name = wanted;
    for (let count = 2; hasCallSign(taken, name); count++)
      name = `${wanted.slice(0, CALL_SIGN_MAX_LENGTH - 2)} ${count}`;
    return name;
  }

  private sort(): void {
    this.members.sort((a, b) => a.seat - b.seat);
  }
}
