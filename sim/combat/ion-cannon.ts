// Where a ship's ion cannon is, and which way it points. Its orders fire it.

import { approach } from '../math/scalar.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../math/time.ts';
import { atan2, wrapAngle } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { fromTriple, subtract, vec3 } from '../math/vector.ts';
import { toBody } from '../world/body.ts';
import { NO_PART, sphereOf } from '../world/layout.ts';
import { PointListKind } from '../world/model-types.ts';
import { partNamed, toModel, turnPart } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, ownParts, partsOf } from '../world/world.ts';

/** The part that turns, the part that the beam leaves, and how far that reaches. */
const DARK_REIGN = { turns: 'Dark Low Body', fires: 'Dark Focus', reach: 190_000 };
const OTHERS: Partial<Record<number, typeof DARK_REIGN>> = {
  [ShipType.boridin]: { turns: 'Bor Ion Cannon', fires: 'Bor Ion Cannon', reach: 400_000 },
  [ShipType.rogueBase]: { turns: 'cannon', fires: 'cannon', reach: 190_000 },
};

/** A model with no cannon, such as a stand-in, has `NO_PART` for both. It fires any way, from over its hull. */
export interface IonCannon {
  turns: number;
  fires: number;
  reach: number;
}

/** Null once the cannon has been shot off. */
export function ionCannonOf(world: World, ship: SpaceObject): IonCannon | null {
  const { model } = designOf(world, ship);
  const names = OTHERS[baseType(ship.type)] ?? DARK_REIGN;
  const turns = partNamed(model, names.turns);
  const focus = partNamed(model, names.fires);
  const fires = focus === NO_PART ? turns : focus;
  const lost = [turns, fires].some((part) => part !== NO_PART && !partsOf(world, ship)[part].present);
  return lost ? null : { turns, fires, reach: names.reach };
}

/** Where the beam leaves, in the ship's frame. */
export function muzzleOf(world: World, ship: SpaceObject, { fires }: IonCannon): Vec3 {
  if (fires === NO_PART) return vec3(0, -ship.body.radius / 4, 0);
  const { middle } = sphereOf(designOf(world, ship).model.parts[fires]);
  return pointsOn(world, ship, fires, PointListKind.ionBeam).at(0) ?? onShip(world, ship, fires, middle);
}

/** The barrel's two ends, in the ship's frame. */
export function barrelOf(world: World, ship: SpaceObject, cannon: IonCannon): [Vec3, Vec3] {
  const ends = cannon.turns === NO_PART ? [] : pointsOn(world, ship, cannon.turns, PointListKind.ionBarrel);
  return ends.length < 2 ? [vec3(), muzzleOf(world, ship, cannon)] : [ends[0], ends[1]];
}

/** Turns the cannon one move's way toward a point, and returns the radians that it is still off. It fires from either end. */
export function turnCannon(
  world: World,
  ship: SpaceObject,
  { turns }: IonCannon,
  point: Vec3,
  radiansPerSecond: number,
): number {
  if (turns === NO_PART) return 0;
  const parts = ownParts(world, ship);
  const { turn, swivelY } = parts[turns];
  const way = toBody(vec3(), ship.body, point);
  subtract(way, way, onShip(world, ship, turns, vec3()));
  const bearing = atan2(way.x, way.z) - atan2(turn[2], turn[8]);
  const off = wrapAngle(2 * bearing) / 2;
  const step = approach(0, off, (radiansPerSecond * TICKS_PER_MOVE) / TICKS_PER_SECOND);
  turnPart(designOf(world, ship).model, parts, turns, swivelY + step);
  return Math.abs(off - step);
}

function pointsOn(world: World, ship: SpaceObject, part: number, kind: number): Vec3[] {
  const list = designOf(world, ship).model.parts[part].pointLists.find((each) => each.kind === kind);
  return list?.points.map((point) => onShip(world, ship, part, fromTriple(point))) ?? [];
}

function onShip(world: World, ship: SpaceObject, part: number, point: Vec3): Vec3 {
  const place = toModel(vec3(), partsOf(world, ship)[part], point);
  return subtract(place, place, ship.body.centre);
}
