import { copy, vec3 } from '../math/vector.ts';
import { memberFor } from '../world/flights.ts';
import { release } from '../world/hold.ts';
import { noteArmour } from '../world/pilots.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { clearOrders } from './stack.ts';

/** Takes an object out of the mission and frees its slot. A seat's slot stays its own. */
export function retire(world: World, object: SpaceObject): void {
  const { state } = world;
  if (object.status.gone) return;
  object.status.gone = true;
  clearOrders(world, object);
  if (!object.status.exploding) takeHeldAlong(world, object);
  noteArmour(world, object);
  const member = memberFor(world, object);
  if (member) member.leftFrom = copy(vec3(), object.body.position);
  state.objects[object.slot] = null;
  if (object.crew.seat === null) state.freeSlots.push(object.slot);
}

/** A carrier that leaves whole takes the computer's ships in it along, and leaves a player outside. */
function takeHeldAlong(world: World, carrier: SpaceObject): void {
  for (const ship of world.state.objects) {
    if (ship?.body.hold?.carrier !== carrier.id) continue;
    if (ship.crew.seat === null) retire(world, ship);
    else release(ship);
  }
}
