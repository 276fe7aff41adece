import { settle, turnBy } from '../flight/flight-model.ts';
import { mat3, noseOf, unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { atan2 } from '../math/trig.ts';
import { addScaled, copy, length, scale, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { type MissileStats, MissileType } from '../world/types.ts';
import { leadPoint } from './aiming.ts';
import type { Decoy } from './countermeasures.ts';
import { comesFromPod, type Rack } from './racks.ts';

const INERTIA = 0.84;
const TURN_INERTIA = 0.71;
/** A missile flies straight until it is clear of its ship. */
const LAUNCH_TICKS = 50;
const POD_LAUNCH_THROTTLE = 2;
/** The fins are hard over at ten degrees off. */
const FINS_PER_RADIAN = 18 / Math.PI;
const DAMPING_MOVES = 4;

const aim = vec3();

/** One missile in flight. */
export class Missile {
  readonly type: number;
  readonly stats: MissileStats;
  readonly position = vec3();
  readonly velocity = vec3();
  readonly orientation = mat3();
  readonly launchedAt: number;
  /** The countermeasure that has drawn it away. */
  decoy: Decoy | null = null;
  private readonly turnRate = vec3();

  constructor(
    readonly id: number,
    readonly owner: SpaceObject,
    rack: Rack,
    public target: SpaceObject | null,
  ) {
    this.type = rack.missileType;
    this.stats = owner.world.data.missile(this.type);
    this.launchedAt = owner.world.tick;
    owner.toWorld(this.position, rack.position);
    copy(this.velocity, owner.velocity);
    this.orientation.set(owner.orientation);
  }

  get age(): number {
    return this.owner.world.tick - this.launchedAt;
  }

  /** A Vagabond alone sees through a cloak. */
  get hasLostTarget(): boolean {
    const { target } = this;
    return target !== null && !(this.type === MissileType.vagabond ? target.active : target.canBeAimedAt);
  }

  /** Sets the velocity for this move. */
  guide(): void {
    const { stats, decoy, target, position, velocity } = this;
    let throttle = 1;
    if (this.age < LAUNCH_TICKS) throttle = comesFromPod(this.type) ? POD_LAUNCH_THROTTLE : 1;
    else if (decoy) throttle = this.steerAt(decoy.position);
    else if (target)
      throttle = this.steerAt(leadPoint(aim, position, stats.speed, target.position, target.velocity));
    scale(velocity, velocity, INERTIA);
    addScaled(velocity, velocity, noseOf(aim, this.orientation), (1 - INERTIA) * throttle * stats.speed);
  }

  /** Turns toward a point, and returns the throttle, which closes as the point falls off the nose. */
  private steerAt(point: Vec3): number {
    const { orientation, turnRate } = this;
    unrotate(aim, orientation, subtract(aim, point, this.position));
    const ahead = aim.z > 0;
    const pitch = ahead ? fins(atan2(-aim.y, aim.z), turnRate.x) : 0;
    const yaw = ahead ? fins(atan2(aim.x, aim.z), turnRate.y) : aim.x < 0 ? -1 : 1;
    turnRate.x = settle(turnRate.x, pitch * this.stats.turnRate, TURN_INERTIA);
    turnRate.y = settle(turnRate.y, yaw * this.stats.turnRate, TURN_INERTIA);
    turnBy(orientation, turnRate);
    return ahead ? aim.z / length(aim) : 0;
  }
}

function fins(angle: number, rate: number): number {
  return clamp((angle - DAMPING_MOVES * rate) * FINS_PER_RADIAN, -1, 1);
}
