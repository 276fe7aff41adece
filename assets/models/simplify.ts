// Makes the levels of detail and the shape that is struck. WebAssembly gives the same bits on every machine.

import { MeshoptSimplifier, type SimplifierFlags } from 'meshoptimizer/simplifier';
import type { SurfaceLevel } from '../media/mesh-types.ts';
import { pickValues } from '../media/vertices.ts';
import type { PlainMesh } from './primitives.ts';
import type { Triangles } from './scene-types.ts';

/** Where each coarser level begins, in the model's longest side, and the triangles that it aims at. */
const LEVELS = [
  { fromSides: 3, triangles: 10_000 },
  { fromSides: 9, triangles: 2000 },
  { fromSides: 25, triangles: 400 },
];
const SOLID_TRIANGLES = 4000;
/** A level that would not save a third is not worth its draw calls. */
const LEAST_SAVING = 1.5;
/** A small piece keeps at least a box's worth. */
const FEWEST_TRIANGLES = 12;
/** As a share of a mesh's size. */
const MOST_ERROR = 0.1;
/** Of a normal's three numbers, the two texture coordinates and the tint's red, green and blue. */
const WEIGHTS = [0.05, 0.05, 0.05, 0.2, 0.2, 0.1, 0.1, 0.1];
const FLAGS: SimplifierFlags[] = ['Permissive', 'Prune'];

function cornersWanted(corners: number, share: number): number {
  return Math.min(corners, 3 * Math.max(FEWEST_TRIANGLES, Math.floor((corners / 3) * share)));
}

/** Loose triangles have no shared edges to collapse, so what stays far too fine is merged on a grid. */
function forced(indices: Uint32Array, positions: Float32Array, wanted: number): Uint32Array {
  if (indices.length <= LEAST_SAVING * wanted) return indices;
  return MeshoptSimplifier.simplifySloppy(indices, positions, 3, null, wanted, 1)[0];
}

/** @param triangles In the whole model, whose budget each mesh has a share of. */
export function levelsOfMesh(
  { vertices, indices }: PlainMesh,
  triangles: number,
  side: number,
): SurfaceLevel[] {
  const { positions, normals, uvs, tints } = vertices;
  const attributes = new Float32Array((positions.length / 3) * WEIGHTS.length).map((_, at) => {
    const [vertex, column] = [Math.floor(at / WEIGHTS.length), at % WEIGHTS.length];
    if (column < 3) return normals[3 * vertex + column];
    return column < 5 ? uvs[2 * vertex + column - 3] : tints[4 * vertex + column - 5];
  });
  const levels = [{ fromDistance: 0, indices }];
  for (const level of LEVELS.filter((each) => LEAST_SAVING * each.triangles < triangles)) {
    const finer = levels[levels.length - 1].indices;
    const wanted = Math.min(finer.length, cornersWanted(indices.length, level.triangles / triangles));
    const [coarser] = MeshoptSimplifier.simplifyWithAttributes(
      finer,
      positions,
      3,
      attributes,
      WEIGHTS.length,
      WEIGHTS,
      null,
      wanted,
      MOST_ERROR,
      FLAGS,
    );
    levels.push({ fromDistance: level.fromSides * side, indices: forced(coarser, positions, wanted) });
  }
  return levels;
}

/** One piece's meshes with no seams between them. `triangles` is as above. */
export function solidOf({ positions, indices }: Triangles, triangles: number): Triangles {
  if (indices.length === 0) return { positions: new Float32Array(), indices };
  const firstAlike = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const welded = indices.map((vertex) => firstAlike[vertex]);
  const wanted = cornersWanted(indices.length, SOLID_TRIANGLES / triangles);
  const [simpler] = MeshoptSimplifier.simplify(welded, positions, 3, wanted, MOST_ERROR);
  const used = new Map<number, number>();
  const kept = forced(simpler, positions, wanted).map((vertex) => {
    if (!used.has(vertex)) used.set(vertex, used.size);
    return used.get(vertex) ?? 0;
  });
  return { positions: pickValues(positions, 3, [...used.keys()]), indices: kept };
}
