import {
  add,
  addScaled,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { Paintwork } from '../paint/finish.ts';
import { boundsOf, longestSide, radians, type Shape } from './shape.ts';

export interface SkinOptions {
  /** One finish, or one for each span between two rings. */
  finish: Paintwork | Paintwork[];
  /** What closes the last ring, where that is not the last span's finish. */
  lastEnd?: Paintwork;
  /** Leaves the first ring open, for something that stands on a surface. */
  isOpenAtFirst?: boolean;
  /** Leaves both open, for a frame round a hole. */
  isHollow?: boolean;
  /** Folds sharper than this many degrees stay hard. */
  crease?: number;
}

const DEFAULT_CREASE_DEGREES = 33;
const NO_AREA = 1e-6;

function minus(a: Vec3, b: Vec3): Vec3 {
  return subtract(vec3(), a, b);
}

function centreOf(ring: Vec3[]): Vec3 {
  return ring.reduce((sum, point) => addScaled(sum, sum, point, 1 / ring.length), vec3());
}

/** Perpendicular to the ring, and as long as twice its area. */
function areaOf(ring: Vec3[]): Vec3 {
  return ring.reduce(
    (sum, point, index) => add(sum, sum, cross(vec3(), point, ring[(index + 1) % ring.length])),
    vec3(),
  );
}

/** 1 where the rings wind anticlockwise as they advance and -1 otherwise, by the volume they sweep. */
function handedness(rings: Vec3[][]): number {
  let volume = 0;
  for (let span = 1; span < rings.length; span++) {
    const area = add(vec3(), areaOf(rings[span - 1]), areaOf(rings[span]));
    volume += dot(area, minus(centreOf(rings[span]), centreOf(rings[span - 1])));
  }
  return volume < 0 ? -1 : 1;
}

/** Cuts 0 to `count` into runs at each inner boundary that `isHard`. */
function runs(count: number, isHard: (boundary: number) => boolean): [first: number, last: number][] {
  const cuts = [0];
  for (let boundary = 1; boundary < count; boundary++) if (isHard(boundary)) cuts.push(boundary);
  return cuts.map((first, index) => [first, cuts[index + 1] ?? count]);
}

/** The mean fold between two lines of facets, as a cosine, weighted by their areas. */
function foldBetween(before: Vec3[], after: Vec3[]): number {
  let agreement = 0;
  let weight = 0;
  before.forEach((facet, index) => {
    agreement += dot(facet, after[index]);
    weight += length(facet) * length(after[index]);
  });
  return weight > NO_AREA ? agreement / weight : -1;
}

/** Closes a convex ring with chords between its two sides. */
function lid(ring: Vec3[], outward: number, finish: Paintwork, solidSize: number): Shape {
  const area = areaOf(ring);
  if (length(area) < NO_AREA) return [];
  const normal = normalize(area, scale(area, area, outward));
  const points = ring
    .slice(0, Math.ceil(ring.length / 2))
    .map((point, index) => [point, ring[ring.length - 1 - index]]);
  return [{ points, normals: points.map(() => [normal, normal]), finish, solidSize }];
}

/** Stretches a closed skin over rings of equally many points, and cuts it into patches at its folds. */
export function skin(rings: Vec3[][], options: SkinOptions): Shape {
  const { finish, crease = DEFAULT_CREASE_DEGREES } = options;
  const sides = rings[0].length;
  const spans = rings.length - 1;
  const outward = handedness(rings);
  const solidSize = longestSide(boundsOf(rings.flat()));
  const finishOf = (span: number): Paintwork => (Array.isArray(finish) ? finish[span] : finish);
  const isHard = (before: Vec3[], after: Vec3[]): boolean =>
    foldBetween(before, after) < Math.cos(radians(crease));

  const facets = rings.slice(1).map((next, span) =>
    next.map((_, side) => {
      const beside = (side + 1) % sides;
      const area = cross(
        vec3(),
        minus(next[beside], rings[span][side]),
        minus(next[side], rings[span][beside]),
      );
      return scale(area, area, outward);
    }),
  );
  const column = (side: number): Vec3[] => facets.map((row) => row[(side + sides) % sides]);
  const hardSides = rings[0].map((_, side) => isHard(column(side - 1), column(side)));
  // Starting on a fold, where there is one, saves a seam in the middle of a smooth face.
  const start = Math.max(0, hardSides.indexOf(true));
  const isRound = !hardSides.includes(true);

  const shape: Shape = [];
  const spanRuns = runs(
    spans,
    (at) => finishOf(at - 1) !== finishOf(at) || isHard(facets[at - 1], facets[at]),
  );
  for (const [firstRing, lastRing] of spanRuns) {
    for (const [firstSide, lastSide] of runs(sides, (at) => hardSides[(start + at) % sides])) {
      const normalAt = (ring: number, side: number): Vec3 => {
        const sum = vec3();
        for (let span = Math.max(firstRing, ring - 1); span <= Math.min(ring, lastRing - 1); span++) {
          for (const beside of [side - 1, side]) {
            if (!isRound && (beside < firstSide || beside >= lastSide)) continue;
            add(sum, sum, normalize(vec3(), facets[span][(start + beside + sides) % sides]));
          }
        }
        return normalize(sum, sum);
      };
      const grid = (valueAt: (ring: number, side: number) => Vec3): Vec3[][] =>
        Array.from({ length: lastRing - firstRing + 1 }, (_, ring) =>
          Array.from({ length: lastSide - firstSide + 1 }, (_, side) =>
            valueAt(firstRing + ring, firstSide + side),
          ),
        );
      const normals = grid(normalAt);
      if (normals.flat().every((normal) => length(normal) === 0)) continue;
      const points = grid((ring, side) => rings[ring][(start + side) % sides]);
      shape.push({ points, normals, finish: finishOf(firstRing), solidSize });
    }
  }
  if (options.isHollow) return shape;
  return [
    ...shape,
    ...(options.isOpenAtFirst ? [] : lid(rings[0], -outward, finishOf(0), solidSize)),
    ...lid(rings[spans], outward, options.lastEnd ?? finishOf(spans - 1), solidSize),
  ];
}
