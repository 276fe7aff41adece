// Finds places on a hull by looking at it from one side, through a grid.

import { type Triple, vec3 } from '../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { type Box, boxOf } from './boxes.ts';
import type { Triangles } from './scene-types.ts';

/** Odd, so that one column lies on the ship's middle. */
const CELLS = 49;
/** Keeps a cell on the edge between two triangles from missing both. */
const EDGE_SLACK = 1e-6;
/** The axis that each view looks along, and the end that it looks from. Y points down. */
const SIDES = { front: [2, 1], back: [2, -1], top: [1, -1], bottom: [1, 1] } as const;
export type HullSide = keyof typeof SIDES;

/** An engine's face lies within this share of the length from the rearmost broad surface. */
const STERN_DEPTH = 0.05;
const MOST_ENGINES = 4;
/** A face under this share of the largest is a fin or a strut. */
const LEAST_ENGINE_SHARE = 0.4;
/** A stern this many times wider than it is high has an engine on each side. */
const TWIN_WIDTHS = 2.2;

/** By cell, row after row: the nearest point of the hull, if any. */
export type HullView = (Triple | undefined)[];

export function viewOfHull(solids: readonly Triangles[], { least, size }: Box, side: HullSide): HullView {
  const [depth, toward] = SIDES[side];
  const rows = 3 - depth;
  const reaches = new Float64Array(CELLS * CELLS).fill(-Infinity);
  for (const { positions, indices } of solids) {
    const inGrid = new Float64Array(positions.length);
    for (let at = 0; at < positions.length; at += 3) {
      inGrid[at] = ((positions[at] - least[0]) / size[0]) * CELLS - 0.5;
      inGrid[at + 1] = ((positions[at + rows] - least[rows]) / size[rows]) * CELLS - 0.5;
      inGrid[at + 2] = toward * positions[at + depth];
    }
    for (let at = 0; at < indices.length; at += 3)
      cover(reaches, inGrid, 3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]);
  }
  return Array.from(reaches, (reach, cell) => {
    if (reach === -Infinity) return undefined;
    const point: Triple = [least[0] + (((cell % CELLS) + 0.5) / CELLS) * size[0], 0, 0];
    point[rows] = least[rows] + ((Math.floor(cell / CELLS) + 0.5) / CELLS) * size[rows];
    point[depth] = toward * reach;
    return point;
  });
}

/** Brings forward the cells that a triangle covers. Each corner is a column, a row and a reach in `points`. */
function cover(reaches: Float64Array, points: Float64Array, a: number, b: number, c: number): void {
  const toB = vec3(points[b] - points[a], points[b + 1] - points[a + 1], points[b + 2] - points[a + 2]);
  const toC = vec3(points[c] - points[a], points[c + 1] - points[a + 1], points[c + 2] - points[a + 2]);
  const area = toB.x * toC.y - toC.x * toB.y;
  if (!area) return;
  const lastRow = points[a + 1] + Math.max(0, toB.y, toC.y);
  const lastColumn = points[a] + Math.max(0, toB.x, toC.x);
  for (let row = Math.ceil(points[a + 1] + Math.min(0, toB.y, toC.y)); row <= lastRow; row++) {
    for (let column = Math.ceil(points[a] + Math.min(0, toB.x, toC.x)); column <= lastColumn; column++) {
      const ofB = ((column - points[a]) * toC.y - toC.x * (row - points[a + 1])) / area;
      const ofC = (toB.x * (row - points[a + 1]) - (column - points[a]) * toB.y) / area;
      if (Math.min(ofB, ofC, 1 - ofB - ofC) < -EDGE_SLACK) continue;
      const cell = row * CELLS + column;
      reaches[cell] = Math.max(reaches[cell], points[a + 2] + ofB * toB.z + ofC * toC.z);
    }
  }
}

/** The point of the view that lies nearest to `wanted` as that side sees it. */
export function nearestInView(view: HullView, side: HullSide, wanted: ReadonlyTriple): ReadonlyTriple {
  const rows = 3 - SIDES[side][0];
  let [nearest, least] = [wanted, Infinity];
  for (const point of view.filter((cell) => cell !== undefined)) {
    const [across, along] = [point[0] - wanted[0], point[rows] - wanted[rows]];
    const gap = across * across + along * along;
    if (gap < least) [nearest, least] = [point, gap];
  }
  return nearest;
}

export interface Nozzle {
  position: ReadonlyTriple;
  radius: number;
}

const neighboursOf = (cell: number): number[] => [
  cell - CELLS,
  cell + CELLS,
  ...[cell - 1, cell + 1].filter((next) => Math.floor(next / CELLS) === Math.floor(cell / CELLS)),
];

/** The broad faces at the stern, from the view of the back. */
export function nozzlesIn(view: HullView, { least, middle, size }: Box): Nozzle[] {
  const band = STERN_DEPTH * size[2];
  const depthOf = (cell: number): number => view[cell]?.[2] ?? Infinity;
  const isBroad = (cell: number): boolean =>
    neighboursOf(cell).filter((next) => Math.abs(depthOf(next) - depthOf(cell)) < band).length === 4;
  const broad = [...view.keys()].filter(isBroad);
  const stern = Math.min(...broad.map(depthOf));
  const left = new Set(broad.filter((cell) => depthOf(cell) < stern + band));
  const faces: Triple[][] = [];
  for (const first of left) {
    const cells = [first];
    left.delete(first);
    for (const cell of cells) cells.push(...neighboursOf(cell).filter((next) => left.delete(next)));
    faces.push(cells.flatMap((cell) => view.slice(cell, cell + 1)).filter((point) => point !== undefined));
  }
  if (faces.length === 0) return [{ position: [middle[0], middle[1], least[2]], radius: 0 }];

  const largest = Math.max(...faces.map(({ length }) => length));
  const cellSize = [size[0] / CELLS, size[1] / CELLS];
  return faces
    .filter(({ length }) => length >= LEAST_ENGINE_SHARE * largest)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_ENGINES)
    .flatMap((points) => {
      const face = boxOf(points);
      // The face's rim was not broad, and is put back.
      const [width, height] = cellSize.map((cell, axis) => face.size[axis] + 3 * cell);
      const offsets = width > TWIN_WIDTHS * height ? [-width / 4, width / 4] : [0];
      return offsets.map(
        (offset): Nozzle => ({
          position: [face.middle[0] + offset, face.middle[1], face.least[2]],
          radius: Math.min(width, height) / 2,
        }),
      );
    });
}
