import { type Mat3, rotate } from '../../../sim/math/matrix.ts';
import { cos, sin } from '../../../sim/math/trig.ts';
import {
  add,
  addScaled,
  cross,
  dot,
  fromTriple,
  subtract,
  toTriple,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { FiringArc } from '../../../sim/world/model-types.ts';
import { ShpAttachmentKind, type ShpPart } from '../../formats/shp-types.ts';

const ROWS = 32;
/** From straight above a turret down to its deck. */
const COLUMNS = 16;
/** About how high a turret's guns stand over its mount. */
const GUN_HEIGHT = 300;

function trianglesOf({ origin, levels }: ShpPart): Vec3[][] {
  const [{ faces, positions }] = levels;
  const corner = (vertex: number): Vec3 =>
    add(
      vec3(),
      fromTriple(origin),
      vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]),
    );
  return faces.map(({ vertices }) => vertices.map(corner));
}

/** The planes through a point and each edge of a triangle, facing inward: a ray on the inner side of all three meets it. */
function shadowOf(triangle: Vec3[], from: Vec3): Vec3[] {
  const [a, b, c] = triangle.map((corner) => subtract(vec3(), corner, from));
  const corners = dot(cross(vec3(), a, b), c) > 0 ? [a, b, c] : [c, b, a];
  return corners.map((corner, index) => cross(vec3(), corner, corners[(index + 1) % 3]));
}

function arcFrom(mount: Vec3, axes: Mat3, hull: Vec3[][]): FiringArc {
  const up = rotate(vec3(), axes, vec3(0, -1, 0));
  const guns = addScaled(vec3(), mount, up, GUN_HEIGHT);
  const shadows = hull
    .filter((triangle) => triangle.some((corner) => dot(corner, up) > dot(guns, up)))
    .map((triangle) => shadowOf(triangle, guns));
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const round = (2 * Math.PI * row) / ROWS;
    let open = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const tilt = (Math.PI / 2) * (column / COLUMNS);
      const way = vec3(sin(tilt) * sin(round), -cos(tilt), sin(tilt) * cos(round));
      rotate(way, axes, way);
      if (!shadows.some(([a, b, c]) => dot(a, way) > 0 && dot(b, way) > 0 && dot(c, way) > 0))
        open |= 1 << column;
    }
    return open;
  });
  return { wayOut: toTriple(up), rows };
}

/** An arc for each component: the model's own, which have no guns, then each turret that it mounts. */
export function firingArcsOf(parts: readonly ShpPart[]): FiringArc[] {
  const own = parts
    .filter((part) => part.component)
    .map(({ origin: [, y] }): FiringArc => ({ wayOut: [0, y > 0 ? 1 : -1, 0], rows: Array(ROWS).fill(0) }));
  const mounts = parts.flatMap(({ origin, attachments }) =>
    attachments
      .filter(({ kind }) => kind === ShpAttachmentKind.gun)
      .map((attachment) => ({ origin, ...attachment })),
  );
  const hull = mounts.length > 0 ? parts.filter((part) => !part.damagedModel).flatMap(trianglesOf) : [];
  const mounted = mounts.map(({ origin, position, axes }) =>
    arcFrom(add(vec3(), fromTriple(origin), fromTriple(position)), Float64Array.from(axes), hull),
  );
  return [...own, ...mounted];
}
