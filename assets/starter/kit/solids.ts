import { lookAlong, mat3, rotate } from '../../../sim/math/matrix.ts';
import {
  add,
  addScaled,
  fromTriple,
  normalize,
  subtract,
  type Triple,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { Paintwork } from '../paint/finish.ts';
import { placed, type Shape } from './shape.ts';
import { skin } from './skin.ts';

/** A wing's cut at one place along its span, from its leading edge. */
export type Rib = [x: number, y: number, z: number, chord: number, thickness: number];

/** Half an aerofoil: how far back along the chord, and how thick there. */
// biome-ignore format: one curve
const AEROFOIL = [[0, 0], [0.07, 0.5], [0.2, 0.88], [0.4, 1], [0.72, 0.72], [1, 0.1]];
const WING_CREASE_DEGREES = 26;

/** The way a path runs at one of its points: halfway between the two legs that meet there. */
function headingAt(path: Vec3[], index: number): Vec3 {
  const leg = (from: number): Vec3 =>
    path[from] && path[from + 1] ? normalize(vec3(), subtract(vec3(), path[from + 1], path[from])) : vec3();
  return normalize(vec3(), add(vec3(), leg(index - 1), leg(index)));
}

/** A wing, fin or pylon through its ribs, root first. */
export function wing(ribs: Rib[], finish: Paintwork): Shape {
  const span = ribs.map(([x, y]) => vec3(x, y, 0));
  const rings = ribs.map(([x, y, z, chord, thickness], index) => {
    const heading = headingAt(span, index);
    const side = (sign: number): Vec3[] =>
      AEROFOIL.map(([back, height]) =>
        addScaled(
          vec3(),
          vec3(x, y, z - back * chord),
          vec3(-heading.y, heading.x, 0),
          (sign * height * thickness) / 2,
        ),
      );
    return [...side(1), ...side(-1).reverse()];
  });
  return skin(rings, { finish, crease: WING_CREASE_DEGREES });
}

function circle(sides: number, radius: number, z: number): Vec3[] {
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return vec3(radius * Math.sin(angle), -radius * Math.cos(angle), z);
  });
}

/** A point of a turned profile. A finish holds from its point on. */
export type Cut = [z: number, radius: number, finish?: Paintwork];

const LATHE_CREASE_DEGREES = 40;

/** Turns a profile about Z. Under ten sides, it shows its facets. */
export function lathe(profile: Cut[], finish: Paintwork, sides = 12): Shape {
  let current = finish;
  const finishes = profile.map(([, , change]) => (current = change ?? current));
  const rings = profile.map(([z, radius]) => circle(sides, radius, z));
  return skin(rings, { finish: finishes, lastEnd: current, crease: LATHE_CREASE_DEGREES });
}

/** A pipe or a girder along a path. `upright` settles which way its flats face, and must not lie along it. */
export function strut(path: Triple[], radius: number, finish: Paintwork, sides = 6, upright?: Triple): Shape {
  const points = path.map(fromTriple);
  const rings = points.map((point, index) => {
    const frame = lookAlong(mat3(), headingAt(points, index), upright && fromTriple(upright));
    return circle(sides, radius, 0).map((rim) => add(rim, rotate(rim, frame, rim), point));
  });
  return skin(rings, { finish, crease: sides > 4 ? 70 : 40 });
}

/** A box standing on `at`, its top drawn in by `slope` all round. */
export function block(
  at: Triple,
  [width, height, depth]: Triple,
  finish: Paintwork,
  slope = 0,
  top?: Paintwork,
): Shape {
  const ring = (y: number, inset: number): Vec3[] => {
    const x = width / 2 - inset;
    const z = depth / 2 - inset;
    return [vec3(x, y, -z), vec3(x, y, z), vec3(-x, y, z), vec3(-x, y, -z)];
  };
  return placed(skin([ring(0, 0), ring(height, slope)], { finish, lastEnd: top }), at);
}
