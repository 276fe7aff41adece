import { copyTile } from '../../math/tiles/geometry.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Place } from '../language/diagnostics.ts';
import type { WeaponProgram } from '../language/program.ts';
import type { Instance, ItemUse, PartyId, PendingEvent, Resource } from './state.ts';
import { type Actor, type Occurrence, type Party, WeaponFault } from './values.ts';

/** What one use may spend, with everything it sets off. Each is far above what a real weapon needs. */
const BUDGETS: Record<Resource, { limit: number; cause: string }> = {
  instructions: { limit: 200_000, cause: 'an endless loop?' },
  events: { limit: 4000, cause: 'a storm of events?' },
  'sounds and messages': { limit: 200, cause: 'an endless loop?' },
  'hits and animations': { limit: 4000, cause: 'an endless loop?' },
  areas: { limit: 200, cause: 'an endless loop?' },
  ticks: { limit: 60 * TICKS_PER_SECOND, cause: 'an effect that never ends?' },
};

/** What a use does within one tick. Whatever must outlast the tick is written to the use, by id. */
export class ScriptRun {
  readonly queue: Occurrence[] = [];
  /** The instruction that ran last, if any has. */
  place: Place | null = null;

  constructor(
    readonly program: WeaponProgram,
    private readonly use: ItemUse,
    readonly actor: Actor,
    readonly item: Instance,
  ) {}

  spend(resource: Resource): void {
    const { limit, cause } = BUDGETS[resource];
    if (++this.use.spent[resource] > limit) {
      throw new WeaponFault(`one use took over ${limit} ${resource}; is this ${cause}`);
    }
  }

  raise(occurrence: Occurrence): void {
    this.spend('events');
    this.queue.push(occurrence);
  }

  raisePending({ event, object, target, position }: PendingEvent): void {
    this.raise({ is: 'occurrence', event, object: this.party(object), target: this.party(target), position });
  }

  raiseAfter(ticksLeft: number, occurrence: Occurrence): void {
    this.use.timers.push({ ticksLeft, completion: this.pending(occurrence) });
  }

  requestTile(range: number, reply: Occurrence): void {
    this.use.request = { range, reply: this.pending(reply) };
  }

  hold(event: string, waiter: Instance): void {
    this.spend('events');
    this.use.holds.push({ event, waiter: this.idOf(waiter) });
  }

  /** An effect waits for its own event. An item's wait is ended by any of its effects. */
  release(occurrence: Occurrence): void {
    this.use.holds = this.use.holds.filter(
      ({ event, waiter }) =>
        event !== occurrence.event || (waiter !== 'item' && this.party(waiter) !== occurrence.object),
    );
  }

  private pending({ event, object, target, position }: Occurrence): PendingEvent {
    return { event, object: this.idOf(object), target: this.idOf(target), position: copyTile(position) };
  }

  private idOf(party: Party): PartyId {
    if (party.is === 'actor') return 'actor';
    if (party === this.item) return 'item';
    const { effects } = this.use;
    const index = effects.lastIndexOf(party);
    return index < 0 ? effects.push(party) - 1 : index;
  }

  private party(id: PartyId): Party {
    return typeof id === 'number' ? this.use.effects[id] : this[id];
  }
}
