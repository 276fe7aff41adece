// What is left of a component or a hull.

import { Random } from '../../../sim/math/random.ts';
import { type Triple, toTriple, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Stock } from '../paint/liveries.ts';
import { noise } from '../paint/noise.ts';
import type { Assembly } from './blueprint.ts';
import {
  boundsOf,
  carrying,
  longestSide,
  type Patch,
  placed,
  pointsOf,
  type Shape,
  spaced,
} from './shape.ts';
import { skin } from './skin.ts';
import { strut } from './solids.ts';

const TEETH = 9;
const GIRDERS = 6;

/** A torn shell round a bed of embers, open toward Z, with girders sticking out of it. */
export function stump(stock: Stock, halfWidth: number, halfHeight = halfWidth): Shape {
  const random = new Random(Math.round(halfWidth * 7 + halfHeight));
  const size = Math.min(halfWidth, halfHeight);
  const at = (turn: number, out: number, z: number): Vec3 =>
    vec3(
      Math.sin(2 * Math.PI * turn) * halfWidth * out,
      Math.cos(2 * Math.PI * turn) * halfHeight * out,
      z * size,
    );
  const rim = Array.from({ length: 2 * TEETH }, (_, side) => random.between(0.1, side % 2 ? 0.75 : 0.3));
  const ring = (out: number, z: (height: number) => number): Vec3[] =>
    rim.map((height, side) => at(side / rim.length, out, z(height)));
  const rings = [ring(1, () => -0.25), ring(0.97, (height) => height), ring(0.7, () => 0.06)];
  const shell = skin(rings, {
    finish: stock.charred,
    lastEnd: stock.embers,
    isOpenAtFirst: true,
    crease: 100,
  });
  const girders = Array.from({ length: GIRDERS }, (_, index) => {
    const [turn, out, reach] = [index / GIRDERS, random.between(0.2, 0.6), random.between(0.5, 1.1)];
    const path = [
      at(turn, out, 0),
      at(turn, out, reach * 0.6),
      at(turn + random.spread(0.1), out + 0.3, reach),
    ];
    return strut(path.map(toTriple), size * 0.05, stock.charred, 4);
  });
  return [...shell, ...girders.flat()];
}

/** Where a hull breaks, and its size there. */
export type Fracture = [z: number, halfWidth: number, top: number, bottom: number];

/** Fittings shorter than this share of the ship are blown off its wreck. */
const LEAST_KEPT_SHARE = 0.06;
/** How far a tear wanders, in the hull's half widths. */
const RAGGEDNESS = 0.7;

/** The burnt-out bow (`side` 1) or stern (-1) of a ship. It wears the ship's own paint, scorched. */
function wreck(stock: Stock, ship: Shape, [z, halfWidth, top, bottom]: Fracture, side: 1 | -1): Shape {
  const leastSize = longestSide(boundsOf(pointsOf(ship))) * LEAST_KEPT_SHARE;
  const grain = halfWidth / 3;
  const tearAt = ({ x, y }: Vec3): number =>
    z + (noise(x / grain, y / grain, 0) - 0.5) * halfWidth * RAGGEDNESS;
  const isKept = (point: Vec3): boolean => (point.z - tearAt(point)) * side > 0;
  const shell = ship
    .filter((patch) => patch.solidSize > leastSize && pointsOf([patch]).some(isKept))
    .map(
      (patch): Patch => ({
        ...patch,
        points: patch.points.map((row) =>
          row.map((point) => (isKept(point) ? point : { ...point, z: tearAt(point) })),
        ),
        twin: patch.twin ?? patch,
        mounts: [],
        isBurnt: true,
      }),
    );
  const [middle, halfHeight] = [(top + bottom) / 2, (top - bottom) / 2];
  const torn = stump(stock, halfWidth * 0.9, halfHeight * 0.9);
  const onRim = (across: number, up: number): Triple => [across * halfWidth, up * halfHeight, 0];
  for (const across of [-0.6, 0, 0.6]) {
    carrying(torn, { role: 'wreckSparks' }, onRim(across, 0.7));
    carrying(torn, { role: 'wreckSparks' }, onRim(-across, -0.7));
    carrying(torn, { role: 'wreckSmoke' }, onRim(across, 0));
  }
  carrying(torn, { role: 'wreckLight' }, [0, 0, halfHeight]);
  return [...shell, ...placed(torn, [0, middle, z], { yaw: side > 0 ? 180 : 0 })];
}

const CUT_POINTS = 40;

/** Marks where blasts run along a dying hull from stern to bow, and where it parts. */
function breakable(hull: Shape, [z, halfWidth, top, bottom]: Fracture): Shape {
  const points = pointsOf(hull).sort((a, b) => a.z - b.z);
  const { min, max } = boundsOf(points);
  for (const along of spaced(min.z, max.z - 1, CUT_POINTS))
    carrying(hull, { role: 'cut' }, toTriple(points.find((each) => each.z >= along) ?? max));
  for (const across of [-0.7, 0, 0.7])
    carrying(hull, { role: 'fireballs' }, [across * halfWidth, across ? (top + bottom) / 2 : top, z]);
  return hull;
}

/** A large ship's main part, which holds the armour of the whole hull. */
export interface Keel {
  name: string;
  shape: Shape;
  armour: number;
  fracture: Fracture;
}

/** A hull that leaves its bow behind. Its stern's wreck is a ship of its own, whose part the original burns by `sternName`. */
export function splitting(
  stock: Stock,
  { fracture, ...keel }: Keel,
  sternName: string,
): [hull: Assembly, stern: Assembly] {
  const [bow, stern] = [wreck(stock, keel.shape, fracture, 1), wreck(stock, keel.shape, fracture, -1)];
  return [
    { ...keel, shape: breakable(keel.shape, fracture), remains: bow },
    { name: sternName, shape: stern },
  ];
}

/** A hull that leaves both its halves, for a ship whose wreck has no type of its own. */
export function breaking(stock: Stock, keel: Keel): Assembly {
  const [{ remains = [], ...hull }, stern] = splitting(stock, keel, keel.name);
  const [, halfWidth] = keel.fracture;
  return {
    ...hull,
    remains: [...remains, ...placed(stern.shape, [0, 0, -halfWidth], { pitch: 9, roll: 24 })],
  };
}
