import { rotate } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, distanceSquared, fromTriple, scale, set, vec3 } from '../math/vector.ts';
import type { ModelData, PartData } from './model-types.ts';
import type { Part } from './parts.ts';
import { toModel } from './parts.ts';

export interface Bulk {
  /** Of mass, in the model's frame. */
  centre: Vec3;
  mass: number;
  radius: number;
}

const point = vec3();

/** The centre of mass of the parts that are present, and the farthest vertex from it. */
export function measureParts(model: ModelData, parts: readonly Part[]): Bulk {
  const centre = vec3();
  let mass = 0;
  for (const [index, { present, position, turn }] of parts.entries()) {
    if (!present) continue;
    const { firstMoment, volume, density } = model.parts[index];
    addScaled(point, rotate(point, turn, fromTriple(firstMoment)), position, volume);
    addScaled(centre, centre, point, density);
    mass += volume * density;
  }
  const vertices = parts.flatMap((part, index) =>
    part.present ? placedVertices(model.parts[index], part) : [],
  );
  if (mass > 0) scale(centre, centre, 1 / mass);
  else meanOf(centre, vertices);
  const farthest = vertices.reduce((most, vertex) => Math.max(most, distanceSquared(vertex, centre)), 1);
  const radius = Math.sqrt(farthest);
  return { centre, radius, mass: mass > 0 ? mass : radius * farthest };
}

export function placedVertices({ vertices }: PartData, part: Part): Vec3[] {
  return Array.from({ length: vertices.length / 3 }, (_, index) =>
    toModel(vec3(), part, set(point, vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2])),
  );
}

function meanOf(out: Vec3, points: readonly Vec3[]): void {
  set(out, 0, 0, 0);
  for (const each of points) addScaled(out, out, each, 1 / points.length);
}
