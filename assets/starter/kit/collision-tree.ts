import { subtract, toTriple, vec3 } from '../../../sim/math/vector.ts';
import type { CollisionNode } from '../../../sim/world/model-types.ts';
import type { ShpLevel } from '../../formats/shp-types.ts';
import { type Bounds, boundsOf, longestSide, middleOf } from './shape.ts';

const LEAF_FACES = 12;
const AXES = ['x', 'y', 'z'] as const;
export const UNTURNED = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** Boxes round a level's faces, each split in two at the median of its longest side. */
export function collisionTree({ faces, positions }: ShpLevel): CollisionNode[] {
  const corners = faces.map(({ vertices }) =>
    vertices.map((vertex) =>
      vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]),
    ),
  );
  const middles = corners.map((triangle) => middleOf(boundsOf(triangle)));
  const nodes: CollisionNode[] = [];
  let nodeCount = 0;

  function grow(held: number[]): Bounds & { index: number } {
    const index = nodeCount++;
    const halves = held.length > LEAF_FACES ? halve(held).map(grow) : [];
    const isLeaf = halves.length === 0;
    const bounds = boundsOf(
      isLeaf ? held.flatMap((face) => corners[face]) : halves.flatMap(({ min, max }) => [min, max]),
    );
    nodes[index] = {
      axes: UNTURNED,
      centre: toTriple(middleOf(bounds)),
      halfSize: toTriple(subtract(vec3(), bounds.max, middleOf(bounds))),
      children: isLeaf ? [-1, -1] : [halves[0].index, halves[1].index],
      faces: isLeaf ? held : [],
    };
    return { ...bounds, index };
  }

  function halve(held: number[]): number[][] {
    const spread = boundsOf(held.map((face) => middles[face]));
    const [axis] = AXES.filter((each) => spread.max[each] - spread.min[each] === longestSide(spread));
    const sorted = held.toSorted((a, b) => middles[a][axis] - middles[b][axis]);
    return [sorted.slice(0, held.length >> 1), sorted.slice(held.length >> 1)];
  }

  grow(faces.map((_, index) => index));
  return nodes;
}
