import { facing, flyAtSpeed, rollLevel, swerveToward } from '../flight/steering.ts';
import { downOf, noseOf } from '../math/matrix.ts';
import { addScaled, distance, dot, set, subtract, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { FlyingOrder } from './flying-order.ts';

const SPACING = 3000;
/** Each place stands this share of the spacing behind the last, which makes a V. */
const SWEEP_BACK = 0.4;
/** A ship in its place steers for a point this far ahead of it. */
const LOOK_AHEAD = 8000;
/** Farther out of place than this, it heads straight for its place. */
const JOINING_BEYOND = 12_000;
const BURN_BEYOND = 20_000;
/** Behind a leader at full throttle, only the afterburner makes up a lag of more than this. */
const SLACK = 1000;
/** Speed added for each unit that it lags. */
const CLOSING_PER_UNIT = 0.025;
/** It leaves its place to fight any enemy this near the leader. */
const DEFENDS_WITHIN = 45_000;

export interface FormationOptions {
  /** From 0: even places are on the leader's left and odd ones on the right, farther out in turn. */
  place: number;
  /** It stays out of every fight for this long, and then the order ends. */
  holdTicks?: number;
}

const place = vec3();
const heading = vec3();
const point = vec3();

/** Keeps a place beside a leader, and defends it. It ends once the leader is out of the fight. */
export class Formation extends FlyingOrder<'flying'> {
  readonly name = 'formation';
  readonly stages = ['flying'] as const;

  constructor(
    ship: SpaceObject,
    private readonly leader: SpaceObject,
    readonly options: FormationOptions,
  ) {
    super(ship);
  }

  tick(): void {
    const { ship, leader } = this;
    const { holdTicks } = this.options;
    if (!leader.active || (holdTicks !== undefined && this.stageTicks >= holdTicks)) {
      ship.idle();
      this.finish();
      return;
    }
    const free = holdTicks === undefined;
    if (free && (this.retaliate() || this.engageNear(leader.position, DEFENDS_WITHIN + leader.radius)))
      return;
    this.keepPlace();
  }

  private keepPlace(): void {
    const { ship, leader, lookout } = this;
    const rank = Math.floor(this.options.place / 2);
    const out = leader.radius + ship.radius + SPACING * (rank + 0.5);
    leader.toWorld(place, set(place, this.options.place % 2 === 0 ? -out : out, 0, -SWEEP_BACK * out));
    const gap = distance(ship.position, place);
    if (gap > JOINING_BEYOND) {
      lookout.steer(place);
      ship.throttle = 1;
      ship.afterburner = gap > BURN_BEYOND && facing(ship, place) > 0;
      return;
    }
    noseOf(heading, leader.orientation);
    const lag = dot(subtract(point, place, ship.position), heading);
    const wanted = leader.speed + CLOSING_PER_UNIT * lag;
    flyAtSpeed(ship, wanted);
    ship.afterburner = lag > SLACK && wanted > ship.cruiseSpeed && ship.speed < wanted;
    // Measured from the ship's own station along the line, so that one ahead of its place never turns back.
    addScaled(point, place, heading, LOOK_AHEAD - Math.min(0, lag));
    if (lookout.dodge(point)) return;
    swerveToward(ship, point);
    rollLevel(ship, downOf(point, leader.orientation));
  }
}
