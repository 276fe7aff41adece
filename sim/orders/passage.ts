// What launching, jumping, docking and landing share. Each is a "passage": for a while, nobody flies the ship.

import type { Lookout } from '../ai/lookout.ts';
import { steerSafely } from '../ai/lookout.ts';
import { facing, steerAt, turningRadius } from '../flight/steering.ts';
import { downOf, lookAlong, noseOf } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, distance, subtract, toTriple, vec3 } from '../math/vector.ts';
import type { Body, Stance } from '../world/body.ts';
import type { Passage } from '../world/events.ts';
import { memberFor } from '../world/flights.ts';
import { copyStance, shifted } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import { playTrack } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, ownParts } from '../world/world.ts';

const ARRIVED_WITHIN = 3000;
/** Near its goal a ship slows until the cosine off its nose is this, or it would orbit the point. */
const LINED_UP = 0.9;
const SLOWS_WITHIN_TURNING_RADII = 3;
const TURNING_THROTTLE = 0.1;
/** A ship that cannot reach the start of its way in is brought in from wherever it has got to. */
export const LONGEST_APPROACH_TICKS = 12_000;
/** A ship that has not come round by now goes as it points. */
const LONGEST_ALIGNING_TICKS = 1000;
/** The cosine off the nose at which it has come round. */
const ALIGNED = 0.999;
/** Ships arrive this far apart, or by so many of their radii if that is more. */
const ABREAST = { least: 3000, radii: 2.5 };

/** The carrier or station of this id, unless it is destroyed or gone. */
export function findHost(world: World, id: ObjectId | null): SpaceObject | null {
  const host = findObject(world, id);
  return host && isActive(host) ? host : null;
}

export function reportPassage(world: World, ship: SpaceObject, passage: Passage): void {
  const member = memberFor(world, ship);
  if (member) member.passages[passage] = true;
  world.emit({ event: passage, object: ship.slot });
}

/** A sortie's conditions then wait for the next. */
export function forgetPassages(world: World, ship: SpaceObject, ...passages: Passage[]): void {
  const member = memberFor(world, ship);
  if (member) for (const passage of passages) member.passages[passage] = false;
}

export function soundFrom(world: World, { slot, body, crew }: SpaceObject, name: string): void {
  world.emit({
    event: 'sound',
    name,
    object: slot,
    position: toTriple(body.position),
    direction: toTriple(noseOf(vec3(), body.orientation)),
    guaranteed: crew.seat !== null,
  });
}

/** Plays a track on some parts from where each stands. A negative speed plays it back. */
export function moveParts(
  world: World,
  object: SpaceObject,
  parts: readonly number[],
  track: string,
  speed: number,
): void {
  const { model } = designOf(world, object);
  for (const part of parts) {
    if (part < model.parts.length) playTrack(model, ownParts(world, object), part, track, { speed });
  }
}

/** Flies one move toward a point. True once the ship is there. */
export function flyUpTo(world: World, ship: SpaceObject, lookout: Lookout, point: Vec3): boolean {
  const { body, helm } = ship;
  const gap = distance(body.position, point);
  const near = gap < SLOWS_WITHIN_TURNING_RADII * turningRadius(designOf(world, ship).stats);
  const dodging = steerSafely(world, ship, lookout, point);
  helm.throttle = near && !dodging && facing(body, point) < LINED_UP ? TURNING_THROTTLE : 1;
  return gap < ARRIVED_WITHIN + body.radius;
}

/** From 0 to 1, fast at first and coming to rest. */
export function easeOut(share: number): number {
  const left = Math.max(0, 1 - share);
  return 1 - left * left;
}

/** A player takes the ship over with the throttle here, so that it does not stop dead. */
export function setLever(world: World, { crew, helm }: SpaceObject, throttle: number): void {
  helm.throttle = throttle;
  if (crew.seat !== null) world.seats[crew.seat].levers.throttle = throttle;
}

/** Steers one move toward where a ship is about to jump or warp. True once it may go. */
export function turnToGo(world: World, ship: SpaceObject, to: Stance | null, ticks: number): boolean {
  if (!to || facing(ship.body, to.position) >= ALIGNED || ticks >= LONGEST_ALIGNING_TICKS) return true;
  steerAt(ship, designOf(world, ship), to.position);
  return false;
}

/** The stance, turned to face another and with its belly the same way. */
export function facingToward(from: Stance, to: Stance | null): Stance {
  const turned = copyStance(from);
  if (to && distance(to.position, from.position) > 0)
    lookAlong(
      turned.orientation,
      subtract(vec3(), to.position, from.position),
      downOf(vec3(), to.orientation),
    );
  return turned;
}

/** Place 0 is at `target`, and the rest by turns to its left and right. */
export function abreastOf({ body }: SpaceObject, target: Stance, place: number): Stance {
  const out = Math.ceil(place / 2) * Math.max(ABREAST.least, ABREAST.radii * body.radius);
  return place === 0 ? copyStance(target) : shifted(target, vec3(place % 2 === 0 ? out : -out, 0, 0));
}

/** Moves a frozen body, with the velocity that shows it moving. */
export function slideTo(body: Body, position: Vec3): void {
  subtract(body.velocity, position, body.position);
  copy(body.position, position);
}

/** The ship is its pilot's again, however the passage ended. */
export function endPassage(_world: World, { body, status }: SpaceObject): void {
  body.frozen = status.sheltered = status.hidden = false;
}
