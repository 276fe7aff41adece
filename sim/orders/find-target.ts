import { chooseAmong, chooseEnemy } from '../ai/targets.ts';
import { copy, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { FlyingOrder } from './flying-order.ts';

const LOITERING_THROTTLE = 0.4;

/**
 * Fights one enemy after another. Given a list, it fights only those and ends once all are out of the
 * fight; the list may grow meanwhile. With nobody to fight, it circles where it is.
 */
export class FindTarget extends FlyingOrder<'searching'> {
  readonly name = 'find-target';
  readonly stages = ['searching'] as const;
  private readonly station = vec3();
  private searched = false;

  constructor(
    ship: SpaceObject,
    private readonly among: readonly SpaceObject[] | null = null,
  ) {
    super(ship);
  }

  protected override begin(): void {
    copy(this.station, this.ship.position);
    this.searched = false;
  }

  tick(): void {
    const { ship, among } = this;
    if (among && !among.some((other) => other.active)) {
      ship.idle();
      this.finish();
      return;
    }
    if (this.search()) return;
    ship.throttle = LOITERING_THROTTLE;
    this.lookout.steer(this.station, LOITERING_THROTTLE);
  }

  /** The first search comes at once, so that a pilot goes straight from one kill to the next. */
  private search(): boolean {
    const { ship, among, searched } = this;
    this.searched = true;
    if (among) return this.attack(chooseAmong(ship, among));
    const anywhere = Number.POSITIVE_INFINITY;
    return searched
      ? this.engageNear(ship.position, anywhere)
      : this.attack(chooseEnemy(ship, ship.position, anywhere));
  }
}
