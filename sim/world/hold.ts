// A ship that launches, lands or docks is not flown: it is held in its carrier's frame, and its order moves the hold.

import type { Mat3 } from '../math/matrix.ts';
import { downOf, lookAlong, mat3, multiply, noseOf, rotate, transpose } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, copy, mix, subtract, vec3 } from '../math/vector.ts';
import type { Body, Stance } from './body.ts';
import { teleport, toBody, toWorld } from './body.ts';
import type { SpaceObject } from './space-object.ts';
import { stopDead } from './space-object.ts';
import type { World } from './world.ts';
import { findObject } from './world.ts';

const before = vec3();

export function copyStance({ position, orientation }: Stance): Stance {
  return { position: copy(vec3(), position), orientation: orientation.slice() };
}

/** The stance moved by an offset in its own frame. */
export function shifted({ position, orientation }: Stance, offset: Vec3): Stance {
  const moved = rotate(vec3(), orientation, offset);
  return { position: add(moved, moved, position), orientation: orientation.slice() };
}

/** How a body stands in another's frame. */
export function stanceOn(carrier: Body, body: Body): Stance {
  const orientation: Mat3 = transpose(mat3(), carrier.orientation);
  multiply(orientation, orientation, body.orientation);
  return { position: toBody(vec3(), carrier, body.position), orientation };
}

export function blendStances(out: Stance, from: Stance, to: Stance, share: number): void {
  const blend = (axisOf: typeof noseOf): Vec3 =>
    mix(vec3(), axisOf(vec3(), from.orientation), axisOf(vec3(), to.orientation), share);
  mix(out.position, from.position, to.position, share);
  lookAlong(out.orientation, blend(noseOf), blend(downOf));
}

/** Puts a ship at a stance in a carrier's frame, and keeps it there. */
export function holdAt(world: World, ship: SpaceObject, carrier: SpaceObject, stance: Stance): void {
  const { body } = ship;
  stopDead(ship);
  body.frozen = true;
  body.hold = { carrier: carrier.id, ...copyStance(stance) };
  const orientation = multiply(mat3(), carrier.body.orientation, stance.orientation);
  teleport(body, world.tick, toWorld(vec3(), carrier.body, stance.position), orientation);
}

/** It flies on from where it is, as fast as it was carried. */
export function release({ body }: SpaceObject): void {
  body.frozen = false;
  body.hold = null;
}

/** Once everything else has moved, brings each held ship along. */
export function carryHeld(world: World): void {
  for (const object of world.state.objects) {
    const hold = object?.body.hold;
    const carrier = hold ? findObject(world, hold.carrier)?.body : null;
    if (!object || !hold || !carrier) continue;
    const { body } = object;
    copy(before, body.position);
    toWorld(body.position, carrier, hold.position);
    multiply(body.orientation, carrier.orientation, hold.orientation);
    body.teleportedAt = Math.max(body.teleportedAt, carrier.teleportedAt);
    if (carrier.teleportedAt === world.tick) copy(body.velocity, carrier.velocity);
    else subtract(body.velocity, body.position, before);
  }
}
