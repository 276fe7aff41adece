import { fromAngles, mat3, rotate } from '../../../../sim/math/matrix.ts';
import { Random } from '../../../../sim/math/random.ts';
import { fromTriple, type Triple } from '../../../../sim/math/vector.ts';
import type { Geometry } from '../../stage/scope.ts';

export interface Paint {
  /** As 0xRRGGBB. */
  colour: number;
  /** Its colour under `--original`, where that differs. */
  classic?: number;
  /** From 0 to 1: how much of its light is its own. */
  glow?: number;
  /** Whether each instance's tint multiplies it. */
  tinted?: boolean;
}

/** Where a shape goes in its model: stretched, then turned by pitch, yaw and roll, then moved. */
export interface ShapePlacing {
  at?: Triple;
  turn?: Triple;
  stretch?: Triple;
}

/** A ring of a lathed shape. `paint` changes the colour from this ring on. */
export type Ring = [radius: number, height: number, paint?: Paint];

const turning = mat3();

/** Builds a faceted model from a few shapes, in tiles. Y is up here, and `geometry` turns it over. */
export class Sculpt {
  radius = 0;
  private readonly position: number[] = [];
  private readonly paint: number[] = [];
  private readonly finish: number[] = [];
  private readonly random = new Random(1);

  constructor(readonly isClassic: boolean) {}

  /** A flat convex face. */
  face(paint: Paint, corners: Triple[], placing: ShapePlacing = {}): this {
    const { glow = 0, tinted, classic = paint.colour } = paint;
    const colour = this.isClassic ? classic : paint.colour;
    const { at = [0, 0, 0], turn = [0, 0, 0], stretch = [1, 1, 1] } = placing;
    fromAngles(turning, ...turn);
    for (let corner = 2; corner < corners.length; corner++) {
      for (const [x, y, z] of [corners[0], corners[corner - 1], corners[corner]]) {
        const point = fromTriple([x * stretch[0], -y * stretch[1], z * stretch[2]]);
        rotate(point, turning, point);
        const placed = [point.x + at[0], point.y - at[1], point.z + at[2]];
        this.radius = Math.max(this.radius, Math.hypot(...placed));
        this.position.push(...placed);
        this.paint.push(...[16, 8, 0].map((shift) => ((colour >> shift) & 0xff) / 0xff));
        this.finish.push(glow, tinted ? 1 : 0);
      }
    }
    return this;
  }

  /** Joins each loop of corners to the next. `paints` has one entry for each band between them. */
  loft(paints: Paint[], loops: Triple[][], placing?: ShapePlacing): this {
    for (const [band, upper] of loops.slice(1).entries()) {
      const lower = loops[band];
      for (const side of lower.keys()) {
        const next = (side + 1) % lower.length;
        this.face(paints[band], [lower[side], lower[next], upper[next], upper[side]], placing);
      }
    }
    return this;
  }

  /** Spins a profile about the upright axis. `rough` shifts each corner by up to that share of its radius. */
  lathe(paint: Paint, sides: number, rings: Ring[], placing?: ShapePlacing, rough = 0): this {
    let current = paint;
    const paints = rings.map((ring) => {
      current = ring[2] ?? current;
      return current;
    });
    const loops = rings.map(([radius, height]) =>
      Array.from({ length: sides }, (_, side): Triple => {
        const angle = ((side + 0.5) / sides) * 2 * Math.PI;
        const reach = radius * (1 + this.random.spread(rough));
        return [
          Math.sin(angle) * reach,
          height + this.random.spread(rough * radius),
          Math.cos(angle) * reach,
        ];
      }),
    );
    return this.loft(paints, loops, placing);
  }

  /** Stands on `at`. `taper` narrows its top. */
  box(paint: Paint, size: Triple, at: Triple, turn?: Triple, taper = 1): this {
    const half = Math.SQRT1_2;
    const rings: Ring[] = [
      [0, 0],
      [half, 0],
      [half * taper, 1],
      [0, 1],
    ];
    return this.lathe(paint, 4, rings, { at, turn, stretch: size });
  }

  /** A rough ball round `at`. */
  lump(paint: Paint, radius: number, at: Triple, squash = 1): this {
    const rings: Ring[] = [
      [0, -0.9],
      [0.8, -0.5],
      [1, 0.1],
      [0.65, 0.7],
      [0, 0.95],
    ];
    const turn: Triple = [this.random.spread(0.2), this.random.spread(Math.PI), 0];
    return this.lathe(paint, 6, rings, { at, turn, stretch: [radius, radius * squash, radius] }, 0.16);
  }

  /** A thin bar between two points. */
  strut(paint: Paint, radius: number, from: Triple, to: Triple): this {
    const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    const rings: Ring[] = [
      [radius, 0],
      [radius * 0.8, Math.hypot(x, y, z)],
      [0, Math.hypot(x, y, z)],
    ];
    return this.lathe(paint, 4, rings, {
      at: from,
      turn: [-Math.atan2(Math.hypot(x, z), y), Math.atan2(x, z), 0],
    });
  }

  /** Calls `build` for each of `count` evenly spaced bearings, with the way that it points. */
  around(count: number, build: (east: number, north: number, bearing: number) => void): this {
    for (let index = 0; index < count; index++) {
      const bearing = ((index + 0.5) / count) * 2 * Math.PI;
      build(Math.sin(bearing), Math.cos(bearing), bearing);
    }
    return this;
  }

  geometry(): Geometry {
    const [position, paint, finish] = [this.position, this.paint, this.finish].map((all) =>
      Float32Array.from(all),
    );
    return {
      attributes: { position, paint, finish },
      indices: Uint16Array.from({ length: position.length / 3 }, (_, index) => index),
    };
  }
}
