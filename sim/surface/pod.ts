import type { Hasher } from '../math/hash.ts';
import { downOf, fromAngles, mat3, rotate } from '../math/matrix.ts';
import { addScaled, copy, scale, set, type Vec3, vec3 } from '../math/vector.ts';
import { groundAltitude } from './landscape.ts';
import type { PodOnMap } from './system.ts';
import { HOVER, THRUST, type Tile, UNDERCARRIAGE_Y, wrap } from './types.ts';

/** The share of its velocity that the pod keeps each frame. */
const FRICTION = 63 / 64;
/** The engine cuts out above this. */
const CEILING_Y = -52;
export const FULL_HULL = 100;

/** The hull's lowest corners in the pod's own frame. Its legs flex, so they are not among them. */
const HULL_VERTICES: readonly Vec3[] = [
  vec3(0, 0.08, 0.62),
  vec3(0.42, 0.08, 0.1),
  vec3(-0.42, 0.08, 0.1),
  vec3(0.34, 0.08, -0.44),
  vec3(-0.34, 0.08, -0.44),
];

export interface Burn {
  thrust: boolean;
  hover: boolean;
}

const scratch = vec3();

/** The ejection pod on its belly thruster. */
export class Pod implements PodOnMap {
  readonly position = vec3();
  /** In tiles a frame. */
  readonly velocity = vec3();
  /** How far the last frame moved it, so that it can be drawn between frames. */
  readonly step = vec3();
  readonly orientation = mat3();
  pitch = 0;
  heading = 0;
  roll = 0;
  /** In radians a tick. */
  turnRate = 0;
  grounded = false;
  alive = true;
  hull = FULL_HULL;

  constructor(public fuel: number) {}

  get tile(): Tile {
    return [Math.floor(this.position.x), Math.floor(this.position.z)];
  }

  /** Where its centre stands when its feet touch the ground below. */
  get restingY(): number {
    return groundAltitude(this.position.x, this.position.z) - UNDERCARRIAGE_Y;
  }

  get clearance(): number {
    return this.restingY - this.position.y;
  }

  /** The speed that a landing is judged by. */
  get landingSpeed(): number {
    const { x, y, z } = this.velocity;
    return Math.abs(x) + Math.abs(y) + Math.abs(z);
  }

  /** Makes it whole, level and still, `clearance` tiles above the ground. */
  place(x: number, z: number, clearance: number): void {
    set(this.position, wrap(x), 0, wrap(z));
    this.position.y = this.restingY - clearance;
    set(this.velocity, 0, 0, 0);
    set(this.step, 0, 0, 0);
    this.pitch = this.heading = this.roll = this.turnRate = 0;
    this.orient();
    this.grounded = clearance === 0;
    this.alive = true;
    this.hull = FULL_HULL;
  }

  orient(): void {
    fromAngles(this.orientation, this.pitch, this.heading, this.roll);
  }

  /** One frame, in the original's order: thrust acts before the move, and hover only after it. */
  fly(burn: Burn, gravity: number): void {
    const { position, velocity } = this;
    const down = downOf(scratch, this.orientation);
    const powered = position.y >= CEILING_Y;
    scale(velocity, velocity, FRICTION);
    if (burn.thrust && powered) addScaled(velocity, velocity, down, -THRUST);
    copy(this.step, velocity);
    set(position, wrap(position.x + velocity.x), position.y + velocity.y, wrap(position.z + velocity.z));
    if (burn.hover && powered) addScaled(velocity, velocity, down, -HOVER);
    velocity.y += gravity;
  }

  settle(): void {
    const { restingY } = this;
    this.step.y += restingY - this.position.y;
    this.position.y = restingY;
    set(this.velocity, 0, 0, 0);
    this.grounded = true;
  }

  /** Whether any corner of the hull would be below its own shadow, with the centre at `y`. */
  hullIsUnderground(y = this.position.y, orientation = this.orientation): boolean {
    return HULL_VERTICES.some((vertex) => {
      const offset = rotate(scratch, orientation, vertex);
      return y + offset.y > groundAltitude(this.position.x + offset.x, this.position.z + offset.z);
    });
  }

  hashInto(hasher: Hasher): void {
    hasher.vector(this.position).vector(this.velocity).flag(this.grounded).flag(this.alive);
    hasher.numbers([this.pitch, this.heading, this.roll, this.turnRate, this.fuel, this.hull]);
  }
}
