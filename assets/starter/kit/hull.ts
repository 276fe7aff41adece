import { type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Paintwork } from '../paint/finish.ts';
import { type Shape, spaced } from './shape.ts';
import { skin } from './skin.ts';

/** The right half of a cross-section from top to bottom: x is 1 at the widest, y 1 at the top, 0 at the waist. */
export type Section = readonly (readonly [x: number, y: number])[];

/** A hull's size at one place along it. The waist lies midway between top and bottom unless given. */
export type Station = [z: number, halfWidth: number, top: number, bottom: number, waist?: number];

/** From a diamond at `fullness` 1, through an ellipse at 2, toward a rectangle. */
function oval(fullness: number, points: number): Section {
  const bulged = (value: number): number => Math.sign(value) * Math.abs(value) ** (2 / fullness);
  const halfStep = Math.PI / points / 2;
  return spaced(halfStep, Math.PI - halfStep, points).map((angle) => [
    bulged(Math.sin(angle)),
    bulged(Math.cos(angle)),
  ]);
}

// biome-ignore format: one section a line
export const SECTIONS = {
  round: oval(2, 10),
  plump: oval(3, 12),
  /** Rounded above and below a knife-edged waist. */
  chined: [[0.12, 1], [0.36, 0.92], [0.58, 0.72], [0.78, 0.38], [1, 0], [0.82, -0.5], [0.55, -0.88], [0.2, -1]],
  hexagon: [[0.5, 1], [1, 0], [0.5, -1]],
  octagon: [[0.6, 1], [1, 0.45], [1, -0.45], [0.6, -1]],
  /** A box with its corners cut. */
  crate: [[0.8, 1], [1, 0.76], [1, -0.76], [0.8, -1]],
  /** Sloped armour over upright sides. */
  armoured: [[0.46, 1], [1, 0.22], [1, -0.3], [0.66, -1]],
  /** A flat deck over a narrow keel. */
  keeled: [[0.88, 1], [1, 0.6], [1, 0], [0.3, -1]],
} as const satisfies Record<string, Section>;

export interface HullOptions {
  section: Section;
  /** From back to front. */
  stations: Station[];
  finish: Paintwork;
  /** Fairs the stations into a curve, with this many spans between each two. */
  fair?: number;
  crease?: number;
  /** Hollows the front end into an intake or a bay. */
  mouth?: { wall: number; depth: number; finish: Paintwork; backWall?: Paintwork };
}

/** A cubic through the values that never overshoots them, so a hull has no unasked bulges. */
function curveThrough(places: number[], values: number[], span: number, share: number): number {
  const slope = (at: number): number => (values[at + 1] - values[at]) / (places[at + 1] - places[at]);
  const tangent = (at: number): number => {
    if (at === 0) return slope(0);
    if (at === values.length - 1) return slope(at - 1);
    const product = slope(at - 1) * slope(at);
    return product > 0 ? (2 * product) / (slope(at - 1) + slope(at)) : 0;
  };
  const bow = (tangent(span) - slope(span)) * (1 - share) - (tangent(span + 1) - slope(span)) * share;
  return values[span] + (places[span + 1] - places[span]) * share * (slope(span) + (1 - share) * bow);
}

function faired(stations: number[][], steps: number): number[][] {
  const columns = stations[0].map((_, field) => stations.map((station) => station[field]));
  const between = stations.slice(1).flatMap((_, span) =>
    spaced(0, 1, steps + 1)
      .slice(1)
      .map((share) => columns.map((values) => curveThrough(columns[0], values, span, share))),
  );
  return [stations[0], ...between];
}

function ringAt(section: Section, [z, halfWidth, top, bottom, waist]: number[]): Vec3[] {
  const right = section.map(([x, y]) =>
    vec3(x * halfWidth, waist + y * (y > 0 ? top - waist : waist - bottom), z),
  );
  return [...right, ...right.map(({ x, y }) => vec3(-x, y, z)).reverse()];
}

/** Lofts a cross-section along Z. */
export function hull({ section, stations, finish, fair = 1, crease, mouth }: HullOptions): Shape {
  const sizes = faired(
    stations.map(([z, halfWidth, top, bottom, waist = (top + bottom) / 2]) => [
      z,
      halfWidth,
      top,
      bottom,
      waist,
    ]),
    fair,
  );
  const finishes = sizes.slice(1).map(() => finish);
  if (mouth) {
    const [z, halfWidth, top, bottom, waist] = sizes[sizes.length - 1];
    const inside = [halfWidth - mouth.wall, top - mouth.wall, bottom + mouth.wall, waist];
    sizes.push([z, ...inside], [z - mouth.depth, ...inside]);
    finishes.push(finish, mouth.finish);
  }
  const rings = sizes.map((size) => ringAt(section, size));
  return skin(rings, { finish: finishes, crease, lastEnd: mouth?.backWall });
}
