// The parts of a ship that Scoop Up works.

import type { Vec3 } from '../math/vector.ts';
import { addScaled, fromTriple, subtract, toTriple, vec3 } from '../math/vector.ts';
import { partDirection, partPoint, toWorld } from '../world/body.ts';
import { PointListKind } from '../world/model-types.ts';
import type { Part, PlayOptions } from '../world/parts.ts';
import { partNamed, playTrack, toModel } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, ownParts, partsOf } from '../world/world.ts';

interface BayLayout {
  /** The names of the parts that hold the tractor points and the door point. */
  hull: string;
  doorway: string;
  /** How far out from the door point the pod comes to rest. */
  stowDistance: number;
  /** The doors' places among the model's parts. */
  doors: readonly number[];
}

const NANNY: BayLayout = { hull: 'Nanny', doorway: 'nan_door3', stowDistance: 3000, doors: [1] };
const ANTANOV: BayLayout = { hull: 'Antanov', doorway: 'Antanov', stowDistance: 3400, doors: [1, 2] };
const LAYOUTS: Partial<Record<number, BayLayout>> = { [ShipType.nanny]: NANNY, [ShipType.antanov]: ANTANOV };
const ANY_OTHER: BayLayout = { ...ANTANOV, doors: [] };

const BEAMS = 2;
const DOOR_TRACK = 'opendoor';
/** How far the track plays in a move. */
const DOOR_SPEED = 1;
/** The part that the doors are heard from, whatever the ship. */
const SOUNDING_PART = 1;
const ORIGIN = vec3();
const FORWARD = vec3(0, 0, 1);

export function stowDistance(ship: SpaceObject): number {
  return layoutOf(ship).stowDistance;
}

/** Where the beams leave the hull, in the ship's frame. */
export function beamPoints(world: World, ship: SpaceObject): Vec3[] {
  const { part, points } = pointsOn(world, ship, layoutOf(ship).hull, PointListKind.tractor);
  return points
    .slice(0, BEAMS)
    .map((point) => subtract(point, toModel(point, part, point), ship.body.centre));
}

/** The place `distance` out from the door point, along its part's Z axis. */
export function outFromDoor(world: World, ship: SpaceObject, distance: number): Vec3 {
  const { part, points } = pointsOn(world, ship, layoutOf(ship).doorway, PointListKind.door);
  const point = points.at(0);
  // Fix: a model with no door point takes the pod in at its nose, where the original's would wait for ever.
  if (!point) return toWorld(vec3(), ship.body, vec3(0, 0, distance));
  return partPoint(point, ship.body, part, addScaled(point, point, FORWARD, distance));
}

export function openBayDoors(world: World, ship: SpaceObject): void {
  moveDoors(world, ship, 'DOOROPEN', { from: 0, speed: DOOR_SPEED });
}

export function closeBayDoors(world: World, ship: SpaceObject): void {
  if (isActive(ship)) moveDoors(world, ship, 'DOORCLOS', { speed: -DOOR_SPEED });
}

function layoutOf({ type }: SpaceObject): BayLayout {
  return LAYOUTS[baseType(type)] ?? ANY_OTHER;
}

function moveDoors(world: World, ship: SpaceObject, sound: string, playback: PlayOptions): void {
  const { model } = designOf(world, ship);
  const parts = ownParts(world, ship);
  for (const door of layoutOf(ship).doors)
    if (door < parts.length) playTrack(model, parts, door, DOOR_TRACK, playback);
  const source = parts.at(SOUNDING_PART);
  if (!source) return;
  world.emit({
    event: 'sound',
    name: sound,
    object: ship.slot,
    position: toTriple(partPoint(vec3(), ship.body, source, ORIGIN)),
    direction: toTriple(partDirection(vec3(), ship.body, source, FORWARD)),
  });
}

/** The points of one kind on the part of that name. There are none if the model lacks the part. */
function pointsOn(
  world: World,
  ship: SpaceObject,
  name: string,
  kind: number,
): { part: Part; points: Vec3[] } {
  const { model } = designOf(world, ship);
  const index = partNamed(model, name);
  const list = index < 0 ? undefined : model.parts[index].pointLists.find((each) => each.kind === kind);
  return { part: partsOf(world, ship)[index], points: list?.points.map(fromTriple) ?? [] };
}
