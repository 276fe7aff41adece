// Turns a glTF primitive into plain triangles, placed where its node stands.

import { type Accessor, MathUtils, type mat4, Primitive } from '@gltf-transform/core';
import { cross, dot, normalize, put, set, subtract, type Vec3, vec3 } from '../../sim/math/vector.ts';
import type { Vertices } from '../media/mesh-types.ts';
import { joinIndices, joinVertices, pickVertices, placeValues } from '../media/vertices.ts';
import type { Coat } from './materials.ts';

export interface PlainMesh {
  vertices: Vertices;
  indices: Uint32Array;
}

/** `width` numbers a vertex. One that the accessor lacks, such as an alpha, is `otherwise`. */
function valuesOf(accessor: Accessor | null, count: number, width: number, otherwise: number): Float32Array {
  const values = new Float32Array(count * width).fill(otherwise);
  const stored = accessor?.getArray();
  if (!accessor || !stored) return values;
  const [size, type, normalized] = [
    accessor.getElementSize(),
    accessor.getComponentType(),
    accessor.getNormalized(),
  ];
  for (let vertex = 0; vertex < count; vertex++) {
    for (let column = 0; column < Math.min(size, width); column++) {
      const value = stored[vertex * size + column];
      values[vertex * width + column] = normalized ? MathUtils.decodeNormalizedInt(value, type) : value;
    }
  }
  return values;
}

/** Points and lines give none. */
function trianglesOf(primitive: Primitive, count: number, mirrored: boolean): Uint32Array {
  const listed = primitive.getIndices()?.getArray();
  const corners = listed ? new Uint32Array(listed) : new Uint32Array(count).map((_, corner) => corner);
  const stray = corners.find((corner) => corner >= count);
  if (stray !== undefined) throw new Error(`a mesh uses vertex ${stray}, and has ${count}`);
  const mode = primitive.getMode();
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
  if (![TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN].includes(mode)) return new Uint32Array();
  const faces = mode === TRIANGLES ? Math.floor(corners.length / 3) : Math.max(0, corners.length - 2);
  const indices = new Uint32Array(3 * faces);
  for (let face = 0; face < faces; face++) {
    const first = mode === TRIANGLES ? 3 * face : face;
    const reversed = mirrored !== (mode === TRIANGLE_STRIP && face % 2 === 1);
    indices[3 * face] = corners[mode === TRIANGLE_FAN ? 0 : first];
    indices[3 * face + 1] = corners[first + (reversed ? 2 : 1)];
    indices[3 * face + 2] = corners[first + (reversed ? 1 : 2)];
  }
  return indices;
}

const rowsOf = ([x, y, z]: Vec3[]): number[] => [x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z];

const read = (out: Vec3, values: Float32Array, at: number): Vec3 =>
  set(out, values[at], values[at + 1], values[at + 2]);

/** A mesh without normals is shaded flat, so each triangle gets corners of its own. */
function flatShaded({ vertices, indices }: PlainMesh): PlainMesh {
  const apart = pickVertices(vertices, indices);
  const [a, b, c, normal] = [vec3(), vec3(), vec3(), vec3()];
  for (let at = 0; at < apart.positions.length; at += 9) {
    read(a, apart.positions, at);
    cross(
      normal,
      subtract(b, read(b, apart.positions, at + 3), a),
      subtract(c, read(c, apart.positions, at + 6), a),
    );
    normalize(normal, normal);
    for (let corner = 0; corner < 9; corner += 3) put(apart.normals, at + corner, normal);
  }
  return { vertices: apart, indices: indices.map((_, corner) => corner) };
}

/** The hulls' shader squares a colour to get its light. */
const asShown = (linear: number): number => Math.sqrt(Math.max(0, linear));

export function plainMeshOf(primitive: Primitive, matrix: mat4, coat: Coat): PlainMesh {
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const attribute = (name: string, width: number, otherwise = 0): Float32Array =>
    valuesOf(primitive.getAttribute(name), count, width, otherwise);
  const [x, y, z] = [0, 4, 8].map((at) => vec3(matrix[at], matrix[at + 1], matrix[at + 2]));
  const mirrored = dot(cross(vec3(), x, y), z) < 0;

  const positions = placeValues(attribute('POSITION', 3), rowsOf([x, y, z]), 1, matrix.slice(12));
  if (!positions.every(Number.isFinite)) throw new Error('a mesh has a vertex whose place is not a number');

  // Normals turn by the cofactors, which keeps them upright on a stretched mesh.
  const cofactors = [
    [y, z],
    [z, x],
    [x, y],
  ].map(([a, b]) => (mirrored ? cross(vec3(), b, a) : cross(vec3(), a, b)));
  const normals = placeValues(attribute('NORMAL', 3), rowsOf(cofactors));
  const normal = vec3();
  for (let at = 0; at < normals.length; at += 3)
    put(normals, at, normalize(normal, read(normal, normals, at)));

  const { uvSet, uvRows, colour, glow, finish } = coat;
  const stored = attribute(finish.texture || finish.lightMap ? `TEXCOORD_${uvSet}` : '', 2);
  const uvs = stored.map((_, at) => {
    const [start, row] = [at - (at % 2), 3 * (at % 2)];
    return uvRows[row] * stored[start] + uvRows[row + 1] * stored[start + 1] + uvRows[row + 2];
  });
  const tints = attribute('COLOR_0', 4, 1).map((value, at) =>
    at % 4 === 3 ? value * colour[3] : asShown(value * colour[at % 4]),
  );
  const glows = positions.map((_, at) => asShown(glow[at % 3]));
  const mesh = {
    vertices: { positions, normals, uvs, tints, glows },
    indices: count > 0 ? trianglesOf(primitive, count, mirrored) : new Uint32Array(),
  };
  return primitive.getAttribute('NORMAL') ? mesh : flatShaded(mesh);
}

export function joinMeshes(meshes: readonly PlainMesh[]): PlainMesh {
  return {
    vertices: joinVertices(meshes.map(({ vertices }) => vertices)),
    indices: joinIndices(
      meshes.map(({ vertices, indices }) => ({ indices, vertexCount: vertices.positions.length / 3 })),
    ),
  };
}
