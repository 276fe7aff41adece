import { distanceSquared } from '../math/vector.ts';
import type { Tractors } from '../mission/tractors.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Order } from './order.ts';
import { isClaimed, ScoopUp } from './scoop-up.ts';

/** Scoops up the nearest pod, then the next. Unlike the original's, it waits when there is none. */
export class FindScoopUp extends Order<'searching'> {
  readonly name = 'find-scoop-up';
  readonly stages = ['searching'] as const;
  override readonly pace = 'move';

  /** @param wanted The ships whose pods it looks for. */
  constructor(
    ship: SpaceObject,
    private readonly wanted: () => Iterable<SpaceObject>,
    private readonly tractors: Tractors,
  ) {
    super(ship);
  }

  tick(): void {
    const { ship } = this;
    let nearest: SpaceObject | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (const pod of this.wanted()) {
      // The player's fate is for the odds to settle.
      if (pod.orders.current?.stage !== 'adrift' || isClaimed(pod)) continue;
      const range = distanceSquared(ship.position, pod.position);
      if (range >= least) continue;
      nearest = pod;
      least = range;
    }
    if (nearest) ship.orders.push(new ScoopUp(ship, nearest, this.tractors));
    else ship.idle();
  }
}
