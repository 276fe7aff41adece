// Shapes are drawn with X right, Y UP and Z forward, as a draughtsman would.
// `model-writer.ts` turns them into the game's frame, where Y points down.

import { fromAngles, mat3, rotate } from '../../../sim/math/matrix.ts';
import { add, fromTriple, mix, set, type Triple, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { PointListKind } from '../../../sim/world/model-types.ts';
import type { LightColour } from '../../formats/shp-types.ts';
import type { Paintwork } from '../paint/finish.ts';

export type Purpose =
  | { role: 'engine'; radius: number; plume: number }
  | { role: 'muzzle'; gunType: number }
  | { role: 'rack'; missileType: number; laterTypes: number[] }
  /** Where the game mounts a turret's own model. */
  | { role: 'turret'; id: number }
  /** A navigation lamp is red to port and green to starboard. */
  | { role: 'lamp'; colour: LampColour | 'navigation'; size: number; blinkPhaseTicks?: number }
  | { role: 'eject' | 'launch' | 'dock' | keyof typeof PointListKind };

export type LampColour = keyof typeof LightColour;
export type Mount = Purpose & { at: Vec3; facing: Vec3; up: Vec3 };

/** A smooth grid of points. Edges between patches are hard, and each has its own place in the atlas. */
export interface Patch {
  points: Vec3[][];
  normals: Vec3[][];
  finish: Paintwork;
  /** The longest side of the solid it belongs to, so that distance drops whole solids. */
  solidSize: number;
  /** The patch whose paint it wears, where that is not its own. */
  twin?: Patch;
  /** Shown only once the cockpit has left the ship. */
  isCap?: boolean;
  /** Part of a wreck: it wears its twin's paint scorched, and shows from within too. */
  isBurnt?: boolean;
  /** What the game attaches here. It moves and mirrors with the patch. */
  mounts?: Mount[];
}

export type Shape = Patch[];

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

const RADIANS_PER_DEGREE = Math.PI / 180;

export function radians(degrees: number): number {
  return degrees * RADIANS_PER_DEGREE;
}

/** `count` values evenly spaced from `first` to `last`. */
export function spaced(first: number, last: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + ((last - first) * index) / (count - 1));
}

export function boundsOf(points: Vec3[]): Bounds {
  const min = vec3(Infinity, Infinity, Infinity);
  const max = vec3(-Infinity, -Infinity, -Infinity);
  for (const { x, y, z } of points) {
    set(min, Math.min(min.x, x), Math.min(min.y, y), Math.min(min.z, z));
    set(max, Math.max(max.x, x), Math.max(max.y, y), Math.max(max.z, z));
  }
  return { min, max };
}

export function middleOf({ min, max }: Bounds): Vec3 {
  return mix(vec3(), min, max, 0.5);
}

export function longestSide({ min, max }: Bounds): number {
  return Math.max(max.x - min.x, max.y - min.y, max.z - min.z);
}

export function pointsOf(shape: Shape): Vec3[] {
  return shape.flatMap((patch) => patch.points.flat());
}

function mapped(shape: Shape, ofPoint: (point: Vec3) => Vec3, ofNormal: (normal: Vec3) => Vec3): Shape {
  const copies = new Map<Patch, Patch>();
  for (const patch of shape) {
    copies.set(patch, {
      ...patch,
      points: patch.points.map((row) => row.map(ofPoint)),
      normals: patch.normals.map((row) => row.map(ofNormal)),
      mounts: patch.mounts?.map((mount) => ({
        ...mount,
        at: ofPoint(mount.at),
        facing: ofNormal(mount.facing),
        up: ofNormal(mount.up),
      })),
      twin: patch.twin && (copies.get(patch.twin) ?? patch.twin),
    });
  }
  return [...copies.values()];
}

/** Degrees: positive is nose up, nose right and right side down. */
export interface Turn {
  pitch?: number;
  yaw?: number;
  roll?: number;
}

/** Turns a shape about its origin, then moves that to `at`. */
export function placed(shape: Shape, at: Triple, { pitch = 0, yaw = 0, roll = 0 }: Turn = {}): Shape {
  // `fromAngles` works with Y down, which reverses the pitch and the roll.
  const turn = fromAngles(mat3(), -radians(pitch), radians(yaw), -radians(roll));
  const turned = (point: Vec3): Vec3 => rotate(vec3(), turn, point);
  return mapped(shape, (point) => add(vec3(), turned(point), fromTriple(at)), turned);
}

/** The left-hand copy of a shape, with paint of its own so that lettering reads the right way. */
export function mirrored(shape: Shape): Shape {
  const across = ({ x, y, z }: Vec3): Vec3 => vec3(-x, y, z);
  return mapped(shape, across, across);
}

/** A moved or mirrored copy that wears the original's paint, and so takes no room in the atlas. */
export function paintedAs(original: Shape, copy: Shape): Shape {
  return copy.map((patch, index) => ({ ...patch, twin: original[index].twin ?? original[index] }));
}

/** The left-hand copy of a shape, in the same paint. */
export function twinned(shape: Shape): Shape {
  return paintedAs(shape, mirrored(shape));
}

/** A shape as it is, and a copy in the same paint for each move. */
export function repeated(shape: Shape, moves: [at: Triple, turn?: Turn][]): Shape {
  return [...shape, ...moves.flatMap(([at, turn]) => paintedAs(shape, placed(shape, at, turn)))];
}

/** A solid as a room, seen from within. */
export function insideOut(shape: Shape): Shape {
  return mapped(
    shape,
    (point) => point,
    ({ x, y, z }) => vec3(-x, -y, -z),
  );
}

/** A right-hand shape and its twin. */
export function pair(...shapes: Shape[]): Shape {
  const right = shapes.flat();
  return [...right, ...twinned(right)];
}

export function asCaps(...shapes: Shape[]): Shape {
  const shape = shapes.flat();
  for (const patch of shape) patch.isCap = true;
  return shape;
}

export function carrying(shape: Shape, purpose: Purpose, at: Triple, facing: Triple = [0, 0, 1]): Shape {
  const [first] = shape;
  first.mounts = [
    ...(first.mounts ?? []),
    { ...purpose, at: fromTriple(at), facing: fromTriple(facing), up: vec3(0, 1, 0) },
  ];
  return shape;
}

/** Has the left half of a faceted, symmetrical shape wear the paint of its right. */
export function folded(shape: Shape): Shape {
  const lies = (side: number) => (patch: Patch) => pointsOf([patch]).every(({ x }) => x * side > 0);
  return [...shape.filter((patch) => !lies(1)(patch) && !lies(-1)(patch)), ...pair(shape.filter(lies(1)))];
}
