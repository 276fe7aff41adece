import { downOf, fromAngles, type Mat3, mat3, rotate } from '../math/matrix.ts';
import { addScaled, copy, scale, set, type Vec3, vec3 } from '../math/vector.ts';
import { groundAltitude } from './landscape.ts';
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
export interface SurfacePod {
  /** X and Z run from 0 up to 256. */
  readonly position: Vec3;
  /** In tiles a frame. */
  readonly velocity: Vec3;
  /** How far the last frame moved it, so that it can be drawn between frames. */
  readonly step: Vec3;
  readonly orientation: Mat3;
  pitch: number;
  /** In radians: 0 faces +Z, and a quarter turn faces +X. */
  heading: number;
  roll: number;
  /** In radians a tick. */
  turnRate: number;
  grounded: boolean;
  alive: boolean;
  hull: number;
  fuel: number;
}

export function createPod(fuel: number): SurfacePod {
  return {
    position: vec3(),
    velocity: vec3(),
    step: vec3(),
    orientation: mat3(),
    pitch: 0,
    heading: 0,
    roll: 0,
    turnRate: 0,
    grounded: false,
    alive: true,
    hull: FULL_HULL,
    fuel,
  };
}

export function podTile({ position }: SurfacePod): Tile {
  return [Math.floor(position.x), Math.floor(position.z)];
}

/** Where its centre stands when its feet touch the ground below. */
export function restingY({ position }: SurfacePod): number {
  return groundAltitude(position.x, position.z) - UNDERCARRIAGE_Y;
}

/** Tiles between its feet and the ground. */
export function clearanceOf(pod: SurfacePod): number {
  return restingY(pod) - pod.position.y;
}

/** The speed that a landing is judged by. */
export function landingSpeed({ velocity: { x, y, z } }: SurfacePod): number {
  return Math.abs(x) + Math.abs(y) + Math.abs(z);
}

/** Makes it whole, level and still, `clearance` tiles above the ground. */
export function placePod(pod: SurfacePod, x: number, z: number, clearance: number): void {
  set(pod.position, wrap(x), 0, wrap(z));
  pod.position.y = restingY(pod) - clearance;
  set(pod.velocity, 0, 0, 0);
  set(pod.step, 0, 0, 0);
  pod.pitch = pod.heading = pod.roll = pod.turnRate = 0;
  orientPod(pod);
  pod.grounded = clearance === 0;
  pod.alive = true;
  pod.hull = FULL_HULL;
}

export function orientPod(pod: SurfacePod): void {
  fromAngles(pod.orientation, pod.pitch, pod.heading, pod.roll);
}

/** One frame, in the original's order: thrust acts before the move, and hover only after it. */
export function flyPod(pod: SurfacePod, burn: Burn, gravity: number): void {
  const { position, velocity } = pod;
  const down = downOf(scratch, pod.orientation);
  const powered = position.y >= CEILING_Y;
  scale(velocity, velocity, FRICTION);
  if (burn.thrust && powered) addScaled(velocity, velocity, down, -THRUST);
  copy(pod.step, velocity);
  set(position, wrap(position.x + velocity.x), position.y + velocity.y, wrap(position.z + velocity.z));
  if (burn.hover && powered) addScaled(velocity, velocity, down, -HOVER);
  velocity.y += gravity;
}

export function settlePod(pod: SurfacePod): void {
  pod.step.y += clearanceOf(pod);
  pod.position.y = restingY(pod);
  set(pod.velocity, 0, 0, 0);
  pod.grounded = true;
}

/** Whether any corner of the hull would be below its own shadow, with the centre at `y`. */
export function hullIsUnderground(
  pod: SurfacePod,
  y = pod.position.y,
  orientation = pod.orientation,
): boolean {
  return HULL_VERTICES.some((vertex) => {
    const offset = rotate(scratch, orientation, vertex);
    return y + offset.y > groundAltitude(pod.position.x + offset.x, pod.position.z + offset.z);
  });
}
