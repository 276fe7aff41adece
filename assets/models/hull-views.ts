// Finds places on a hull by looking at it from one side, through a grid.

import type { Triple } from '../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { type Box, boxOf, byAxis } from './boxes.ts';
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
  const view: HullView = Array(CELLS * CELLS).fill(undefined);
  for (const { positions, indices } of solids) {
    for (let face = 0; face < indices.length; face += 3) {
      const corners = (axis: number): Triple =>
        byAxis((corner) => positions[3 * indices[face + corner] + axis]);
      const [us, vs] = [0, rows].map((axis) =>
        corners(axis).map((at) => ((at - least[axis]) / size[axis]) * CELLS - 0.5),
      );
      const depths = corners(depth);
      const area = (us[1] - us[0]) * (vs[2] - vs[0]) - (us[2] - us[0]) * (vs[1] - vs[0]);
      if (!area) continue;
      for (let v = Math.max(0, Math.ceil(Math.min(...vs))); v <= Math.max(...vs); v++) {
        for (let u = Math.max(0, Math.ceil(Math.min(...us))); u <= Math.max(...us); u++) {
          const second = ((u - us[0]) * (vs[2] - vs[0]) - (us[2] - us[0]) * (v - vs[0])) / area;
          const third = ((us[1] - us[0]) * (v - vs[0]) - (u - us[0]) * (vs[1] - vs[0])) / area;
          if (Math.min(second, third, 1 - second - third) < -EDGE_SLACK) continue;
          const reach = depths[0] + second * (depths[1] - depths[0]) + third * (depths[2] - depths[0]);
          const seen = view[v * CELLS + u];
          if (seen && toward * seen[depth] >= toward * reach) continue;
          view[v * CELLS + u] = byAxis((axis) =>
            axis === depth ? reach : least[axis] + (((axis === 0 ? u : v) + 0.5) / CELLS) * size[axis],
          );
        }
      }
    }
  }
  return view;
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
