import { facing, rollLevel, turningRadius } from '../flight/steering.ts';
import { distance, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { FlyingOrder } from './flying-order.ts';

const ARRIVED_WITHIN = 2000;
/** The cosine off the nose beyond which a near point lies inside the ship's turn. */
const WIDE_OF_NOSE = 0.9;
const TURNING_THROTTLE = 0.1;
const WORLD_DOWN = vec3(0, 1, 0);

export interface RouteOptions {
  /** From 0 to 1. */
  throttle?: number;
  /** How near to a point counts as reaching it. A ship's own radius is added. */
  within?: number;
  /** Whether to fly the route for ever. */
  loop?: boolean;
  /** The ship leaves the route to fight any enemy this near. */
  engageWithin?: number;
}

/**
 * Flies through some points in turn, and stops at the last. A point may be an object's own `position`,
 * which is then followed as it moves. After a fight it takes the route up where it left off.
 */
export class FlyTo extends FlyingOrder<'flying'> {
  readonly name: string;
  readonly stages = ['flying'] as const;
  private leg = 0;

  constructor(
    ship: SpaceObject,
    private readonly route: readonly Vec3[],
    private readonly options: RouteOptions = {},
  ) {
    super(ship);
    this.name = options.loop ? 'patrol' : 'fly-to';
  }

  tick(): void {
    const { ship, route } = this;
    const { throttle = 1, within = ARRIVED_WITHIN, loop = false, engageWithin = 0 } = this.options;
    if (this.retaliate() || (engageWithin > 0 && this.engageNear(ship.position, engageWithin))) return;
    if (this.leg === route.length) {
      ship.idle();
      this.finish();
      return;
    }
    const point = route[this.leg];
    const gap = distance(ship.position, point);
    if (gap < within + ship.radius) this.leg = loop ? (this.leg + 1) % route.length : this.leg + 1;
    // At speed it would orbit a point inside its turning circle for ever.
    const wouldOrbit = gap < 3 * turningRadius(ship) && facing(ship, point) < WIDE_OF_NOSE;
    const dodging = this.lookout.steer(point);
    ship.throttle = wouldOrbit && !dodging ? Math.min(throttle, TURNING_THROTTLE) : throttle;
    if (!dodging) rollLevel(ship, WORLD_DOWN);
  }
}
