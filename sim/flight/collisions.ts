import type { Vec3 } from '../math/vector.ts';
import { addScaled, copy, dot, length, scale, set, subtract, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Body } from '../world/body.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { baseType, ShipClass, ShipType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, isLarge } from '../world/world.ts';
import { watchHoop } from './hoops.ts';
import { hullHit, MISS, nearestOnHull, segmentMeetsHull, segmentMeetsTrigger } from './hull-tests.ts';

/** Two objects are left this share of their radii apart, so that the next move starts clear. */
const CLEARANCE = 0.1;

/** Two objects have met. What that does to them is for `sim/combat/impacts.ts` to say. */
export interface Impact {
  object: SpaceObject;
  other: SpaceObject;
  point: Vec3;
  /** How fast they closed, per move. It is 0 where they only touch. */
  speed: number;
  /** The share of the bounce that `object` took, 1 against something fixed. */
  yields: number;
  /** The part of `other` that was met, if that is a large ship. */
  part?: number;
}

const contact = vec3();
/** From the second object to the first. */
const normal = vec3();
const closing = vec3();

/** Bounces apart the objects that touch after a move: as spheres, or a sphere against a large hull's faces. */
export function resolveCollisions(world: World): Impact[] {
  const { grid } = world;
  const { objects } = world.state;
  const impacts: Impact[] = [];
  for (let slot = 0; slot < objects.length; slot++) {
    const object = objects[slot];
    // Most objects find only themselves, and are passed over without being read.
    const count = object === null ? 0 : grid.searchAround(slot);
    if (object === null || count < 2 || isFixed(world, object) || !isSolid(world, object)) continue;
    for (let index = 0; index < count; index++) {
      const other = objects[grid.found[index]];
      if (other === null || (other.slot <= slot && !isFixed(world, other))) continue;
      if (
        !isSolid(world, other) ||
        passThrough(object, other) ||
        isHarmless(world, object, other) ||
        isHarmless(world, other, object)
      )
        continue;
      if (baseType(other.type) === ShipType.trainingHoop) watchHoop(world, other, object);
      if (object.crew.seat !== null && isLarge(world, other)) watchWaysIn(world, other, object);
      const overlap = isLarge(world, other)
        ? touchHull(world, object.body, other)
        : touchSphere(object.body, other.body);
      if (overlap > 0) impacts.push(bounce(world, object, other, overlap));
    }
  }
  return impacts;
}

/** A planet is scenery, and what is about to blow up stops nothing. */
export function isSolid(world: World, object: SpaceObject): boolean {
  const { data, large } = designOf(world, object);
  return (
    data.class !== ShipClass.planet &&
    !object.status.sheltered &&
    !object.status.heldStill &&
    (!object.status.exploding || large)
  );
}

/** A rock, a large ship and whatever cannot fly stay put when struck. */
export function isFixed(world: World, object: SpaceObject): boolean {
  const { large, data, stats } = designOf(world, object);
  return object.body.frozen || large || data.class === ShipClass.capital || stats.maxSpeed === 0;
}

function passThrough(object: SpaceObject, other: SpaceObject): boolean {
  return object.body.passesThrough === other.id || other.body.passesThrough === object.id;
}

/** Improvement: a torpedo passes its own side's ships, so that bombers can launch in formation. */
function isHarmless(world: World, object: SpaceObject, other: SpaceObject): boolean {
  return object.side === other.side && designOf(world, object).data.class === ShipClass.torpedo;
}

/** Tells the script if this move took a player into a hollow hull, or out of it. */
function watchWaysIn(world: World, hull: SpaceObject, ship: SpaceObject): void {
  subtract(closing, ship.body.velocity, hull.body.velocity);
  const way = segmentMeetsTrigger(world, hull, subtract(contact, ship.body.position, closing), closing);
  if (way === 'in') announce(world, 'InsideObject', ship);
  else if (way === 'out') announce(world, 'OutsideObject', ship);
}

function touchSphere(body: Body, other: Body): number {
  const apart = measureNormal(body, other.position);
  addScaled(contact, other.position, normal, other.radius);
  return body.radius + other.radius - apart;
}

function touchHull(world: World, body: Body, hull: SpaceObject): number {
  // Something that flies farther than its radius in a move may be through a face already: put it back.
  subtract(closing, body.velocity, hull.body.velocity);
  const share = segmentMeetsHull(world, hull, subtract(contact, body.position, closing), closing);
  if (share !== MISS) addScaled(body.position, contact, closing, share / 2);
  if (!nearestOnHull(contact, world, hull, body.position, body.radius)) return 0;
  return body.radius - measureNormal(body, contact);
}

function measureNormal(body: Body, from: Vec3): number {
  const apart = length(subtract(normal, body.position, from));
  if (apart > 0) scale(normal, normal, 1 / apart);
  else set(normal, 0, -1, 0);
  return apart;
}

function bounce(world: World, object: SpaceObject, other: SpaceObject, overlap: number): Impact {
  const [first, second] = [object.body, other.body];
  // Each gives way in proportion to the other's mass.
  const yields = isFixed(world, other) ? 1 : second.mass / (first.mass + second.mass);
  const gap = overlap + CLEARANCE * Math.min(first.radius, second.radius);
  addScaled(first.position, first.position, normal, gap * yields);
  addScaled(second.position, second.position, normal, -gap * (1 - yields));

  const speed = Math.max(0, -dot(subtract(closing, first.velocity, second.velocity), normal));
  addScaled(first.velocity, first.velocity, normal, 2 * speed * yields);
  addScaled(second.velocity, second.velocity, normal, -2 * speed * (1 - yields));
  const part = isLarge(world, other) ? hullHit.part : undefined;
  return { object, other, point: copy(vec3(), contact), speed, yields, part };
}
