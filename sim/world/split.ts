import { Guns } from '../combat/guns.ts';
import { copy, subtract, vec3 } from '../math/vector.ts';
import type { Part } from './parts.ts';
import type { SpaceObject } from './space-object.ts';
import { Side } from './types.ts';

/**
 * Cuts a ship in two. The ship keeps its slot and `kept`; the object returned takes every other part,
 * with the ship's place, velocity and turn, and is neutral and not targetable. Both show their caps,
 * move their origins to their parts' centre, pass through each other, and have no weapons, shields
 * or armour. It needs a free slot: see `World.hasRoom`.
 */
export function splitOff(ship: SpaceObject, kept: Part): SpaceObject {
  const { type, position, orientation } = ship;
  const rest = ship.world.spawn({ type, position, orientation, side: Side.neutral });
  copy(rest.velocity, ship.velocity);
  copy(rest.turnRate, ship.turnRate);
  copy(rest.centre, ship.centre);
  rest.targetable = false;
  // Its loss is the ship's, which is reported under the ship's slot.
  rest.destroyedReported = true;

  rest.parts.rehangAs(ship.parts);
  ship.parts.rehangAs(ship.parts);
  ship.parts.all.forEach((part, index) => {
    rest.parts.all[index].present = part.present && part !== kept;
    part.present = part === kept;
  });
  for (const half of [ship, rest]) {
    half.capsShown = true;
    half.passesThrough = half === ship ? rest : ship;
    recentre(half);
    strip(half);
  }
  return rest;
}

/** Moves the origin to the centre of the parts that are left, which stay where they stand. */
function recentre(object: SpaceObject): void {
  const { centre, mass, radius } = object.parts.measure();
  object.teleport(object.toWorld(vec3(), subtract(vec3(), centre, object.centre)));
  copy(object.centre, centre);
  object.mass = mass;
  object.radius = radius;
}

function strip(object: SpaceObject): void {
  object.guns = new Guns(object, []);
  object.turrets = [];
  object.racks = [];
  object.countermeasures = 0;
  object.shields.fill(0);
  object.armour.fill(0);
  object.fullShield = 0;
  object.fullArmour = 0;
  object.doomed = false;
  object.idle();
}
