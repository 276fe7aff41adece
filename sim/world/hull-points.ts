import type { Vec3 } from '../math/vector.ts';
import { fromTriple, subtract, vec3 } from '../math/vector.ts';
import { toModel } from './parts.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';
import { designOf, partsOf } from './world.ts';

/** The points of one `PointListKind` on the parts that a ship shows, in its body's frame. */
export function listedPoints(world: World, ship: SpaceObject, kind: number): Vec3[] {
  const { model } = designOf(world, ship);
  return partsOf(world, ship).flatMap((part, index) =>
    part.present
      ? model.parts[index].pointLists
          .filter((list) => list.kind === kind)
          .flatMap(({ points }) => points)
          .map((point) => subtract(vec3(), toModel(vec3(), part, fromTriple(point)), ship.body.centre))
      : [],
  );
}
