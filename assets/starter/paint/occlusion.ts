import { lookAlong, type Mat3, mat3, unrotate } from '../../../sim/math/matrix.ts';
import { length, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { pointsOf, type Shape } from '../kit/shape.ts';
import type { Texel } from './finish.ts';

const DIRECTIONS = 24;
const MAP_SIDE = 256;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** How far off the surface a sample is taken, in cells, so that no surface shadows itself. */
const LIFT_CELLS = 1.2;

interface View {
  frame: Mat3;
  /** For each cell, how far the model reaches toward the viewer. */
  reach: Float32Array;
}

/** Draws a triangle into a depth map, a row at a time. */
function fill(reach: Float32Array, a: Vec3, b: Vec3, c: Vec3): void {
  if (a.y > b.y) fill(reach, b, a, c);
  else if (b.y > c.y) fill(reach, a, c, b);
  else {
    const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (area === 0) return;
    const slopeX = ((b.z - a.z) * (c.y - a.y) - (c.z - a.z) * (b.y - a.y)) / area;
    const slopeY = ((c.z - a.z) * (b.x - a.x) - (b.z - a.z) * (c.x - a.x)) / area;
    for (let y = Math.ceil(a.y); y < c.y; y++) {
      const longEdge = crossing(a, c, y);
      const shortEdge = y < b.y ? crossing(a, b, y) : crossing(b, c, y);
      const right = Math.max(longEdge, shortEdge);
      for (let x = Math.ceil(Math.min(longEdge, shortEdge)); x < right; x++) {
        const depth = a.z + (x - a.x) * slopeX + (y - a.y) * slopeY;
        if (depth > reach[y * MAP_SIDE + x]) reach[y * MAP_SIDE + x] = depth;
      }
    }
  }
}

function crossing(from: Vec3, to: Vec3, y: number): number {
  return from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
}

/** How much of the sky each point of a model sees, from depth maps taken all round it. */
export class Occlusion {
  private readonly views: View[] = [];
  private readonly cell: number;
  private readonly sample = vec3();
  private readonly seen = vec3();

  constructor(shape: Shape) {
    const radius = pointsOf(shape).reduce((farthest, point) => Math.max(farthest, length(point)), 0);
    this.cell = (2 * radius) / (MAP_SIDE - 8);
    for (let index = 0; index < DIRECTIONS; index++) {
      const y = 1 - (2 * index + 1) / DIRECTIONS;
      const rim = Math.sqrt(1 - y * y);
      const angle = index * GOLDEN_ANGLE;
      const frame = lookAlong(mat3(), vec3(rim * Math.cos(angle), y, rim * Math.sin(angle)));
      const reach = new Float32Array(MAP_SIDE * MAP_SIDE).fill(-Infinity);
      for (const { points } of shape) {
        const grid = points.map((row) => row.map((point) => this.project(vec3(), frame, point)));
        for (let row = 1; row < grid.length; row++) {
          for (let column = 1; column < grid[row].length; column++) {
            fill(reach, grid[row - 1][column - 1], grid[row - 1][column], grid[row][column]);
            fill(reach, grid[row - 1][column - 1], grid[row][column], grid[row][column - 1]);
          }
        }
      }
      this.views.push({ frame, reach });
    }
  }

  private project(out: Vec3, frame: Mat3, point: Vec3): Vec3 {
    unrotate(out, frame, point);
    out.x = out.x / this.cell + MAP_SIDE / 2;
    out.y = out.y / this.cell + MAP_SIDE / 2;
    return out;
  }

  /** From 0 in a closed corner to 1 in the open. */
  openness({ x, y, z, normalX, normalY, normalZ }: Texel): number {
    const { sample, seen, cell } = this;
    sample.x = x + normalX * cell * LIFT_CELLS;
    sample.y = y + normalY * cell * LIFT_CELLS;
    sample.z = z + normalZ * cell * LIFT_CELLS;
    let open = 0;
    let sky = 0;
    for (const { frame, reach } of this.views) {
      const facing = frame[2] * normalX + frame[5] * normalY + frame[8] * normalZ;
      if (facing <= 0) continue;
      this.project(seen, frame, sample);
      sky += facing;
      if (reach[Math.round(seen.y) * MAP_SIDE + Math.round(seen.x)] < seen.z + cell / 2) open += facing;
    }
    return sky > 0 ? open / sky : 1;
  }
}
