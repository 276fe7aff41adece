// Makes batches of the surfaces that parts carry in place of faces.

import type { Axes, ReadonlyTriple } from '../../sim/world/model-types.ts';
import { shardAt } from './mesh-batches.ts';
import { type MeshBatch, SHARDS_PER_PART, type Surface } from './mesh-types.ts';
import { joinIndices, joinValues, pickVertices, placeValues } from './vertices.ts';

/** One of a part's surfaces, and where the part stands in the model. */
export interface PlacedSurface {
  surface: Surface;
  part: number;
  origin: ReadonlyTriple;
  axes: Axes;
  damagedModel: boolean;
}

const NO_HIGHLIGHT = -1;

export function indicesAt({ levels }: Surface, away: number): Uint32Array {
  return (levels.findLast(({ fromDistance }) => fromDistance <= away) ?? levels[0]).indices;
}

/** A vertex is made once for each shard and side that uses it, and not at all if this level does not. */
function batchOf({ surface, part, origin, axes, damagedModel }: PlacedSurface, away: number): MeshBatch {
  const { positions } = surface.vertices;
  const triangles = indicesAt(surface, away);
  const sides = surface.twoSided ? 2 : 1;
  const copies = sides * SHARDS_PER_PART;
  // Each vertex's number plus one, so that the coarse levels leave most of this memory untouched.
  const made = new Uint32Array((positions.length / 3) * copies);
  const indices = new Uint32Array(triangles.length * sides);
  const keys = new Uint32Array(indices.length);
  let [count, written] = [0, 0];
  for (let at = 0; at < triangles.length; at += 3) {
    const a = 3 * triangles[at];
    const b = 3 * triangles[at + 1];
    const c = 3 * triangles[at + 2];
    const shard = shardAt(
      positions[a] + positions[b] + positions[c],
      positions[a + 1] + positions[b + 1] + positions[c + 1],
      positions[a + 2] + positions[b + 2] + positions[c + 2],
    );
    for (let side = 0; side < sides; side++) {
      for (let corner = 0; corner < 3; corner++) {
        const key = triangles[at + (side ? 2 - corner : corner)] * copies + side * SHARDS_PER_PART + shard;
        if (made[key] === 0) {
          keys[count] = key;
          made[key] = ++count;
        }
        indices[written++] = made[key] - 1;
      }
    }
  }

  const sources = new Uint32Array(count);
  for (let vertex = 0; vertex < count; vertex++) sources[vertex] = keys[vertex] / copies;
  const vertices = pickVertices(surface.vertices, sources);
  const { normals } = vertices;
  placeValues(normals, axes, 1, [0, 0, 0], normals);
  placeValues(vertices.positions, axes, 1, origin, vertices.positions);
  const pieces = new Float32Array(4 * count);
  for (let vertex = 0; vertex < count; vertex++) {
    pieces[4 * vertex] = part;
    pieces[4 * vertex + 1] = keys[vertex] % SHARDS_PER_PART;
    pieces[4 * vertex + 2] = Number(surface.cap);
    pieces[4 * vertex + 3] = Number(damagedModel);
    if (keys[vertex] % copies >= SHARDS_PER_PART)
      for (let axis = 0; axis < 3; axis++) normals[3 * vertex + axis] *= -1;
  }
  return {
    ...vertices,
    finish: surface.finish,
    baked: new Float32Array(3 * count),
    highlights: new Float32Array(count).fill(NO_HIGHLIGHT),
    pieces,
    indices,
  };
}

function joined(batches: MeshBatch[]): MeshBatch {
  if (batches.length === 1) return batches[0];
  const all = (name: Exclude<keyof MeshBatch, 'finish' | 'indices'>): Float32Array =>
    joinValues(batches.flatMap((batch) => batch[name] ?? []));
  return {
    finish: batches[0].finish,
    positions: all('positions'),
    normals: all('normals'),
    uvs: all('uvs'),
    tints: all('tints'),
    glows: all('glows'),
    baked: all('baked'),
    highlights: all('highlights'),
    pieces: all('pieces'),
    indices: joinIndices(
      batches.map(({ indices, highlights }) => ({ indices, vertexCount: highlights.length })),
    ),
  };
}

/** One batch for each finish, at the detail that is drawn from `away`. */
export function batchSurfaces(surfaces: readonly PlacedSurface[], away: number): MeshBatch[] {
  const groups = new Map<string, MeshBatch[]>();
  for (const placed of surfaces) {
    const key = JSON.stringify(placed.surface.finish);
    groups.set(key, [...(groups.get(key) ?? []), batchOf(placed, away)]);
  }
  return [...groups.values()].map(joined).filter(({ indices }) => indices.length > 0);
}
