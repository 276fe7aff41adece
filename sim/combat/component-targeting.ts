import { wasPressed } from '../controls.ts';
import { cheapest } from '../math/cheapest.ts';
import { distance } from '../math/vector.ts';
import { aimPointOf, canAimAtComponent, componentsOf } from '../world/components.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { COMPONENT_KINDS } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { findObject } from '../world/world.ts';

/** Steps through the target's components, kind by kind, and past the last to the ship as a whole. */
export function workComponentKeys(world: World, seat: Seat): void {
  const step =
    Number(wasPressed(seat.controls, 'next-component')) -
    Number(wasPressed(seat.controls, 'previous-component'));
  const target = step === 0 ? null : findObject(world, seat.target);
  if (!target) return;
  const components = componentsOf(world, target);
  const rank = (number: number): number => COMPONENT_KINDS.indexOf(components[number].kind);
  const ring = [null, ...choices(world, target).sort((a, b) => rank(a) - rank(b))];
  seat.component = ring[(ring.indexOf(seat.component) + step + ring.length) % ring.length];
}

/** A lost component gives way to the nearest of its kind, so that one run can take a row of turrets. */
export function keepComponent(world: World, seat: Seat, target: SpaceObject): void {
  if (seat.component === null || canAimAtComponent(world, target, seat.component)) return;
  const components = componentsOf(world, target);
  const { kind } = components[seat.component];
  seat.component = cheapest(
    choices(world, target).filter((number) => components[number].kind === kind),
    (number) => distance(seat.lastPosition, aimPointOf(world, target, number).position),
  );
}

function choices(world: World, target: SpaceObject): number[] {
  return [...componentsOf(world, target).keys()].filter((number) => canAimAtComponent(world, target, number));
}
