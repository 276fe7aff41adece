// What a snapshot says of large ships: their fires, and the components of a seat's target.

import { isInView } from '../combat/choose-component.ts';
import { isHeavy } from '../combat/part-damage.ts';
import { NEVER } from '../math/time.ts';
import type { Triple } from '../math/vector.ts';
import { subtract, toTriple, vec3 } from '../math/vector.ts';
import { BREAK_UP, breakUpShare } from '../orders/break-up.ts';
import { orderOfKind } from '../orders/stack.ts';
import { aimPointOf, componentHealth, componentsOf, isComponentLost } from '../world/components.ts';
import { listedPoints } from '../world/hull-points.ts';
import { NO_PART } from '../world/layout.ts';
import { PointListKind } from '../world/model-types.ts';
import { toModel } from '../world/parts.ts';
import type { BurningHull, ComponentStatus, TargetStatus } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, partsOf } from '../world/world.ts';

/** A fire on a wreck, in the wreck's radii. */
const WRECK_FIRE_RADII = 0.1;
/** A component that was struck this lately is lit on the display. */
const STRUCK_TICKS = 20;

/** Null for a ship that has lost nothing. */
export function burningHull(world: World, ship: SpaceObject): BurningHull | null {
  const { slot, body, status, structure } = ship;
  if (!structure || !(status.exploding || structure.components.some(({ lost }) => lost))) return null;
  const pointsOf = (kind: number): Triple[] =>
    status.wreck ? listedPoints(world, ship, kind).map(toTriple) : [];
  const parts = partsOf(world, ship);
  const stumps = componentsOf(world, ship)
    .filter(({ part }) => !status.wreck && !parts[part].present)
    .map(({ part, middle, radius }) => ({
      position: toTriple(subtract(vec3(), toModel(vec3(), parts[part], middle), body.centre)),
      radius,
    }));
  const smoke = pointsOf(PointListKind.wreckSmoke).map((position) => ({
    position,
    radius: WRECK_FIRE_RADII * body.radius,
  }));
  const breakUp = orderOfKind(ship, BREAK_UP);
  return {
    slot,
    scorched: breakUp ? breakUpShare(world, breakUp) : 0,
    fires: [...stumps, ...smoke],
    arcs: pointsOf(PointListKind.wreckSparks),
    lights: pointsOf(PointListKind.wreckLight),
  };
}

/** Nothing for a small ship. */
export function structureStatus(
  world: World,
  ship: SpaceObject,
  target: SpaceObject,
  chosen: number | null,
): Pick<TargetStatus, 'components' | 'shielded' | 'chosen'> {
  const { structure } = target;
  if (!structure) return {};
  const { layout, model } = designOf(world, target);
  const components = layout.components.flatMap(({ name, kind, part }, number): ComponentStatus[] => {
    const { targetable, lastHitAt } = structure.components[number];
    const armoured = layout.armouredBy[part];
    if (!targetable) return [];
    return [
      {
        number,
        name,
        kind,
        armour: componentHealth(world, target, number),
        lost: isComponentLost(target, number),
        heavy: armoured !== NO_PART && isHeavy(model.parts[armoured]),
        struck: lastHitAt !== NEVER && world.tick - lastHitAt <= STRUCK_TICKS,
      },
    ];
  });
  const { shielded } = structure;
  if (chosen === null) return { components, shielded };
  const { position, radius } = aimPointOf(world, target, chosen);
  const inView = isInView(world, ship.body.position, target, chosen);
  return {
    components,
    shielded,
    chosen: {
      number: chosen,
      offset: toTriple(subtract(vec3(), position, target.body.position)),
      radius,
      inView,
    },
  };
}
