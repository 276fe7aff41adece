import type { Stance } from './body.ts';
import { copyStance } from './hold.ts';
import { frameOfPart, stanceInFrame } from './part-stance.ts';
import { partNamed } from './parts.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';
import { designOf, ownParts } from './world.ts';

const CARGO_PART = 'Cargo pod';

/** While a Ripper carries a pod, the pod is disabled and a part of its own model shows in its place. */
export function showCargo(world: World, ripper: SpaceObject, shown: boolean): void {
  const index = partNamed(designOf(world, ripper).model, CARGO_PART);
  if (index >= 0) ownParts(world, ripper)[index].present = shown;
}

export function cargoStance(world: World, ripper: SpaceObject, pod: SpaceObject): Stance {
  const index = partNamed(designOf(world, ripper).model, CARGO_PART);
  return index < 0 ? copyStance(ripper.body) : stanceInFrame(frameOfPart(world, ripper, index), pod);
}
