import { fromTriple, toTriple, vec3 } from '../math/vector.ts';
import { PROJECT_WARP, PROJECTOR } from '../orders/boridin.ts';
import { orderOfKind } from '../orders/stack.ts';
import { partPoint, toBody } from '../world/body.ts';
import type { ReadonlyTriple } from '../world/model-types.ts';
import { PointListKind } from '../world/model-types.ts';
import { partNamed } from '../world/parts.ts';
import type { WarpProjection } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, partsOf } from '../world/world.ts';

export function projectionSnapshots(world: World, objects: readonly SpaceObject[]): WarpProjection[] {
  return objects.flatMap((ship) => {
    const order = orderOfKind(ship, PROJECT_WARP);
    return order ? [{ slot: ship.slot, since: order.stageBeganAt, emitters: emittersOf(world, ship) }] : [];
  });
}

/** A model that has none projects from its middle. */
function emittersOf(world: World, ship: SpaceObject): ReadonlyTriple[] {
  const { model } = designOf(world, ship);
  const index = partNamed(model, PROJECTOR);
  const list = model.parts[index]?.pointLists.find(({ kind }) => kind === PointListKind.warpProjectors);
  if (!list?.points.length) return [[0, 0, 0]];
  const part = partsOf(world, ship)[index];
  return list.points.map((point) =>
    toTriple(toBody(vec3(), ship.body, partPoint(vec3(), ship.body, part, fromTriple(point)))),
  );
}
