import { strike } from '../combat/damage.ts';
import { isSolid } from '../combat/sweep.ts';
import { addScaled, dot, length, scale, set, subtract, toTriple, type Vec3, vec3 } from '../math/vector.ts';
import { explode } from '../orders/explode.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { MISS, nearestOnHull, segmentMeetsHull } from './hull-tests.ts';

/** A tenth of the impulse over the lighter mass. */
const DAMAGE_SHARE = 0.1;
/** Two objects are left this share of their radii apart, so that the next move starts clear. */
const CLEARANCE = 0.1;
const TORPEDO_DAMAGE = 5001;
const MINE_DAMAGE = 500;

const contact = vec3();
/** From the second object to the first. */
const normal = vec3();
const closing = vec3();
const blow = { shieldDamage: 0, hullDamage: 0 };

/** Bounces apart the objects that touch after a move: as spheres, or a sphere against a large hull's faces. */
export function resolveCollisions({ slots, grid }: World): void {
  for (let slot = 0; slot < slots.length; slot++) {
    const object = slots[slot];
    // Most objects find only themselves, and are passed over without being read.
    const count = object === null ? 0 : grid.searchAround(slot);
    if (object === null || count < 2 || isFixed(object) || !isSolid(object)) continue;
    for (let index = 0; index < count; index++) {
      const other = slots[grid.found[index]];
      if (other === null || (other.slot <= slot && !isFixed(other)) || !canCollide(object, other)) continue;
      const overlap = other.large ? touchHull(object, other) : touchSphere(object, other);
      if (overlap > 0) collide(object, other, overlap);
    }
  }
}

function canCollide(object: SpaceObject, other: SpaceObject): boolean {
  return isSolid(other) && object.passesThrough !== other && other.passesThrough !== object;
}

/** A rock, a large ship and whatever cannot fly stay put when struck. */
function isFixed(object: SpaceObject): boolean {
  return (
    object.frozen || object.large || object.data.class === ShipClass.capital || object.stats.maxSpeed === 0
  );
}

function touchSphere(object: SpaceObject, other: SpaceObject): number {
  const apart = measureNormal(object, other.position);
  addScaled(contact, other.position, normal, other.radius);
  return object.radius + other.radius - apart;
}

function touchHull(object: SpaceObject, hull: SpaceObject): number {
  // Something that flies farther than its radius in a move may be through a face already: put it back.
  subtract(closing, object.velocity, hull.velocity);
  const share = segmentMeetsHull(hull, subtract(contact, object.position, closing), closing);
  if (share !== MISS) addScaled(object.position, contact, closing, share / 2);
  if (!nearestOnHull(contact, hull, object.position, object.radius)) return 0;
  return object.radius - measureNormal(object, contact);
}

function measureNormal(object: SpaceObject, from: Vec3): number {
  const apart = length(subtract(normal, object.position, from));
  if (apart > 0) scale(normal, normal, 1 / apart);
  else set(normal, 0, -1, 0);
  return apart;
}

function collide(object: SpaceObject, other: SpaceObject, overlap: number): void {
  if (detonate(object, other) || detonate(other, object)) return;
  // Each gives way in proportion to the other's mass.
  const yields = isFixed(other) ? 1 : other.mass / (object.mass + other.mass);
  const gap = overlap + CLEARANCE * Math.min(object.radius, other.radius);
  addScaled(object.position, object.position, normal, gap * yields);
  addScaled(other.position, other.position, normal, -gap * (1 - yields));

  const speed = -dot(subtract(closing, object.velocity, other.velocity), normal);
  if (speed <= 0) return;
  addScaled(object.velocity, object.velocity, normal, 2 * speed * yields);
  addScaled(other.velocity, other.velocity, normal, -2 * speed * (1 - yields));
  const { world } = object;
  if (world.isWatched(contact)) {
    world.emit({
      event: 'collision',
      object: object.slot,
      other: other.slot,
      speed,
      position: toTriple(contact),
    });
  }
  blow.shieldDamage = blow.hullDamage = DAMAGE_SHARE * 2 * speed * Math.max(yields, 1 - yields);
  strike(object, contact, blow, 'collision', other);
  if (!isFixed(other)) strike(other, contact, blow, 'collision', object);
}

/** A torpedo goes off against whatever it meets, and a mine against a fighter. */
function detonate(weapon: SpaceObject, victim: SpaceObject): boolean {
  const kind = weapon.data.class;
  const armed =
    kind === ShipClass.torpedo
      ? victim.data.class !== ShipClass.torpedo
      : kind === ShipClass.mine && victim.data.class === ShipClass.fighter;
  if (!armed) return false;
  blow.shieldDamage = blow.hullDamage = kind === ShipClass.torpedo ? TORPEDO_DAMAGE : MINE_DAMAGE;
  strike(victim, contact, blow, 'collision', weapon);
  explode(weapon, { style: 'halt' });
  return true;
}
