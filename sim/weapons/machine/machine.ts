import type { Hasher } from '../../math/hash.ts';
import { isWithinRadius, tilesOf } from '../../surface/enumerators/geometry.ts';
import { canSee, OctantMapEnumerator } from '../../surface/enumerators/octant.ts';
import type { Tile } from '../../surface/types.ts';
import { formatPlace } from '../language/diagnostics.ts';
import { ENGINE_EVENTS, type EventType } from '../language/program.ts';
import type { Arena } from './arena.ts';
import { Frame } from './frame.ts';
import { execute } from './interpreter.ts';
import { Use } from './use.ts';
import { type Actor, type Instance, type Occurrence, ScriptFault } from './values.ts';

/** An event of this name, on whatever item, is reported as the trace's `needs-reload`. */
const NEEDS_RELOAD = 'needs_reload';

/** Runs the scripts of items in use: it hands events to handlers, and times their animations. */
export class Machine {
  /** How many uses have been paid for. */
  shots = 0;
  private uses: Use[] = [];
  private readonly sight: OctantMapEnumerator;

  constructor(private readonly arena: Arena) {
    this.sight = new OctantMapEnumerator(arena.map);
  }

  get isIdle(): boolean {
    return this.uses.length === 0;
  }

  /** Whether a `Wait`, or a choice of tile, holds the actor's next action. */
  isHeld(actor: Actor): boolean {
    return this.uses.some((use) => use.actor === actor && (use.holds.length > 0 || use.request !== null));
  }

  isChoosing(actor: Actor): boolean {
    return this.choosing(actor) !== undefined;
  }

  use(actor: Actor, item: Instance): void {
    this.begin(ENGINE_EVENTS.use, actor, item);
  }

  reload(actor: Actor, item: Instance): void {
    this.begin(ENGINE_EVENTS.reload, actor, item);
  }

  /** The tiles that the actor may choose: visible and in range, occupied or not. */
  choices(actor: Actor): Tile[] {
    const request = this.choosing(actor)?.request;
    return request ? [actor.tile, ...tilesOf(this.sight.init(actor.tile, request.range))] : [];
  }

  /** Answers the script's request for a tile. A tile that is refused leaves the request open. */
  choose(actor: Actor, tile: Tile): boolean {
    const use = this.choosing(actor);
    if (!use?.request) return false;
    const { range, reply } = use.request;
    if (!canSee(this.sight, actor.tile, tile, range)) {
      const isInRange = isWithinRadius(tile[0] - actor.tile[0], tile[1] - actor.tile[1], range);
      const reason = isInRange ? 'hidden' : 'out-of-range';
      this.arena.emit({ event: 'target-refused', actor: actor.id, item: use.item.type.id, tile, reason });
      return false;
    }
    use.request = null;
    this.run(use, () => use.raise({ ...reply, position: tile }));
    return true;
  }

  cancel(actor: Actor): void {
    const use = this.choosing(actor);
    if (use) use.request = null;
    this.sweep();
  }

  /** Drops everything under way, as when the scripts change. */
  clear(): void {
    this.uses = [];
  }

  tick(): void {
    for (const use of this.uses) {
      this.run(use, () => {
        use.spend('ticks');
        for (const timer of use.timers) {
          if (--timer.ticksLeft === 0) use.raise(timer.completion);
        }
        use.timers = use.timers.filter(({ ticksLeft }) => ticksLeft > 0);
      });
    }
  }

  hash(hasher: Hasher): void {
    hasher.number(this.shots).number(this.uses.length);
    for (const use of this.uses) use.hash(hasher);
  }

  private choosing(actor: Actor): Use | undefined {
    return this.uses.find((use) => use.actor === actor && use.request !== null);
  }

  private begin(type: EventType, actor: Actor, item: Instance): void {
    if (item.fault !== null) {
      this.arena.emit({ event: 'script-error', text: item.fault });
      return;
    }
    const use = new Use(actor, item);
    this.uses.push(use);
    this.run(use, () =>
      use.raise({ is: 'occurrence', type, object: actor, target: item, position: actor.tile }),
    );
  }

  /** Handles what `start` raises, and all that follows from it on this tick. */
  private run(use: Use, start: () => void): void {
    if (use.item.fault !== null) return;
    try {
      start();
      for (const occurrence of use.queue) this.dispatch(use, occurrence);
      use.queue.length = 0;
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      use.item.fault = `${formatPlace(use.place)}: ${use.item.type.id} is stopped: ${error.message}`;
      this.arena.emit({ event: 'script-error', text: use.item.fault });
    }
    if (use.isOver) this.sweep();
  }

  private dispatch(use: Use, occurrence: Occurrence): void {
    const { actor, item } = use;
    const { type, object, target } = occurrence;
    if (type === ENGINE_EVENTS.objectUsed) {
      this.shots++;
      actor.actionPoints = Math.max(0, actor.actionPoints - item.type.cost);
      this.arena.emit({ event: 'item-used', actor: actor.id, item: item.type.id });
    } else if (type.id === NEEDS_RELOAD) {
      this.arena.emit({ event: 'needs-reload', actor: actor.id, item: item.type.id });
    }
    use.release(occurrence);
    for (const owner of new Set([object, target, item])) {
      if (owner.is !== 'object') continue;
      for (const { event, matchObject, matchTarget, code } of owner.type.handlers) {
        use.spend('instructions');
        if (event !== type || (matchObject && owner !== object) || (matchTarget && owner !== target))
          continue;
        execute(code, new Frame(this.arena, use, owner, occurrence));
      }
    }
  }

  private sweep(): void {
    this.uses = this.uses.filter((use) => !use.isOver);
  }
}
