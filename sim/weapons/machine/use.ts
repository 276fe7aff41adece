import type { Hasher } from '../../math/hash.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Place } from '../language/diagnostics.ts';
import type { EventType } from '../language/program.ts';
import { type Actor, hashOccurrence, type Instance, type Occurrence, ScriptFault } from './values.ts';

/** What one use may spend, with everything it sets off. Each is far above what a real weapon needs. */
const BUDGETS = {
  instructions: { limit: 200_000, cause: 'an endless loop?' },
  events: { limit: 4000, cause: 'a storm of events?' },
  'sounds and messages': { limit: 200, cause: 'an endless loop?' },
  'hits and animations': { limit: 4000, cause: 'an endless loop?' },
  areas: { limit: 200, cause: 'an endless loop?' },
  ticks: { limit: 60 * TICKS_PER_SECOND, cause: 'an effect that never ends?' },
} as const;

type Resource = keyof typeof BUDGETS;

/** A script's request for a tile. `reply` is raised with the tile as its position. */
interface TargetRequest {
  readonly range: number;
  readonly reply: Occurrence;
}

/** One use of an item, from the key press until the last of its effects has ended. */
export class Use {
  readonly queue: Occurrence[] = [];
  /** The completions of animations under way. */
  timers: { ticksLeft: number; completion: Occurrence }[] = [];
  /** The `Wait`s that hold the actor's next action. */
  holds: { event: EventType; waiter: Instance }[] = [];
  request: TargetRequest | null = null;
  /** The instruction that ran last, for a fault's message. */
  place: Place;
  private readonly spent = new Map<Resource, number>();

  constructor(
    readonly actor: Actor,
    readonly item: Instance,
  ) {
    this.place = item.type.place;
  }

  /** With nothing to come, a `Wait` could never end, so the use does. */
  get isOver(): boolean {
    return this.item.fault !== null || (this.timers.length === 0 && this.request === null);
  }

  spend(resource: Resource): void {
    const spent = (this.spent.get(resource) ?? 0) + 1;
    const { limit, cause } = BUDGETS[resource];
    if (spent > limit) throw new ScriptFault(`one use took over ${limit} ${resource}; is this ${cause}`);
    this.spent.set(resource, spent);
  }

  raise(occurrence: Occurrence): void {
    this.spend('events');
    this.queue.push(occurrence);
  }

  /** An effect waits for its own event. An item's wait is ended by any of its effects. */
  release({ type, object }: Occurrence): void {
    this.holds = this.holds.filter(
      ({ event, waiter }) => event !== type || (waiter !== this.item && waiter !== object),
    );
  }

  hash(hasher: Hasher): void {
    hasher.number(this.actor.id).numbers([...this.spent.values()]);
    for (const { ticksLeft, completion } of this.timers) hashOccurrence(completion, hasher.number(ticksLeft));
    for (const { event, waiter } of this.holds) waiter.hash(hasher.text(event.id));
    if (this.request) hashOccurrence(this.request.reply, hasher.number(this.request.range));
  }
}
