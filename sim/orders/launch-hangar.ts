// The inside of a launch tube. It is an object of its own, which only the player who waits in it sees.

import { mat3, multiply, transpose } from '../math/matrix.ts';
import { copy, scale, vec3 } from '../math/vector.ts';
import type { Hold } from '../world/body.ts';
import type { Gate } from '../world/gates.ts';
import { DOOR_TRACK, pointsOfKind } from '../world/gates.ts';
import { holdAt, shifted } from '../world/hold.ts';
import type { ObjectId } from '../world/ids.ts';
import { AttachmentKind } from '../world/model-types.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { hasRoom, spawnObject } from '../world/spawn.ts';
import { HANGAR_TYPE } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designFor, designOf, partsOf } from '../world/world.ts';
import { moveParts, soundFrom } from './passage.ts';

/** Each one's place among the hangar's parts, and how far its track plays in a move. */
const DOOR = { part: 2, speed: 4 };
const RETAINER = { part: 3, speed: 2 };

/** Lays the hangar over a tube, so that its retainer holds the ship where the tube does. */
export function makeHangar(world: World, carrier: SpaceObject, gate: Gate): ObjectId | null {
  const point = pointsOfKind(designFor(world, HANGAR_TYPE), AttachmentKind.launchPoint).at(0);
  if (!point || !hasRoom(world)) return null;
  const hangar = spawnObject(world, { type: HANGAR_TYPE, position: carrier.body.position });
  Object.assign(hangar.status, { hidden: true, sheltered: true, targetable: false });
  const orientation = multiply(mat3(), gate.orientation, transpose(mat3(), point.orientation));
  holdAt(
    world,
    hangar,
    carrier,
    shifted({ position: gate.position, orientation }, scale(vec3(), point.position, -1)),
  );
  return hangar.id;
}

export function moveRetainer(world: World, ship: SpaceObject, hangar: SpaceObject, way: 'down' | 'up'): void {
  moveParts(world, hangar, [RETAINER.part], 'deploy', way === 'down' ? RETAINER.speed : -RETAINER.speed);
  if (way === 'down') soundFrom(world, ship, 'LAUNCH_CLAMPS');
}

export function rideRetainer(world: World, hold: Hold, hangar: SpaceObject): void {
  const [point] = pointsOfKind(designOf(world, hangar), AttachmentKind.launchPoint, partsOf(world, hangar));
  if (hangar.body.hold) copy(hold.position, shifted(hangar.body.hold, point.position).position);
}

export function openHangar(world: World, ship: SpaceObject, hangar: SpaceObject): void {
  moveParts(world, hangar, [DOOR.part], DOOR_TRACK, DOOR.speed);
  soundFrom(world, ship, 'LAUNCH_DOORS');
}
