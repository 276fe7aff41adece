import { copy, subtract, vec3 } from '../math/vector.ts';
import { teleport, toWorld } from './body.ts';
import { measureParts } from './bulk.ts';
import { letGo } from './helm.ts';
import { loosePart } from './parts.ts';
import type { SpaceObject } from './space-object.ts';
import { spawnObject } from './spawn.ts';
import { Side } from './types.ts';
import type { World } from './world.ts';
import { designOf, ownParts } from './world.ts';

/**
 * Cuts a ship in two. The ship keeps its slot and the part `kept`; the object returned takes every
 * other part, with the ship's place, velocity and turn, and is neutral and not targetable. Both show
 * their caps, move their origins to their parts' centre, pass through each other, and have no weapons,
 * shields or armour. It needs a free slot: see `hasRoom`.
 */
export function splitOff(world: World, ship: SpaceObject, kept: number): SpaceObject {
  const { position, orientation, velocity, turnRate, centre } = ship.body;
  const rest = spawnObject(world, { type: ship.type, position, orientation, side: Side.neutral });
  copy(rest.body.velocity, velocity);
  copy(rest.body.turnRate, turnRate);
  copy(rest.body.centre, centre);
  rest.status.targetable = false;
  // Its loss is the ship's, which is reported under the ship's slot.
  rest.status.destroyedReported = true;

  const parts = ownParts(world, ship);
  rest.parts = parts.map((part, index) => loosePart(part, part.present && index !== kept));
  ship.parts = parts.map((part, index) => loosePart(part, index === kept));
  for (const half of [ship, rest]) {
    half.status.capsShown = true;
    half.body.passesThrough = half === ship ? rest.id : ship.id;
    recentre(world, half);
    strip(half);
  }
  return rest;
}

/** Moves the origin to the centre of the parts that are left, which stay where they stand. */
export function recentre(world: World, object: SpaceObject): void {
  const { body } = object;
  const { centre, mass, radius } = measureParts(designOf(world, object).model, ownParts(world, object));
  teleport(body, world.tick, toWorld(vec3(), body, subtract(vec3(), centre, body.centre)));
  copy(body.centre, centre);
  body.mass = mass;
  body.radius = radius;
}

function strip(object: SpaceObject): void {
  const { defences } = object;
  object.arms = null;
  defences.shields.fill(0);
  defences.armour.fill(0);
  defences.fullShield = 0;
  defences.fullArmour = 0;
  object.status.doomed = false;
  letGo(object.helm);
}
