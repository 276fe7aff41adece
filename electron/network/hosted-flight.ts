import { type Input, MAX_LAG_TICKS } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICKS_PER_MOVE } from '../../sim/math/time.ts';
import type { Game, Snapshot, SnapshotTaker } from '../../sim/types.ts';
import { type LoadedGame, sortieInfoOf } from '../host/launch.ts';
import { StreamEncoder } from '../stream/stream.ts';
import { type GuestView, guestViewOf, VIEW_PRECISION } from './guest-view.ts';
import type { Line } from './line.ts';
import { type Boarding, CONTROLS_AHEAD_TICKS, type ControlsMessage, type HostMessage } from './messages.ts';

/** At least this many are kept for a guest who comes back: over a minute of a fight of 100 ships. */
const EVENTS_KEPT = 30_000;
/** Twice what a guest can send in the time that controls may be early by. */
const MOST_WAITING_CONTROLS = 4 * CONTROLS_AHEAD_TICKS;
/** A guest's chances of rescue are worked out three times a second, and each guest's on a different move. */
const MOVES_BETWEEN_CHANCES = 8;

interface GuestAboard {
  line: Line<HostMessage>;
  autopilot: boolean;
  encoder: StreamEncoder<GuestView>;
  /** Controls whose tick has not come, oldest first. */
  waiting: ControlsMessage[];
  applied: number;
  behindTicks: number;
  /** How many of the flight's events they have been sent. */
  events: number;
  chances?: Snapshot['mission']['chances'];
  /** Until their first tick, which lets go of whatever the seat's last player held. */
  fresh: boolean;
}

/** The host's end of one flight: it feeds each guest's controls to their seat, and sends each their view. */
export class HostedFlight {
  /** Why it stopped short of its end, if it has. */
  private stoppedBecause: string | null = null;
  private readonly guests = new Map<number, GuestAboard>();
  private readonly events: GameEvent[] = [];
  private forgottenEvents = 0;

  constructor(
    readonly id: number,
    readonly launched: LoadedGame,
  ) {}

  get over(): boolean {
    return this.game.ending !== null || this.stoppedBecause !== null;
  }

  /** Those whose sortie is over, from which a player could only watch. */
  get spentSeats(): number[] {
    return this.game.state.mission.seats.filter(({ outcome }) => outcome).map(({ number }) => number);
  }

  private get game(): Game {
    return this.launched.game;
  }

  private get eventCount(): number {
    return this.forgottenEvents + this.events.length;
  }

  /** The type that a seat took off in, or null for the sortie's first. */
  shipOf(seat: number): number | null {
    const { loadouts, ship } = this.launched.plan;
    return loadouts?.[seat]?.ship ?? ship ?? null;
  }

  /** What a guest must load. */
  takeOffFor(seat: number): HostMessage {
    const snapshot = this.game.snapshot(seat);
    const first = Buffer.from(new StreamEncoder().encode({ snapshot, events: [] })).toString('base64');
    const info = sortieInfoOf(this.launched);
    const playerShip = snapshot.space?.player?.type ?? info.playerShip;
    return {
      type: 'take-off',
      flight: this.id,
      events: this.eventCount,
      info: { ...info, playerShip, seat },
      first,
    };
  }

  board(seat: number, line: Line<HostMessage>, { events, autopilot }: Boarding): void {
    const guest = {
      line,
      autopilot,
      encoder: new StreamEncoder<GuestView>(VIEW_PRECISION),
      waiting: [],
      applied: 0,
      behindTicks: 0,
      events: events ?? this.eventCount,
      fresh: true,
    };
    this.guests.set(seat, guest);
    if (this.over) this.sendLast(seat, guest);
  }

  stepOut(seat: number): void {
    this.guests.delete(seat);
  }

  /** Throws for a guest who sends controls faster than they can be used. */
  receive(seat: number, controls: ControlsMessage): void {
    const guest = this.guests.get(seat);
    if (!guest) return;
    if (guest.waiting.length >= MOST_WAITING_CONTROLS) throw new Error('it sent too many controls');
    guest.waiting.push({ ...controls, tick: Math.min(controls.tick, this.game.tick + CONTROLS_AHEAD_TICKS) });
    if (controls.shownTick !== null) guest.behindTicks = this.game.tick - controls.shownTick;
  }

  /**
   * For the game's next step. The computer flies every seat that has no player at its controls.
   * @param ownSeat The seat of the host's own window, while that is flying.
   */
  inputs(ownSeat: number | null): Input[] {
    const inputs: Input[] = [];
    for (const { number: seat, vacant } of this.game.state.mission.seats) {
      const guest = this.guests.get(seat);
      const empty = !guest && seat !== ownSeat;
      const handedOver = guest?.fresh === true && !vacant;
      if (handedOver) inputs.push({ action: 'vacant', value: 1, seat });
      if (handedOver || vacant !== empty) inputs.push({ action: 'vacant', value: Number(empty), seat });
      if (!guest) continue;
      // The autopilot's memory starts afresh with the seat, so it must sit this tick out.
      if (guest.autopilot && !guest.fresh) inputs.push(...this.game.autopilot(seat));
      inputs.push(...this.dueInputs(seat, guest));
      guest.fresh = false;
    }
    return inputs;
  }

  afterStep(events: readonly GameEvent[]): void {
    for (const event of events) this.events.push(event);
    if (this.over) for (const [seat, guest] of this.guests) this.sendLast(seat, guest);
    else if (this.game.moved && this.guests.size > 0) {
      const takeSnapshot = this.game.snapshotTaker();
      // A slow line is sent fewer moves. The events wait for the next that is sent.
      for (const [seat, guest] of this.guests)
        if (!guest.line.isBehind) this.sendView(seat, guest, takeSnapshot);
    }
    if (this.events.length < 2 * EVENTS_KEPT) return;
    this.forgottenEvents += this.events.splice(0, EVENTS_KEPT).length;
  }

  /** Does nothing to a flight that is over. */
  stop(reason: string): void {
    if (this.over) return;
    this.stoppedBecause = reason;
    this.afterStep([]);
  }

  private dueInputs(seat: number, guest: GuestAboard): Input[] {
    const { tick, state } = this.game;
    const inputs: Input[] = [];
    let lag: number | null = null;
    const isDue = (controls: ControlsMessage): boolean => controls.tick <= tick;
    const dueControls = guest.waiting.filter(isDue);
    guest.waiting = guest.waiting.filter((controls) => !isDue(controls));
    for (const due of dueControls) {
      guest.applied = due.tick;
      if (due.shownTick !== null) lag = clamp(due.tick - due.shownTick, 0, MAX_LAG_TICKS);
      for (const input of due.inputs) inputs.push({ ...input, seat });
    }
    if (lag !== null && lag !== state.mission.seats[seat].lag)
      inputs.push({ action: 'lag', value: lag, seat });
    return inputs;
  }

  private sendView(seat: number, guest: GuestAboard, takeSnapshot: SnapshotTaker): void {
    const { game } = this;
    const { applied, behindTicks } = guest;
    const events = this.events.slice(Math.max(0, guest.events - this.forgottenEvents));
    guest.events = this.eventCount;
    const feedback = {
      handling: game.handling(seat),
      lander: game.landerHandling(seat),
      applied,
      behindTicks,
      events: guest.events,
    };
    const chancesAreDue = (Math.floor(game.tick / TICKS_PER_MOVE) + seat) % MOVES_BETWEEN_CHANCES === 0;
    const snapshot = takeSnapshot(seat, chancesAreDue ? undefined : guest.chances);
    guest.chances = snapshot.mission.chances;
    guest.line.sendPacket(guest.encoder.encode({ snapshot: guestViewOf(snapshot, feedback), events }));
  }

  private sendLast(seat: number, guest: GuestAboard): void {
    const reason = this.stoppedBecause;
    this.guests.delete(seat);
    // A game that is stopped may be one that has thrown, so nothing more is asked of it.
    if (reason !== null) guest.line.send({ type: 'stopped', flight: this.id, reason });
    else {
      this.sendView(seat, guest, this.game.snapshotTaker());
      guest.line.send({ type: 'ended', report: this.game.report(seat) });
    }
  }
}
