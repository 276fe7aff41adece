import { Random } from '../../../sim/math/random.ts';
import { addScaled, distance, mix, normalize, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { Texel } from '../paint/finish.ts';
import type { Patch, Shape } from './shape.ts';
import { skin } from './skin.ts';

/** The share of a hull's cells that carry a slab. */
const CLAD_SHARE = 0.55;
/** A slab's thickness at most, and the gap round it, as shares of its size. */
const THICKNESS = 0.075;
const GAP = 0.06;

function within(grid: Vec3[][], row: number, column: number, across: number, along: number): Vec3 {
  const onRow = (points: Vec3[]): Vec3 => mix(vec3(), points[column], points[column + 1], across);
  return mix(vec3(), onRow(grid[row]), onRow(grid[row + 1]), along);
}

function bearsMarking({ finish }: Patch, { x, y, z }: Vec3, normal: Vec3): boolean {
  const texel = Object.assign(new Texel(), {
    x,
    y,
    z,
    normalX: normal.x,
    normalY: normal.y,
    normalZ: normal.z,
  });
  for (const layer of finish.layers) layer(texel);
  return texel.isStencilled;
}

function slabsOnFacet(patch: Patch, row: number, column: number, size: number, random: Random): Shape {
  const pointAt = (across: number, along: number): Vec3 => within(patch.points, row, column, across, along);
  const width = distance(pointAt(0, 0.5), pointAt(1, 0.5));
  const height = distance(pointAt(0.5, 0), pointAt(0.5, 1));
  const columns = Math.round(width / size);
  const rows = Math.round(height / size / 1.5);
  const normal = normalize(vec3(), within(patch.normals, row, column, 0.5, 0.5));

  return Array.from({ length: columns * rows }, (_, cell): Shape => {
    if (random.fraction() > CLAD_SHARE) return [];
    const ring = (inset: number, lift: number): Vec3[] => {
      const left = (cell % columns) / columns + inset / width;
      const right = ((cell % columns) + 1) / columns - inset / width;
      const near = Math.floor(cell / columns) / rows + inset / height;
      const far = (Math.floor(cell / columns) + 1) / rows - inset / height;
      const corners = [pointAt(left, near), pointAt(right, near), pointAt(right, far), pointAt(left, far)];
      return corners.map((corner) => addScaled(corner, corner, normal, lift));
    };
    if (ring(size / 4, 0).some((corner) => bearsMarking(patch, corner, normal))) return [];
    const thickness = size * THICKNESS * random.between(0.4, 1);
    const rings = [ring(size * GAP, -thickness / 4), ring(size * GAP + thickness, thickness)];
    return skin(rings, { finish: patch.finish, isOpenAtFirst: true });
  }).flat();
}

/** A hull with slabs of armour about `size` units wide raised on its outer facets, in its own paint and clear of its markings. */
export function clad(hull: Shape, size: number): Shape {
  const random = new Random(hull.length * size);
  const slabs = hull
    .filter(({ finish }) => finish === hull[0].finish)
    .flatMap((patch) =>
      patch.points
        .slice(1)
        .flatMap((points, row) =>
          points.slice(1).flatMap((_, column) => slabsOnFacet(patch, row, column, size, random)),
        ),
    );
  return [...hull, ...slabs];
}
