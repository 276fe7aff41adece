import { acknowledge } from '../../sim/acknowledge.ts';
import type { Input } from '../../sim/actions.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../sim/math/time.ts';
import type { Snapshot } from '../../sim/types.ts';
import type { GameData } from '../../sim/world/types.ts';
import type { Update } from '../stream/stream.ts';
import type { Arrival } from './guest.ts';
import { LanderPrediction } from './lander-prediction.ts';
import { type ControlsMessage, sendable } from './messages.ts';
import { PlaybackClock } from './playback-clock.ts';
import { Prediction } from './prediction.ts';

/** After a longer gap the picture jumps, and what was missed is not played. */
const LONGEST_GAP_TICKS = TICKS_PER_SECOND;
/** Far more than can be waiting, unless the host keeps sending one tick. */
const MOST_QUEUED = 32;

export interface PlaybackOutput {
  show(update: Update): void;
  send(controls: ControlsMessage): void;
}

/** Turns the host's uneven packets and the player's controls into an even stream, as a game of one's own gives. */
export class Playback {
  readonly prediction: Prediction;
  private readonly lander = new LanderPrediction();
  private readonly clock = new PlaybackClock();
  private readonly queue: Arrival[] = [];
  private latest: Arrival | null = null;
  private shownTick = Number.NEGATIVE_INFINITY;
  /** The tick that the guest's own ship is shown at. */
  private ownTick = 0;
  private readonly unsent: Input[] = [];
  /** Those that the host had not applied as of `latest`. */
  private sent: ControlsMessage[] = [];

  constructor(
    data: GameData,
    private readonly output: PlaybackOutput,
  ) {
    this.prediction = new Prediction(data);
  }

  receive(arrival: Arrival, nowMs: number): void {
    const newestTick = (this.queue.at(-1) ?? this.latest)?.snapshot.tick ?? 0;
    if (arrival.snapshot.tick < newestTick || this.queue.length >= MOST_QUEUED)
      throw new Error('its moves are out of order');
    this.queue.push(arrival);
    this.clock.arrived(arrival.snapshot.tick, arrival.feedback.behindTicks, nowMs);
    this.advance(nowMs);
  }

  /** Only the last place of a control is kept, unless it is a press and its release. */
  input(inputs: readonly Input[]): void {
    for (const { action, value } of inputs) {
      const earlier = this.unsent.findLast((input) => input.action === action);
      if (earlier && earlier.value !== 0 && value !== 0) earlier.value = value;
      else this.unsent.push({ action, value });
    }
  }

  /** After a break, in which the host let go of the controls. What was pressed meanwhile is not acted on. */
  resume(held: readonly Input[]): void {
    this.unsent.length = 0;
    this.sent = [];
    this.input(held);
  }

  /** Shows each move that has fallen due. */
  advance(nowMs: number): void {
    const newest = this.queue.at(-1) ?? this.latest;
    if (!newest) return;
    const due = Math.floor(this.clock.dueTick(nowMs) / TICKS_PER_MOVE) * TICKS_PER_MOVE;
    if (due - this.shownTick > LONGEST_GAP_TICKS) this.shownTick = due - TICKS_PER_MOVE;
    while (this.shownTick < due) this.show(this.shownTick + TICKS_PER_MOVE);
  }

  /** Shows what is left at once, as the flight ends. */
  finish(): void {
    const last = this.queue.at(-1);
    const events = this.queue.splice(0).flatMap((arrival) => arrival.events);
    if (last)
      this.output.show({
        snapshot: { ...last.snapshot, tick: Math.max(last.snapshot.tick, this.shownTick + 1) },
        events,
      });
  }

  private show(tick: number): void {
    this.shownTick = tick;
    const reached = this.queue.splice(
      0,
      this.queue.findLastIndex(({ snapshot }) => snapshot.tick <= tick) + 1,
    );
    this.latest = reached.at(-1) ?? this.latest;
    if (!this.latest || tick - this.latest.snapshot.tick > LONGEST_GAP_TICKS) return;
    const { snapshot, feedback } = this.latest;
    const events = reached
      .flatMap((arrival) => arrival.events)
      .filter((event) => tick - event.tick < LONGEST_GAP_TICKS);

    this.input(acknowledge(snapshot));
    // It never goes back, since controls have been sent for the last.
    this.ownTick = Math.max(this.ownTick, tick + this.clock.leadTicks);
    const inputs = sendable(this.unsent.splice(0));
    // They are meant for the first tick of the move, since the stick takes its time to go over.
    const early = TICKS_PER_MOVE - 1;
    const controls = {
      type: 'controls',
      tick: this.ownTick - early,
      shownTick: Math.max(0, tick - early),
      inputs,
    } as const;
    this.output.send(controls);
    this.sent = [
      ...this.sent.filter((each) => each.tick > feedback.applied && each.tick > tick - LONGEST_GAP_TICKS),
      controls,
    ];

    const stretch = { fromTick: snapshot.tick, toTick: this.ownTick, sent: this.sent };
    const surface = this.lander.draw(snapshot.surface, feedback.lander, stretch);
    const update = { snapshot: { ...coasted(snapshot, tick), surface }, events };
    this.output.show(this.prediction.draw(update, feedback.handling, stretch));
  }
}

/** A snapshot taken on to a later tick by letting everything coast, for a packet that is late. What is `unpredicted` waits. */
function coasted(snapshot: Snapshot, tick: number): Snapshot {
  const moves = (tick - snapshot.tick) / TICKS_PER_MOVE;
  const { space } = snapshot;
  if (moves === 0 || !space) return { ...snapshot, tick };
  const coast = <Columns extends { position: Float64Array; velocity: Float32Array }>(
    columns: Columns,
  ): Columns => ({
    ...columns,
    position: columns.position.map((place, at) => place + moves * columns.velocity[at]),
  });
  const { missiles, shots, unpredicted = [] } = space;
  const objects = coast(space.objects);
  for (const row of unpredicted.map((slot) => objects.slot.indexOf(slot)).filter((row) => row >= 0))
    objects.position.set(space.objects.position.subarray(3 * row, 3 * row + 3), 3 * row);
  return {
    ...snapshot,
    tick,
    space: { ...space, objects, missiles: coast(missiles), shots: coast(shots) },
  };
}
