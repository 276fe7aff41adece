import type { Geometry } from './scope.ts';

/** From -1 to 1 along X and Y. */
export const SQUARE: Geometry = {
  attributes: { position: Float32Array.of(-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0) },
  indices: Uint16Array.of(0, 1, 2, 1, 3, 2),
};

/** A unit sphere with its poles on Y. `grid` runs from 0 to 1 round it, and from pole to pole. */
export function sphere(slices: number, bands: number): Geometry {
  const positions: number[] = [];
  const grid: number[] = [];
  const indices: number[] = [];
  for (let band = 0; band <= bands; band++) {
    const tilt = (Math.PI * band) / bands;
    for (let slice = 0; slice <= slices; slice++) {
      const turn = (2 * Math.PI * slice) / slices;
      const corner = positions.length / 3;
      const below = corner + slices + 1;
      positions.push(Math.sin(tilt) * Math.cos(turn), -Math.cos(tilt), Math.sin(tilt) * Math.sin(turn));
      grid.push(slice / slices, band / bands);
      if (band < bands && slice < slices)
        indices.push(corner, below, corner + 1, corner + 1, below, below + 1);
    }
  }
  return {
    attributes: { position: Float32Array.from(positions), grid: Float32Array.from(grid) },
    indices: Uint16Array.from(indices),
  };
}
