// Where a part stands in the world, for an object that takes its place.

import { fromAngles, mat3, multiply } from '../math/matrix.ts';
import { scale, vec3 } from '../math/vector.ts';
import type { Stance } from './body.ts';
import { partPoint } from './body.ts';
import { componentsOf } from './components.ts';
import { shifted } from './hold.ts';
import type { Part } from './parts.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';
import { designOf, partsOf } from './world.ts';

/** The part's own frame, or the model's for a part that it lacks. */
export function frameOfPart(world: World, ship: SpaceObject, index: number): Stance {
  const { body } = ship;
  const part: Part | undefined = partsOf(world, ship)[index];
  if (!part) return shifted(body, scale(vec3(), body.centre, -1));
  const orientation = Float64Array.from(designOf(world, ship).model.parts[index].mountingAxes);
  multiply(orientation, multiply(mat3(), body.orientation, part.turn), orientation);
  return { position: partPoint(vec3(), body, part, vec3()), orientation };
}

/** Null for a component that the ship never had. */
export function frameOfComponent(world: World, ship: SpaceObject, component: number | null): Stance | null {
  const found = component === null ? undefined : componentsOf(world, ship)[component];
  return found ? frameOfPart(world, ship, found.part) : null;
}

/** Turned about its own axes. */
export function turned({ position, orientation }: Stance, pitch: number, yaw: number, roll: number): Stance {
  return { position, orientation: multiply(mat3(), orientation, fromAngles(mat3(), pitch, yaw, roll)) };
}

/** Where an object's body stands when its model's frame is `frame`. */
export function stanceInFrame(frame: Stance, { body }: SpaceObject): Stance {
  return shifted(frame, body.centre);
}
