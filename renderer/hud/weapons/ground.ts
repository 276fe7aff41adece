import { vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import { type Tile, wrappedDelta } from '../../../sim/surface/types.ts';
import type { Viewpoint } from '../../presenter.ts';
import type { Layout } from '../layout.ts';
import { type Projected, project } from '../projection.ts';

/** Where a place on the ground, or `height` tiles above it, is on the display. */
export function projectGround(
  layout: Layout,
  viewpoint: Viewpoint,
  x: number,
  z: number,
  height = 0,
): Projected {
  const eye = viewpoint.position;
  const place = vec3(
    eye.x + wrappedDelta(eye.x, x),
    groundAltitude(x, z) - height,
    eye.z + wrappedDelta(eye.z, z),
  );
  return project(layout, viewpoint, place);
}

/** A tile's corners as the pen takes them, or none if it reaches behind the camera. */
export function tileOutline(layout: Layout, viewpoint: Viewpoint, [x, z]: Tile, inset: number): number[] {
  const [near, far] = [inset, 1 - inset];
  const corners = [
    [near, near],
    [far, near],
    [far, far],
    [near, far],
  ].map(([dx, dz]) => projectGround(layout, viewpoint, x + dx, z + dz));
  return corners.every(({ scale }) => scale > 0) ? corners.flatMap((corner) => [corner.x, corner.y]) : [];
}
