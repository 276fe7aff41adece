import { mat3, rotate } from '../../sim/math/matrix.ts';
import {
  add,
  distance,
  dot,
  fromTriple,
  normalize,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../../sim/math/vector.ts';
import type { Axes, ReadonlyTriple } from '../../sim/world/model-types.ts';
import { Shading, type ShpFace, type ShpLevel } from '../formats/shp-types.ts';
import type { Finish, MeshBatch } from './mesh-types.ts';

/** A steady lamp, in the model's frame. */
export interface BakedLight {
  position: Vec3;
  colour: ReadonlyTriple;
  reach: number;
}

/** One part's level and where it stands in the model. */
export interface PlacedLevel {
  level: ShpLevel;
  part: number;
  origin: ReadonlyTriple;
  axes: Axes;
  lightMapped: boolean;
  damagedModel: boolean;
  lights: readonly BakedLight[];
}

const HIGHLIGHTS = 8;

function highlightOf({ shading, highlight }: ShpFace): number {
  return shading === Shading.litHighlight ? highlight % HIGHLIGHTS : -1;
}

function finishOf(face: ShpFace, { level, lightMapped }: PlacedLevel): Finish {
  const shading = face.shading === Shading.litHighlight ? Shading.lit : face.shading;
  const known = shading <= Shading.litAdded;
  const texture = known && shading >= Shading.unlit ? (level.materials[face.material] ?? null) : null;
  const added = [Shading.untexturedAdded, Shading.unlitAdded, Shading.litAdded].some(
    (mode) => mode === shading,
  );
  return {
    texture,
    lightMap: shading === Shading.lit && lightMapped && texture !== null ? `l${texture}` : null,
    lit: known && (shading < Shading.unlit || shading > Shading.unlitBlended),
    blend: added ? 'added' : shading === Shading.unlitBlended ? 'alpha' : 'opaque',
    lines: shading === Shading.wire,
  };
}

/** The original's point light: the cosine, times the square of the share of its reach that is left. */
function bake(position: Vec3, normal: Vec3, lights: readonly BakedLight[]): number[] {
  const sum = [0, 0, 0];
  const toward = vec3();
  for (const light of lights) {
    const left = 1 - distance(position, light.position) / light.reach;
    const cosine = dot(normal, normalize(toward, subtract(toward, light.position, position)));
    if (left <= 0 || cosine <= 0) continue;
    for (let channel = 0; channel < 3; channel++)
      sum[channel] += light.colour[channel] * cosine * left * left;
  }
  return sum.map((channel) => Math.min(channel, 1));
}

/** Splits a part by two slanted planes through its middle, so that the breaks do not look sawn. */
export function shardAt(x: number, y: number, z: number): number {
  return Number(x + 0.3 * z > 0.2 * y) + 2 * Number(z + 0.4 * y > 0.35 * x);
}

function shardOf(face: ShpFace, positions: Float32Array, middle: Vec3): number {
  const [x, y, z] = [middle.x, middle.y, middle.z].map(
    (centre, axis) =>
      face.vertices.reduce((sum, vertex) => sum + positions[vertex * 3 + axis], 0) / 3 - centre,
  );
  return shardAt(x, y, z);
}

function meanOf(positions: Float32Array): Vec3 {
  const sum = [0, 0, 0];
  positions.forEach((value, index) => {
    sum[index % 3] += (value * 3) / positions.length;
  });
  return vec3(sum[0], sum[1], sum[2]);
}

class BatchBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly baked: number[] = [];
  private readonly highlights: number[] = [];
  private readonly pieces: number[] = [];
  private readonly indices: number[] = [];
  private readonly turn = mat3();
  private placed: PlacedLevel | null = null;
  /** The vertices made so far from each of the level's, by what else they hold. */
  private made = new Map<number, number[]>();

  constructor(private readonly finish: Finish) {}

  addFace(face: ShpFace, placed: PlacedLevel, shard: number): void {
    if (placed !== this.placed) {
      this.placed = placed;
      this.made = new Map();
      this.turn.set(placed.axes);
    }
    const corners = (facing: number, order: number[]): number[] =>
      order.map((corner) => this.vertex(face, corner, placed, shard, facing));
    if (this.finish.lines) {
      const shown = [0, 1, 2].filter((edge) => (face.hiddenEdges & (1 << edge)) === 0);
      this.indices.push(...shown.flatMap((edge) => corners(1, [edge, (edge + 1) % 3])));
      return;
    }
    this.indices.push(...corners(1, [0, 1, 2]));
    if (face.twoSided) this.indices.push(...corners(-1, [0, 2, 1]));
  }

  private vertex(face: ShpFace, corner: number, placed: PlacedLevel, shard: number, facing: number): number {
    const source = face.vertices[corner];
    const u = face.u[corner];
    const v = face.v[corner];
    const key = ((source * 4 + shard) * 2 + Number(face.cap)) * 2 + Number(facing < 0);
    const alike = this.made.get(key) ?? [];
    const highlight = highlightOf(face);
    const found = alike.find(
      (index) =>
        this.uvs[index * 2] === u && this.uvs[index * 2 + 1] === v && this.highlights[index] === highlight,
    );
    if (found !== undefined) return found;

    const read = (from: Float32Array, factor: number): Vec3 => {
      const value = vec3();
      set(value, from[source * 3] * factor, from[source * 3 + 1] * factor, from[source * 3 + 2] * factor);
      return rotate(value, this.turn, value);
    };
    const position = add(vec3(), read(placed.level.positions, 1), fromTriple(placed.origin));
    const normal = read(placed.level.normals, facing);
    const index = this.positions.length / 3;
    this.positions.push(position.x, position.y, position.z);
    this.normals.push(normal.x, normal.y, normal.z);
    this.uvs.push(u, v);
    this.baked.push(...bake(position, normal, placed.lights));
    this.highlights.push(highlight);
    this.pieces.push(placed.part, shard, Number(face.cap), Number(placed.damagedModel));
    this.made.set(key, [...alike, index]);
    return index;
  }

  build(): MeshBatch {
    return {
      finish: this.finish,
      positions: Float32Array.from(this.positions),
      normals: Float32Array.from(this.normals),
      uvs: Float32Array.from(this.uvs),
      baked: Float32Array.from(this.baked),
      highlights: Float32Array.from(this.highlights),
      pieces: Float32Array.from(this.pieces),
      indices: Uint32Array.from(this.indices),
    };
  }
}

/** Gathers the faces of several parts into one batch for each finish. */
export function batchFaces(levels: readonly PlacedLevel[]): MeshBatch[] {
  const builders = new Map<string, BatchBuilder>();
  for (const placed of levels) {
    const middle = meanOf(placed.level.positions);
    const byShading = new Map<number, BatchBuilder>();
    for (const face of placed.level.faces) {
      const shading = face.material * 16 + face.shading;
      let builder = byShading.get(shading);
      if (!builder) {
        const finish = finishOf(face, placed);
        const key = JSON.stringify(finish);
        builder = builders.get(key) ?? new BatchBuilder(finish);
        builders.set(key, builder);
        byShading.set(shading, builder);
      }
      builder.addFace(face, placed, shardOf(face, placed.level.positions, middle));
    }
  }
  return [...builders.values()].map((builder) => builder.build()).filter(({ indices }) => indices.length > 0);
}
