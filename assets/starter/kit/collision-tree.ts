import { mix, subtract, toTriple, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { CollisionNode } from '../../../sim/world/types.ts';
import type { ShpLevel } from '../../formats/shp-types.ts';
import { boundsOf, longestSide } from './shape.ts';

const LEAF_FACES = 12;
export const UNTURNED = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** Boxes round a level's faces, each split in two at the median of its longest side. */
export function collisionTree({ faces, positions }: ShpLevel): CollisionNode[] {
  const corners: Vec3[][] = faces.map(({ vertices }) =>
    vertices.map((vertex) => vec3(...positions.subarray(3 * vertex, 3 * vertex + 3))),
  );
  const nodes: CollisionNode[] = [];

  function grow(held: number[]): number {
    const bounds = boundsOf(held.flatMap((face) => corners[face]));
    const centre = mix(vec3(), bounds.min, bounds.max, 0.5);
    const halfSize = toTriple(subtract(vec3(), bounds.max, centre));
    const leaf = {
      axes: UNTURNED,
      centre: toTriple(centre),
      halfSize,
      children: [-1, -1] as const,
      faces: held,
    };
    const index = nodes.push(leaf) - 1;
    if (held.length > LEAF_FACES) {
      const axis = (['x', 'y'] as const).find(
        (each) => bounds.max[each] - bounds.min[each] === longestSide(bounds),
      );
      const place = (face: number): number =>
        corners[face].reduce((sum, corner) => sum + corner[axis ?? 'z'], 0);
      const sorted = held.toSorted((a, b) => place(a) - place(b));
      const half = held.length >> 1;
      nodes[index] = {
        ...leaf,
        faces: [],
        children: [grow(sorted.slice(0, half)), grow(sorted.slice(half))],
      };
    }
    return index;
  }

  grow(faces.map((_, index) => index));
  return nodes;
}
