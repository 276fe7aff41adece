import type { Mat3 } from '../math/matrix.ts';
import { mat3, rotate, unrotate } from '../math/matrix.ts';
import { NEVER } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, copy, length, subtract, vec3 } from '../math/vector.ts';
import type { Bulk } from './bulk.ts';
import type { ObjectId } from './ids.ts';
import type { Part } from './parts.ts';
import { toModel } from './parts.ts';

/** `brake` keeps 0.97 of the velocity each move and `drift` 0.99. A `guided` ship turns by its stick, but its order sets its velocity. */
export type Motion = 'fly' | 'guided' | 'brake' | 'drift' | 'none';

/** A place, and the way that something faces there. */
export interface Stance {
  readonly position: Vec3;
  readonly orientation: Mat3;
}

/** A stance in a carrier's frame: see `hold.ts`. */
export interface Hold extends Stance {
  readonly carrier: ObjectId;
}

/** Where an object is, and how it moves. */
export interface Body {
  readonly position: Vec3;
  /** Where its mission first put it. */
  readonly placedAt: Vec3;
  /** Per move. */
  readonly velocity: Vec3;
  readonly orientation: Mat3;
  /** Pitch, yaw and roll as X, Y and Z, in radians per move. An unpowered object keeps turning so. */
  readonly turnRate: Vec3;
  /** The point of the model's frame that stands at `position`. */
  readonly centre: Vec3;
  radius: number;
  mass: number;
  motion: Motion;
  /** Coasts and tumbles, whatever its motion. */
  unpowered: boolean;
  /** Left out of the move altogether: only its order places it. */
  frozen: boolean;
  hold: Hold | null;
  /** The last tick on which it was put somewhere rather than flown there. */
  teleportedAt: number;
  /** Two objects do not collide if either names the other. */
  passesThrough: ObjectId | null;
}

export function createBody({ centre, radius, mass }: Bulk, position = vec3(), orientation = mat3()): Body {
  return {
    position: copy(vec3(), position),
    placedAt: copy(vec3(), position),
    velocity: vec3(),
    orientation: orientation.slice(),
    turnRate: vec3(),
    centre: copy(vec3(), centre),
    radius,
    mass,
    motion: 'fly',
    unpowered: false,
    frozen: false,
    hold: null,
    teleportedAt: NEVER,
    passesThrough: null,
  };
}

export function speedOf(body: Body): number {
  return length(body.velocity);
}

/** How far it has come from where it was placed. */
export function shiftOf({ position, placedAt }: Body): Vec3 {
  return subtract(vec3(), position, placedAt);
}

/** From the body's frame to the world's. */
export function toWorld(out: Vec3, body: Body, local: Vec3): Vec3 {
  return add(out, rotate(out, body.orientation, local), body.position);
}

/** From the world's frame to the body's. */
export function toBody(out: Vec3, body: Body, point: Vec3): Vec3 {
  return unrotate(out, body.orientation, subtract(out, point, body.position));
}

/** Where a point of one of its parts stands in the world. */
export function partPoint(out: Vec3, body: Body, part: Part, local: Vec3): Vec3 {
  return toWorld(out, body, subtract(out, toModel(out, part, local), body.centre));
}

/** Which way a direction in one of its parts points in the world. */
export function partDirection(out: Vec3, body: Body, part: Part, local: Vec3): Vec3 {
  return rotate(out, body.orientation, rotate(out, part.turn, local));
}

/** Puts it somewhere without the move being drawn as a flight. */
export function teleport(body: Body, tick: number, position: Vec3, orientation = body.orientation): void {
  copy(body.position, position);
  body.orientation.set(orientation);
  body.teleportedAt = tick;
}
