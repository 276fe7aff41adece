import { facing, rollLevel, turningRadius } from '../flight/steering.ts';
import { distance, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { FlyingOrder } from './flying-order.ts';

const ARRIVED_WITHIN = 2000;
/** The cosine off the nose beyond which a near point lies inside the ship's turn. */
const WIDE_OF_NOSE = 0.9;
const TURNING_THROTTLE = 0.1;
const WORLD_DOWN = vec3(0, 1, 0);

/** Flies through some points in turn, and stops at the last. After a fight it takes the route up again. */
export class FlyTo extends FlyingOrder<'flying'> {
  readonly name = 'fly-to';
  readonly stages = ['flying'] as const;
  private leg = 0;

  constructor(
    ship: SpaceObject,
    private readonly route: readonly Vec3[],
    private readonly options: { throttle?: number } = {},
  ) {
    super(ship);
  }

  tick(): void {
    const { ship, route } = this;
    const { throttle = 1 } = this.options;
    if (this.retaliate()) return;
    if (this.leg === route.length) {
      ship.idle();
      this.finish();
      return;
    }
    const point = route[this.leg];
    const gap = distance(ship.position, point);
    if (gap < ARRIVED_WITHIN + ship.radius) this.leg++;
    // At speed it would orbit a point inside its turning circle for ever.
    const wouldOrbit = gap < 3 * turningRadius(ship) && facing(ship, point) < WIDE_OF_NOSE;
    const dodging = this.lookout.steer(point);
    ship.throttle = wouldOrbit && !dodging ? Math.min(throttle, TURNING_THROTTLE) : throttle;
    if (!dodging) rollLevel(ship, WORLD_DOWN);
  }
}
