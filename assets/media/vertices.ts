import type { Vertices } from './mesh-types.ts';

/** Calls `make` for each attribute, with how many numbers a vertex has of it. */
function eachAttribute(make: (name: keyof Vertices, width: number) => Float32Array): Vertices {
  return {
    positions: make('positions', 3),
    normals: make('normals', 3),
    uvs: make('uvs', 2),
    tints: make('tints', 4),
    glows: make('glows', 3),
  };
}

/** So many numbers for each of `picked`, in its order. */
export function pickValues(values: Float32Array, width: number, picked: ArrayLike<number>): Float32Array {
  const kept = new Float32Array(picked.length * width);
  for (let vertex = 0, to = 0; vertex < picked.length; vertex++) {
    for (let from = picked[vertex] * width, end = from + width; from < end; ) kept[to++] = values[from++];
  }
  return kept;
}

export function pickVertices(vertices: Vertices, picked: ArrayLike<number>): Vertices {
  return eachAttribute((name, width) => pickValues(vertices[name], width, picked));
}

export function joinValues(lists: readonly Float32Array[]): Float32Array {
  if (lists.length === 1) return lists[0];
  const joined = new Float32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const list of lists) {
    joined.set(list, at);
    at += list.length;
  }
  return joined;
}

export function joinVertices(all: readonly Vertices[]): Vertices {
  return eachAttribute((name) => joinValues(all.map((vertices) => vertices[name])));
}

/** Several lists of triangles as one, where each list's vertices follow those of the one before. */
export function joinIndices(lists: readonly { indices: Uint32Array; vertexCount: number }[]): Uint32Array {
  const joined = new Uint32Array(lists.reduce((sum, { indices }) => sum + indices.length, 0));
  let [at, first] = [0, 0];
  for (const { indices, vertexCount } of lists) {
    for (let corner = 0; corner < indices.length; corner++) joined[at++] = first + indices[corner];
    first += vertexCount;
  }
  return joined;
}

/** Turns each three numbers by `axes`, scales them and adds `origin`. `placed` may be `values` itself. */
export function placeValues(
  values: Float32Array,
  axes: readonly number[],
  scale = 1,
  origin: readonly number[] = [0, 0, 0],
  placed: Float32Array = new Float32Array(values.length),
): Float32Array {
  const [xx, xy, xz, yx, yy, yz, zx, zy, zz] = axes;
  const [originX, originY, originZ] = origin;
  for (let at = 0; at < values.length; at += 3) {
    const x = values[at];
    const y = values[at + 1];
    const z = values[at + 2];
    placed[at] = (xx * x + xy * y + xz * z) * scale + originX;
    placed[at + 1] = (yx * x + yy * y + yz * z) * scale + originY;
    placed[at + 2] = (zx * x + zy * y + zz * z) * scale + originZ;
  }
  return placed;
}
