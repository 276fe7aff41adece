import { distance, dot, mix, subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Patch } from './shape.ts';

/** A corner of a triangle, as a place in its patch's grid. */
export type Corner = [row: number, column: number];
export type Triangle = [Corner, Corner, Corner];

/** A solid under this many tolerances long is a speck, and is left out. */
const SMALLEST_SOLID_TOLERANCES = 7;
const NO_WIDTH = 1e-3;

function strayOf(point: Vec3, from: Vec3, to: Vec3): number {
  const line = subtract(vec3(), to, from);
  const share = dot(subtract(vec3(), point, from), line) / (dot(line, line) || 1);
  return distance(point, mix(line, from, to, Math.min(1, Math.max(0, share))));
}

/** Douglas and Peucker's simplification, applied to whole lines of a grid at once. */
function linesKept(lines: Vec3[][], tolerance: number, first = 0, last = lines.length - 1): number[] {
  let worst = tolerance;
  let split = -1;
  for (let line = first + 1; line < last; line++) {
    const stray = Math.max(
      ...lines[line].map((point, at) => strayOf(point, lines[first][at], lines[last][at])),
    );
    if (stray >= worst) [worst, split] = [stray, line];
  }
  if (split < 0) return [first, last];
  return [...linesKept(lines, tolerance, first, split), ...linesKept(lines, tolerance, split, last).slice(1)];
}

/**
 * The triangles that draw a patch to within `tolerance` units. Every level keeps points of the full
 * grid, so all of them wear the same atlas.
 */
export function triangulate({ points, solidSize }: Patch, tolerance: number): Triangle[] {
  if (solidSize < tolerance * SMALLEST_SOLID_TOLERANCES) return [];
  const rows = linesKept(points, tolerance);
  const columns = linesKept(
    points[0].map((_, column) => points.map((row) => row[column])),
    tolerance,
  );
  const triangles = rows.slice(1).flatMap((far, rowIndex) =>
    columns.slice(1).flatMap((right, columnIndex): Triangle[] => {
      const [near, left] = [rows[rowIndex], columns[columnIndex]];
      // biome-ignore format: one triangle a line
      return [
        [[near, left], [near, right], [far, right]],
        [[near, left], [far, right], [far, left]],
      ];
    }),
  );
  // A lone strip thinner than the tolerance covers no pixel, but several side by side would leave a hole.
  const thinnest = Math.max(triangles.length === 2 ? tolerance / 2 : 0, NO_WIDTH);
  return triangles.filter((triangle) => {
    const [a, b, c] = triangle.map(([row, column]) => points[row][column]);
    return Math.min(strayOf(a, b, c), strayOf(b, c, a), strayOf(c, a, b)) > thinnest;
  });
}
