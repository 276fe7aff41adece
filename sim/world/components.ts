// Questions about a large ship's components. What destroys them is in `sim/combat/part-damage.ts`.

import type { Vec3 } from '../math/vector.ts';
import { vec3 } from '../math/vector.ts';
import { partPoint } from './body.ts';
import type { Component, ComponentChoice } from './layout.ts';
import { assemblyOf, componentsNamed, NO_PART } from './layout.ts';
import type { SpaceObject } from './space-object.ts';
import { canBeAimedAt } from './space-object.ts';
import type { ComponentKind } from './types.ts';
import type { World } from './world.ts';
import { designOf, ownParts, partsOf } from './world.ts';

/** A place to shoot at, and how it moves. A body serves as one. */
export interface AimPoint {
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly radius: number;
}

export function componentsOf(world: World, ship: SpaceObject): readonly Component[] {
  return designOf(world, ship).layout.components;
}

/** Their numbers, whether they are lost or not. */
export function componentsOfKind(world: World, ship: SpaceObject, kind: ComponentChoice): number[] {
  return componentsNamed(designOf(world, ship).layout, kind);
}

/** A component that the ship never had counts as lost. */
export function isComponentLost({ structure }: SpaceObject, component: number): boolean {
  return structure?.components[component]?.lost ?? true;
}

/** Whether it had components of a kind, and has none now. */
export function hasLostAll(world: World, ship: SpaceObject, kind: ComponentKind): boolean {
  const all = componentsOfKind(world, ship, kind);
  return all.length > 0 && all.every((component) => isComponentLost(ship, component));
}

export function canAimAtComponent(world: World, ship: SpaceObject, component: number): boolean {
  const state = ship.structure?.components[component];
  return (
    !!state?.targetable &&
    !state.lost &&
    partsOf(world, ship)[componentsOf(world, ship)[component].part].present
  );
}

/** Whether a ship can be aimed at, and its component too if one is named. */
export function canAimAt(world: World, ship: SpaceObject, component: number | null): boolean {
  return canBeAimedAt(ship) && (component === null || canAimAtComponent(world, ship, component));
}

/** Hides a component's assembly behind its damaged model, as for an empty cargo slot, or shows it again. */
export function showComponent(world: World, ship: SpaceObject, component: number, shown: boolean): void {
  if (isComponentLost(ship, component)) return;
  const { model } = designOf(world, ship);
  for (const part of assemblyOf(model, componentsOf(world, ship)[component].part))
    ownParts(world, ship)[part].present = shown !== model.parts[part].damagedModel;
}

/** The middle of a component, or of the ship where there is none or it is lost. */
export function aimPointOf(world: World, ship: SpaceObject, component: number | null): AimPoint {
  const { body } = ship;
  if (component === null || isComponentLost(ship, component)) return body;
  const { part, middle, radius } = componentsOf(world, ship)[component];
  const position = partPoint(vec3(), body, partsOf(world, ship)[part], middle);
  return { position, velocity: body.velocity, radius };
}

/** The share of its armour that a component has left. One that has none to lose counts as whole. */
export function componentHealth(world: World, ship: SpaceObject, component: number): number {
  if (!ship.structure || isComponentLost(ship, component)) return 0;
  const { layout, model } = designOf(world, ship);
  const armoured = layout.armouredBy[layout.components[component].part];
  return armoured === NO_PART ? 1 : ship.structure.armour[armoured] / model.parts[armoured].armour;
}
