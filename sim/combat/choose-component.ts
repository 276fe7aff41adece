import { hullHit, MISS, segmentMeetsHull } from '../flight/hull-tests.ts';
import type { Vec3 } from '../math/vector.ts';
import { distance, subtract, vec3 } from '../math/vector.ts';
import { aimPointOf, canAimAtComponent, componentsOf } from '../world/components.ts';
import type { ComponentChoice } from '../world/layout.ts';
import { NO_PART } from '../world/layout.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { ComponentKind } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf } from '../world/world.ts';
import { isHeavy } from './part-damage.ts';

/** The generator shields the rest. A hull that guns can wear ends the fight; failing that, disarm and lame it. */
const WORTH_FIRST: readonly ComponentKind[] = [
  'shield-generator',
  'hull',
  'turret',
  'engine',
  'door',
  'other',
];

const path = vec3();

/** The component most worth a gun's fire among those in view from a point, or null. `among` narrows the choice. */
export function chooseComponent(
  world: World,
  from: Vec3,
  target: SpaceObject,
  among?: ComponentChoice,
): number | null {
  const ranked = componentsOf(world, target)
    .flatMap(({ kind }, number) => {
      const named = among === undefined || among === kind || among === number;
      if (!named || !givesToGuns(world, target, number)) return [];
      const gap = distance(from, aimPointOf(world, target, number).position);
      return [{ number, rank: WORTH_FIRST.indexOf(kind), gap }];
    })
    .sort((a, b) => a.rank - b.rank || a.gap - b.gap);
  return ranked.find(({ number }) => isInView(world, from, target, number))?.number ?? null;
}

/** Whether a shot from a point would reach the component before any other part of its ship. */
export function isInView(world: World, from: Vec3, target: SpaceObject, component: number): boolean {
  const { armouredBy, components } = designOf(world, target).layout;
  subtract(path, aimPointOf(world, target, component).position, from);
  return (
    segmentMeetsHull(world, target, from, path) === MISS ||
    armouredBy[hullHit.part] === armouredBy[components[component].part]
  );
}

/** False for a ship that has nothing left but heavy armour. */
export function isWorthGuns(world: World, ship: SpaceObject): boolean {
  const { layout, model } = designOf(world, ship);
  const { hullParts, components } = layout;
  if (hullParts.length === 0 || hullParts.some((part) => !isHeavy(model.parts[part]))) return true;
  return components.some((_, number) => givesToGuns(world, ship, number));
}

function givesToGuns(world: World, ship: SpaceObject, component: number): boolean {
  const { layout, model } = designOf(world, ship);
  const armoured = layout.armouredBy[layout.components[component].part];
  return armoured !== NO_PART && !isHeavy(model.parts[armoured]) && canAimAtComponent(world, ship, component);
}
