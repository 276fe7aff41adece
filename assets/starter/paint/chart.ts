import { add, distance, dot, normalize, subtract, vec3 } from '../../../sim/math/vector.ts';
import type { Patch } from '../kit/shape.ts';
import type { Texel } from './finish.ts';

/** A patch laid flat with its rows level and their lengths kept, so that paint is not stretched. */
export class Chart {
  /** How far across each point of the patch lies, and how far along each row, in model units. */
  readonly across: number[][] = [];
  readonly along: number[] = [];
  readonly width: number;
  readonly height: number;
  private readonly widestRow: number;
  /** For each column at the line last sought: across, position and normal. */
  private readonly line: Float64Array;
  private lineAlong = 0;
  private column = 0;

  constructor(readonly patch: Patch) {
    for (const row of patch.points.keys()) this.layRow(row);
    const left = Math.min(...this.across.map((row) => row[0]));
    this.across = this.across.map((row) => row.map((place) => place - left));
    this.width = Math.max(...this.across.flat());
    this.height = this.along[this.along.length - 1];
    this.widestRow = Math.max(...this.across.map((row) => row[row.length - 1] - row[0]));
    this.line = new Float64Array(patch.points[0].length * LINE_FIELDS);
  }

  /** Sets a row down where it best keeps its points' places beside the row before. */
  private layRow(row: number): void {
    const points = this.patch.points[row];
    const before = this.patch.points[row - 1];
    let walked = 0;
    const arc = points.map((point, column) => (walked += distance(point, points[column - 1] ?? point)));
    let shift = 0;
    let rise = 0;
    before?.forEach((point, column) => {
      const left = Math.max(0, column - 1);
      const right = Math.min(points.length - 1, column + 1);
      const tangent = subtract(vec3(), points[right], points[left]);
      normalize(tangent, add(tangent, tangent, subtract(vec3(), before[right], before[left])));
      const step = subtract(vec3(), points[column], point);
      const sideways = dot(step, tangent);
      shift += (this.across[row - 1][column] + sideways - arc[column]) / points.length;
      rise += Math.sqrt(Math.max(0, dot(step, step) - sideways * sideways)) / points.length;
    });
    this.across.push(arc.map((place) => place + shift));
    this.along.push((this.along[row - 1] ?? 0) + rise);
  }

  /** Chooses the line on which `locate` works. Places off the chart take its nearest edge. */
  seekLine(along: number): void {
    const { points, normals } = this.patch;
    this.lineAlong = Math.min(this.height, Math.max(0, along));
    let row = 0;
    while (row < points.length - 2 && this.along[row + 1] < this.lineAlong) row++;
    const share = (this.lineAlong - this.along[row]) / (this.along[row + 1] - this.along[row] || 1);
    const between = (near: number, far: number): number => near + (far - near) * share;
    for (let column = 0, at = 0; column < points[row].length; column++) {
      this.line[at++] = between(this.across[row][column], this.across[row + 1][column]);
      for (const grid of [points, normals]) {
        this.line[at++] = between(grid[row][column].x, grid[row + 1][column].x);
        this.line[at++] = between(grid[row][column].y, grid[row + 1][column].y);
        this.line[at++] = between(grid[row][column].z, grid[row + 1][column].z);
      }
    }
    this.column = 0;
  }

  /** `across`, or the nearer end of the line where it lies beyond them. */
  clamp(across: number): number {
    return Math.min(this.line[this.line.length - LINE_FIELDS], Math.max(this.line[0], across));
  }

  /** Tells `texel` where it is. Calls on one line must go from left to right. */
  locate(place: number, texel: Texel): void {
    const { line } = this;
    const last = line.length - LINE_FIELDS;
    const across = this.clamp(place);
    while (this.column < last - LINE_FIELDS && line[this.column + LINE_FIELDS] < across)
      this.column += LINE_FIELDS;
    const left = this.column;
    const right = left + LINE_FIELDS;
    const share = (across - line[left]) / (line[right] - line[left] || 1);
    const rest = 1 - share;
    texel.x = line[left + 1] * rest + line[right + 1] * share;
    texel.y = line[left + 2] * rest + line[right + 2] * share;
    texel.z = line[left + 3] * rest + line[right + 3] * share;
    texel.normalX = line[left + 4] * rest + line[right + 4] * share;
    texel.normalY = line[left + 5] * rest + line[right + 5] * share;
    texel.normalZ = line[left + 6] * rest + line[right + 6] * share;
    texel.width = this.widestRow;
    texel.height = this.height;
    texel.taper = (line[last] - line[0]) / this.widestRow || 1;
    texel.across = (across - line[0]) / texel.taper;
    texel.along = this.lineAlong;
    texel.edge = Math.min(
      across - line[0],
      line[last] - across,
      this.lineAlong,
      this.height - this.lineAlong,
    );
  }
}

const LINE_FIELDS = 7;
